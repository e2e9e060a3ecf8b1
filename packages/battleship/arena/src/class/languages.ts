import { delimiter, posix } from "node:path";
import { type EntryPoint, hasMain, isRunnable, isTest, type Language, languageOf } from "./entry-point.ts";
import { type Files, SubmissionError, textOf } from "./files.ts";
import type { Program, Runtimes } from "./runtimes.ts";
/** The file name of the compiled program, which is put among the submission's files. */
export const BUILT = ".flotilla-bot";
/** A runtime's heap gets this share of the memory limit, which leaves room for the runtime itself. */
const HEAP_SHARE = 0.75;

/** How to build and run one submission. The commands run in `start`, a folder inside the submission. */
export interface Recipe {
  readonly files: Files;
  readonly start: string;
  /** Commands to run in turn. They must leave the program in `BUILT`. */
  readonly build?: readonly (readonly string[])[];
  readonly run: readonly string[];
}

export interface BuildSettings {
  readonly runtimes: Runtimes;
  readonly memoryMb: number;
  /** The script that runs a JavaScript strategy module as a bot. */
  readonly moduleRunner: string;
}

function programFor({ runtimes }: BuildSettings, program: Program): string {
  const path = runtimes.programs[program];
  if (path) return path;
  const packages = {
    python: "Python 3",
    node: "Node",
    java: "Java",
    javac: "a JDK",
    jar: "a JDK",
    cc: "gcc",
    "c++": "g++",
  };
  throw new SubmissionError(
    `It needs ${packages[program]}, which this machine lacks. Install that, and run this again.`,
    [],
    true,
  );
}

function renamed(files: Files, from: string, to: string): Files {
  return new Map([...files].map(([path, bytes]) => [path === from ? to : path, bytes]));
}

/** A script runs in its own folder, beside its data. A script in src/ runs in the folder above. */
function startFor(path: string): { start: string; file: string } {
  const start = posix.dirname(path).replace(/(^|\/)src$/, "") || ".";
  return { start, file: `./${posix.relative(start, path)}` };
}

/** Linux can't run a script with Windows line ends or a byte order mark. */
function withUnixLines(files: Files): Files {
  const isScript = (path: string, bytes: Uint8Array): boolean =>
    textOf(bytes.subarray(0, 5)).startsWith("#!") || /(^|\/)(run|Makefile)$|\.sh$/.test(path);
  const converted = (bytes: Uint8Array): Uint8Array =>
    Buffer.from(
      Buffer.from(bytes)
        .toString("latin1")
        .replace(/^\xef\xbb\xbf/, "")
        .replaceAll("\r\n", "\n"),
      "latin1",
    );
  return new Map(
    [...files].map(([path, bytes]) => [
      path,
      isScript(path, bytes) && !bytes.includes(0) ? converted(bytes) : bytes,
    ]),
  );
}

function script(given: Files, path: string): Recipe {
  const files = withUnixLines(given);
  const file = `./${posix.basename(path)}`;
  return {
    files,
    start: posix.dirname(path),
    run: isRunnable(files.get(path) as Uint8Array) ? [file] : ["sh", file],
  };
}

function python(files: Files, path: string, settings: BuildSettings): Recipe {
  // A lone file called random.py would import itself in place of the standard module.
  const isAlone = [...files.keys()].filter((each) => languageOf(each) === "python").length === 1;
  const isSafe = !isAlone || ["main.py", "bot.py"].includes(posix.basename(path));
  const entry = isSafe ? path : posix.join(posix.dirname(path), "your-bot.py");
  const { start, file } = startFor(entry);
  return { files: renamed(files, path, entry), start, run: [programFor(settings, "python"), file] };
}

