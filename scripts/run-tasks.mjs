import { runTasks } from "./workspace.mjs";

runTasks(process.argv.slice(2));
