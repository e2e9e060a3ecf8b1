// Runs a tool that watches the sources. Only the WebAssembly kernels have to be built first.
import { pnpm, runTasks } from "./workspace.mjs";

runTasks(["kernels", "--output-logs=errors-only"]);
pnpm(process.argv.slice(2), "inherit", "inherit");
