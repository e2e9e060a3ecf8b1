// Finds the files of a bot that is given as a command. A bot has no manifest, so the search starts with the
// files that the command names, and then adds the nearby files that each script mentions, recursively.

import { hash } from "node:crypto";
import { constants, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type BotCommand, isSubmitted } from "./process-tree.ts";

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|lua|jl|r|sh|go|java)$/i;
const COMPILED = /\.(jar|dll|exe|wasm)$/i;
const MOST_FILES = 500;
/** In bytes. A larger file isn't searched for the names of other files. */
const LARGEST_SCRIPT = 1 << 21;
const NOT_THE_BOTS_OWN = /^(\.|node_modules$|__pycache__$|venv$)/;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function isExecutable(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  return file?.isFile() === true && (file.mode & constants.S_IXUSR) !== 0;
}

/** The words of a command, any of which may name a file. Quotes keep a path with spaces whole. */
export function wordsOf(command: BotCommand): readonly string[] {
  if (typeof command !== "string") return isSubmitted(command) ? [] : command;
  return [...command.matchAll(/'([^']*)'|"([^"]*)"|([^\s'"<>;&|]+)/g)].map((match) =>
    match.slice(1).join(""),
  );
}

/** The programs and scripts that a command names. */
export function entryFiles(command: BotCommand): string[] {
  const isCode = (word: string): boolean =>
    existsSync(word) &&
    statSync(word).isFile() &&
    (isExecutable(word) || isScript(word) || COMPILED.test(word));
  return typeof command === "string" ? wordsOf(command).filter(isCode) : wordsOf(command).slice(-1);
}

/**
 * The files under `folder` that a script's `text` refers to. A script or folder counts if its name, without
 * the extension, is among the imported `words`. Any file counts if its full name is in `text`.
 */
function namedIn(text: string, words: ReadonlySet<string>, folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (NOT_THE_BOTS_OWN.test(entry.name)) return [];
    if (entry.isDirectory()) return words.has(entry.name) ? namedIn(text, words, path) : [];
    const stem = entry.name.replace(SCRIPT, "");
    const isImported = isScript(path) && (words.has(stem) || /^(__init__|index)$/.test(stem));
    const isOpened = entry.name.includes(".") && text.includes(entry.name);
    return (isImported || isOpened) && statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
  });
}

/** The words on a script's import lines. In Java and Go all words count: sibling files need no import. */
function importedWords(path: string, text: string): Set<string> {
  const lines = /\.(java|go)$/.test(path)
    ? [text]
    : (text.match(/^.*\b(import|require|from|source|include|use|load)\b.*/gm) ?? []);
  return new Set(lines.flatMap((line) => line.match(/[\p{L}\p{N}_-]+/gu) ?? []));
}

/** The files that the command names, followed by the scripts and data files that they use. */
export function botFiles(command: BotCommand): string[] {
  const found = new Set(entryFiles(command).map((path) => resolve(path)));
  for (const path of found) {
    if (found.size > MOST_FILES || statSync(path).size > LARGEST_SCRIPT) continue;
    const text = readFileSync(path, "utf8");
    if (!isScript(path) && !text.startsWith("#!")) continue;
    const parents = [...text.matchAll(/["']((?:\.\.\/)+)/g)].map(([, up]) => resolve(dirname(path), up));
    for (const folder of new Set([dirname(path), ...parents]))
      for (const helper of namedIn(text, importedWords(path, text), folder)) found.add(helper);
  }
  return [...found];
}

export function hashOfFile(path: string): string {
  return hash("sha256", readFileSync(path));
}

/** A hash of the scripts' contents, the same on every machine. It is undefined for a compiled bot. */
export function hashOfScripts(command: BotCommand): string | undefined {
  if (isSubmitted(command)) return command.hash;
  const hashes = botFiles(command).filter(isScript).map(hashOfFile);
  return hashes.length > 0 ? hash("sha256", hashes.sort().join()) : undefined;
}
