// Sets the workspace up with nothing but Node and npm: npx fetches the pinned pnpm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Marks the processes started here, so that pnpm's own `prepare` step doesn't start over. */
export const SETUP_MARK = "FLOTILLA_SETUP";

/** The settings of an outer npm command would steer npx and pnpm to the wrong folder or package. */
const OUTER_NPM_SETTING = /^npm_config_(global|prefix|location|omit|package|call|dry_run)$/i;

export function pnpm(args, output, input = "ignore") {
  const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTING.test(name));
  // An install may delete node_modules, as when pnpm's store has moved, so it can't use the pnpm that is in
  // there. Pointed at a folder with no packages, npx uses the copy in its own cache.
  const elsewhere = args[0] === "install" ? ["--prefer-offline", "--prefix", "scripts"] : [];
  const words = ["npx", "--yes", ...elsewhere, packageManager, ...args];
  // On Windows npx is a script, which only a shell can run, and Node wants a shell's words as one line.
  const isWindows = process.platform === "win32";
  const [program, ...rest] = isWindows ? [words.join(" ")] : words;
  const { status } = spawnSync(program, rest, {
    cwd: root,
    env: { ...Object.fromEntries(inherited), [SETUP_MARK]: "1", TURBO_TELEMETRY_DISABLED: "1" },
    stdio: [input, output, "inherit"],
    shell: isWindows,
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the locked dependencies, then runs turbo tasks with their output on the given stream. */
export function runTasks(tasks, output = process.stdout) {
  pnpm(
    ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"],
    process.stderr,
  );
  // `pnpm exec` would put a relative folder on the PATH, which turbo then misses from inside a workspace.
  pnpm(["--silent", "run", "tasks", ...tasks], output);
}
