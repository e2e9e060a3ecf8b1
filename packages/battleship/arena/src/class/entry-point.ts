import { posix } from "node:path";
import { someOf } from "@flotilla/report/text";
import { type Files, SubmissionError, textOf } from "./files.ts";

export type Language = "script" | "python" | "javascript" | "java" | "jar" | "c" | "c++";

/** A program in a compiled language starts at its `main`. An interpreted one can start at any of its files. */
const SOURCE_KINDS: readonly { ending: RegExp; language: Language; isInterpreted: boolean }[] = [
  { ending: /\.py$/i, language: "python", isInterpreted: true },
  { ending: /\.[cm]?[jt]s$/i, language: "javascript", isInterpreted: true },
  { ending: /\.java$/i, language: "java", isInterpreted: false },
  { ending: /\.c$/, language: "c", isInterpreted: false },
  { ending: /\.(cpp|cc|cxx|c\+\+|C)$/i, language: "c++", isInterpreted: false },
];
const RUN_SCRIPT = /(^|\/)run(\.sh)?$/;
const MOST_NAMED = 5;

export interface EntryPoint {
  readonly path: string;
  readonly language: Language;
}

export function languageOf(path: string): Language | undefined {
  return SOURCE_KINDS.find(({ ending }) => ending.test(path))?.language;
}

const isInterpreted = (path: string): boolean =>
  SOURCE_KINDS.some((kind) => kind.isInterpreted && kind.ending.test(path));

export const isSource = (path: string): boolean => languageOf(path) !== undefined;

/** Whether a file may be a program or hold one, judging by its name alone. */
export const mayBeProgram = (path: string): boolean =>
  isSource(path) || /^(\.(sh|jar|zip))?$/i.test(posix.extname(path));

/** Whether a file begins with a shebang or an ELF header. */
export function isRunnable(bytes: Uint8Array): boolean {
  return ["#!", "\x7fELF"].some((start) => textOf(bytes.subarray(0, 7)).startsWith(start));
}

/** Whether C, C++ or Java source defines `main`, outside its comments. */
export function hasMain(text: string): boolean {
  return /\b(void|int|auto)\s+main\s*\(|^main\s*\(/m.test(text.replace(/\/\*.*?(\*\/|$)|\/\/[^\n]*/gs, ""));
}

const readsInput = (text: string): boolean =>
  /\bstdin\b|\binput\s*\(|fileinput|System\.in\b|\b(cin|scanf)\b|readFileSync\(0/.test(text);
export const isTest = (path: string): boolean =>
  /(^|\/)(tests?\/|test[_.]|conftest|setup\.py)|[_.]test\.|Tests?\.java$/.test(path);

/** The names that a script imports. */
function importsIn(text: string): string[] {
  return (text.match(/^\s*(import|from)\b.*|\b(require|import)\s*\(.*|\bfrom\s*["'].*/gm) ?? []).flatMap(
    (line) => line.match(/[\p{L}\p{N}_-]+/gu) ?? [],
  );
}

/** The text of each source file, and the names that the scripts among them import. */
function sourcesIn(files: Files): { texts: Map<string, string>; imported: Set<string> } {
  const texts = new Map(
    [...files]
      .filter(([path]) => isSource(path) && !path.includes("node_modules/"))
      .map(([path, bytes]) => [path, textOf(bytes)]),
  );
  const imported = new Set(
    [...texts].flatMap(([path, text]) =>
      isInterpreted(path) && !isTest(path)
        ? importsIn(text).filter((name) => name !== posix.parse(path).name)
        : [],
    ),
  );
  return { texts, imported };
}

/** Whether these files hold a bot of their own, and not just a tool, or a helper that the `others` import. */
export function holdsBot(files: Files, others: Files = new Map()): boolean {
  const { imported } = sourcesIn(others);
  const sources = [...sourcesIn(files).texts].filter(
    ([path]) => !isTest(path) && !imported.has(posix.parse(path).name),
  );
  return (
    sources.some(([path, text]) => isInterpreted(path) || hasMain(text)) &&
    sources.some(([, text]) => readsInput(text) || text.includes("export default"))
  );
}

/** The source files that could be the entry point. Each clue filters the list, unless none would be left. */
function candidatesIn(files: Files): string[] {
  const { texts, imported } = sourcesIn(files);
  const clues = [
    (path: string) => !isTest(path) && !path.endsWith("__init__.py"),
    (path: string) =>
      !isInterpreted(path) || !imported.has(posix.parse(path).name) || /__main__/.test(texts.get(path) ?? ""),
    (path: string) => /^(__main__|main)$/i.test(posix.parse(path).name),
    (path: string, text: string) =>
      !isInterpreted(path) || readsInput(text) || /__main__|export default/.test(text),
    (path: string) => !isInterpreted(path) || !imported.has(posix.parse(path).name),
    (path: string) => /^index$/i.test(posix.parse(path).name),
  ];
  const programs = [...texts].filter(([path, text]) => isInterpreted(path) || hasMain(text));
  // If no file has a `main`, pick the first anyway, since the compiler's error explains the problem best.
  let left = programs.length > 0 ? programs : [...texts].slice(0, 1);
  for (const fits of clues) {
    const fitting = left.filter(([path, text]) => fits(path, text));
    if (fitting.length > 0) left = fitting;
  }
  return left.map(([path]) => path);
}

/** Finds the file that starts a submission. Throws a `SubmissionError` if there is none, or it is unclear. */
export function findEntryPoint(files: Files): EntryPoint {
  const paths = [...files.keys()].sort(
    (a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1),
  );
  const script = paths.find((path) => RUN_SCRIPT.test(path) && !path.includes("node_modules/"));
  if (script) return { path: script, language: "script" };
  const sources = candidatesIn(files);
  const found =
    sources.length > 0
      ? sources
      : paths.filter((path) => /\.jar$/i.test(path) || isRunnable(files.get(path) as Uint8Array));
  if (found.length === 1)
    return {
      path: found[0],
      language: languageOf(found[0]) ?? (/\.jar$/i.test(found[0]) ? "jar" : "script"),
    };

  throw new SubmissionError(
    found.length > 1
      ? `It is unclear which file starts the bot: ${someOf(found.sort(), MOST_NAMED)}. Remove the others, rename the right one to main, or add a script named run.`
      : `It has no Python, JavaScript, Java, C or C++ program, and no script named run. ${paths.length > 0 ? `It has: ${someOf(paths, MOST_NAMED)}.` : "It is empty."}`,
  );
}
