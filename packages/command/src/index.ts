export { count, percent, percentRange, plural, type Table } from "@flotilla/report/figures";
export { describeSystemError, Failure, UsageError } from "./errors.ts";
export { bar, printable, styleFor } from "./format.ts";
export { Interrupted, interruptible } from "./interrupt.ts";
export { lockUntilExit } from "./lock.ts";
export {
  bomOption,
  countOption,
  onlyOne,
  percentOption,
  seedOption,
  seedOrFresh,
  threadsOption,
} from "./options.ts";
export { note, print, printJson, printLines, printSafely, toJson } from "./output.ts";
export { runProgram } from "./program.ts";
export { showProgress, withProgress } from "./progress.ts";
export { Prompter } from "./prompter.ts";
export { readFileWith } from "./read.ts";
export { checkWritable, newsOfWriting, promiseFiles, writeResult } from "./result-files.ts";
export { formatTable } from "./table.ts";
export { streamTo, syncFile, writeFileSafely, writing } from "./write.ts";
