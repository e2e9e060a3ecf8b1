export { describeSystemError, Failure, UsageError } from "./errors.ts";
export { checkWritable, readFileWith, writeFileSafely, writing } from "./files.ts";
export { bar, count, percent, percentRange, plural, printable, styleFor } from "./format.ts";
export { Interrupted, interruptible } from "./interrupt.ts";
export { note, print, printJson, printLines, toJson } from "./output.ts";
export { countOption, percentOption, runProgram, seedOption, seedOrFresh, threadsOption } from "./program.ts";
export { type Progress, showProgress } from "./progress.ts";
export { Prompter } from "./prompter.ts";
export { formatTable, type Table } from "./table.ts";