export function isModule(text: string): boolean {
  return (
    /\bexport\s+default\b|\bas\s+default\b|\bmodule\.exports\s*=/.test(text) &&
    !/process\.stdin|readFileSync\(0/.test(text)
  );
}

function javascript(files: Files, path: string, settings: BuildSettings): Recipe {
  const { start, file } = startFor(path);
  const node = [
    programFor(settings, "node"),
    `--max-old-space-size=${Math.ceil(HEAP_SHARE * settings.memoryMb)}`,
  ];
  return {
    files,
    start,
    run: [...node, ...(isModule(textOf(files.get(path) as Uint8Array)) ? [settings.moduleRunner] : []), file],
  };
}

function javaCommand(settings: BuildSettings): string[] {
  return [
    programFor(settings, "java"),
    `-Xmx${Math.ceil(HEAP_SHARE * settings.memoryMb)}m`,
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
  ];
}

function java(given: Files, path: string, settings: BuildSettings): Recipe {
  const text = textOf(given.get(path) as Uint8Array);
  // Java insists that a public class is in a file of its own name, which a student's file may have lost.
  const beforeMain = text.slice(0, text.search(/\bmain\s*\(/));
  const name = /^public\s+(?:\w+\s+)*class\s+(\w+)/m.exec(text)?.[1];
  const mainClass =
    [...beforeMain.matchAll(/^(?:\w+\s+)*class\s+(\w+)/gm)].at(-1)?.[1] ?? posix.parse(path).name;
  const entry = posix.join(posix.dirname(path), `${name ?? posix.parse(path).name}.java`);
  // javac rejects a byte order mark.
  const files: Files = new Map(
    [...renamed(given, path, entry)].map(([each, bytes]) => [
      each,
      languageOf(each) === "java" && bytes[0] === 0xef ? bytes.subarray(3) : bytes,
    ]),
  );
  const texts = [...files].flatMap(([each, bytes]) =>
    languageOf(each) === "java" ? { each, text: textOf(bytes) } : [],
  );
  // Another whole program, such as an earlier attempt, may define the same classes as this one.
  const isUsed = (file: string): boolean =>
    texts.some(({ each, text }) => each !== file && text.split(/\W+/).includes(posix.parse(file).name));
  const sources = texts
    .filter(({ each, text }) => each === entry || (!isTest(each) && (!hasMain(text) || isUsed(each))))
    .map(({ each }) => each);
  const libraries = [...files.keys()].filter((each) => /\.jar$/i.test(each));
  const prefix = /^\s*package\s+([\w.]+)\s*;/m.exec(text)?.[1];
  return {
    files,
    start: ".",
    build: [
      [
        programFor(settings, "javac"),
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-cp",
        [".", ...libraries].join(delimiter),
        "-d",
        ".classes",
        ...sources.map((each) => `./${each}`),
      ],
      [programFor(settings, "jar"), "cf", BUILT, "-C", ".classes", "."],
    ],
    run: [
      ...javaCommand(settings),
      "-cp",
      [BUILT, ".", ...libraries].join(delimiter),
      prefix ? `${prefix}.${mainClass}` : mainClass,
    ],
  };
}

function native(files: Files, path: string, settings: BuildSettings): Recipe {
  const isNative = (each: string): boolean => ["c", "c++"].includes(languageOf(each) ?? "");
  const texts = [...files]
    .filter(([each]) => isNative(each))
    .map(([each, bytes]) => ({ each, text: textOf(bytes) }));
  const isIncluded = (each: string): boolean =>
    texts.some(({ text }) => text.includes(`${posix.basename(each)}"`));
  const sources = texts
    .filter(({ each, text }) => each === path || (!hasMain(text) && !isTest(each) && !isIncluded(each)))
    .map(({ each }) => each);
  const isCpp = sources.some((each) => languageOf(each) === "c++");
  const headerFolders = new Set([
    ".",
    ...[...files.keys()].filter((each) => /\.h(pp|h)?$/.test(each)).map(posix.dirname),
  ]);
  const compiler = isCpp ? [programFor(settings, "c++"), "-std=gnu++20"] : [programFor(settings, "cc")];
  const inputs = sources.flatMap((each) => ["-x", languageOf(each) as string, `./${each}`]);
  return {
    files,
    start: ".",
    build: [
      [
        ...compiler,
        "-O2",
        "-pthread",
        ...[...headerFolders].map((folder) => `-I./${folder}`),
        ...inputs,
        "-o",
        BUILT,
        "-lm",
      ],
    ],
    run: [`./${BUILT}`],
  };
}

const RECIPES: Readonly<Record<Language, (files: Files, path: string, settings: BuildSettings) => Recipe>> = {
  script,
  python,
  javascript,
  java,
  jar: (files, path, settings) => ({
    files,
    start: ".",
    run: [...javaCommand(settings), "-jar", `./${path}`],
  }),
  c: native,
  "c++": native,
};

export function recipeFor(files: Files, { path, language }: EntryPoint, settings: BuildSettings): Recipe {
  return RECIPES[language](files, path, settings);
}
