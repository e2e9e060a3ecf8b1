import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";

/** The parts of a runtime's install folder that bots need. The rest may be the user's own files. */
const INSTALLED = [
  "bin",
  "lib",
  "lib32",
  "lib64",
  "libexec",
  "include",
  "conf",
  "pyvenv.cfg",
  "x86_64-conda-linux-gnu",
  "aarch64-conda-linux-gnu",
];
const ASK_PYTHON =
  "import json, site, sys; print(json.dumps([sys.executable, site.ENABLE_USER_SITE and site.getusersitepackages(), sys.prefix, sys.base_prefix]))";

export type Program = "python" | "node" | "java" | "javac" | "jar" | "cc" | "c++";

/** The compilers and interpreters found on this machine. */
export interface Runtimes {
  readonly programs: Readonly<Partial<Record<Program, string>>>;
  /** The files and folders that those programs need. */
  readonly paths: readonly string[];
  /** Where `pip install --user` puts packages. */
  readonly userPackages?: string;
}

export function onPath(name: string): string | undefined {
  const endings = process.platform === "win32" ? [".exe"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/** Asks Python for its real location, since `python3` may be a version manager's wrapper or in a venv. */
function findPython(): { executable?: string; userPackages?: string; prefixes: string[] } {
  const python = onPath("python3") ?? onPath("python");
  const answer = python
    ? spawnSync(python, ["-E", "-c", ASK_PYTHON], { encoding: "utf8", cwd: dirname(python) })
    : undefined;
  if (answer?.status !== 0) return { prefixes: [] };
  const [executable, userPackages, ...prefixes] = JSON.parse(answer.stdout);
  return {
    executable,
    userPackages: userPackages && existsSync(userPackages) ? userPackages : undefined,
    prefixes,
  };
}

export function findRuntimes(): Runtimes {
  const python = findPython();
  const real = (...names: string[]): string | undefined =>
    names.flatMap((name) => onPath(name) ?? []).map((path) => realpathSync(path))[0];
  const programs = {
    python: python.executable,
    node: realpathSync(process.execPath),
    java: real("java"),
    javac: real("javac"),
    jar: real("jar"),
    cc: onPath("gcc") ?? onPath("clang"),
    "c++": onPath("g++") ?? onPath("clang++"),
  };
  const found = Object.values(programs).filter((path) => path !== undefined);
  const prefixes = [
    ...python.prefixes,
    ...found.flatMap((path) => [path, realpathSync(path)]).map((path) => dirname(dirname(path))),
  ];
  const paths = prefixes
    .flatMap((prefix) => INSTALLED.map((name) => join(prefix, name)))
    .filter((path) => existsSync(path));
  return {
    programs,
    paths: [...new Set([...paths, ...found, ...(python.userPackages ? [python.userPackages] : [])])],
    userPackages: python.userPackages,
  };
}
