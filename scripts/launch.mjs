// Runs a command from the checkout, and builds it first if the sources are newer than the bundle.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, runTasks } from "./workspace.mjs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Every workspace's src/, looked for no deeper than packages/PRODUCT/WORKSPACE. */
function sourceFiles(folder, depth = 2) {
  const src = join(folder, "src");
  if (changedAt(src)) return readdirSync(src, { recursive: true }).map((file) => join(src, file));
  const inside = depth > 0 ? readdirSync(folder, { withFileTypes: true }) : [];
  return inside.flatMap((entry) =>
    entry.isDirectory() ? sourceFiles(join(folder, entry.name), depth - 1) : [],
  );
}

const [command] = process.argv.splice(2, 1);
// npm drops the `--` before the user's arguments, and pnpm passes it on.
if (process.argv[2] === "--") process.argv.splice(2, 1);
const bin = join(root, "dist", `${command}.js`);
const builtAt = changedAt(bin);
const sources = ["apps", "packages"].flatMap((group) => sourceFiles(join(root, group)));
if (sources.some((file) => changedAt(file) > builtAt)) {
  console.error(
    builtAt
      ? "The sources have changed. Building again."
      : "Setting up Flotilla. This happens once, and takes about a minute.",
  );
  runTasks(["bundle", "--output-logs=errors-only"], process.stderr);
}

// npm moves to the project's root, but the user's paths start from where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(bin).href);
