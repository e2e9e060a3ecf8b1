// Builds the bundle when npm packs the project or installs it from git.
import { lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runTasks, SETUP_MARK } from "./workspace.mjs";

/**
 * `npm install -g git+…` runs `prepare` twice. The first pass links the global folder to a temporary clone,
 * which would leave the finished install with no files. Replacing the link with an empty folder prevents
 * that.
 */
function replaceLinkToClone() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const installed = join(process.env.npm_config_global_prefix, modules, process.env.npm_package_name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(installed) === realpathSync(root)) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

/** A tarball is built already, yet npm warns of any `prepare` script in it. So it is renamed while npm packs. */
function renameScript(from, to) {
  const manifest = join(root, "package.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace(`"${from}":`, `"${to}":`));
}

const { npm_lifecycle_event: event, npm_command: command, npm_config_user_agent: agent = "" } = process.env;
const isNpmPacking = agent.startsWith("npm/") && ["pack", "publish"].includes(command);
const isFirstPassOfGitInstall = process.env._PACOTE_NO_PREPARE_ && command === "install";
if (event === "postpack") renameScript("prepare:checkout", "prepare");
else if (isFirstPassOfGitInstall && process.env.npm_config_global === "true") replaceLinkToClone();
else if (!process.env[SETUP_MARK]) {
  runTasks(["bundle"], process.stderr);
  if (isNpmPacking) renameScript("prepare", "prepare:checkout");
}
