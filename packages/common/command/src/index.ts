export { version as VERSION } from "../../../../package.json";
export { describeSystemError, Failure, UsageError } from "./errors.ts";
export { styleFor } from "./format.ts";
export { examplesOf, MAIN_OPTIONS } from "./help.ts";
export { Interrupted, interruptible } from "./interrupt.ts";
export { lockUntilExit } from "./lock.ts";
export {
  asArgument,
  bomOption,
  countOption,
  csvOption,
  onlyOne,
  percentOption,
  seedOption,
  seedOrFresh,
  threadsOption,
} from "./options.ts";
export { note, print, printJson, printLines, printSafely, toJson } from "./output.ts";
export { runProgram } from "./program.ts";
export { type Progress, showProgress, withProgress } from "./progress.ts";
export { Prompter } from "./prompter.ts";
export { aboutFile, readBytesWith, readFileWith, readLinesWith } from "./read.ts";
export { commandToRepeat } from "./repeat.ts";
export { checkOneOnStdout, checkWritable, notStdout, reserveFiles, writeResult } from "./result-files.ts";
export { StreamedFile } from "./streamed-file.ts";
export { drawTable, formatTable } from "./table.ts";
export { makeFolder, moveAside, STDOUT, streamTo, syncFile, writeFileSafely, writing } from "./write.ts";
