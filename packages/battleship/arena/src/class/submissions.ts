import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { count } from "@flotilla/report/text";
import { group, groups } from "d3-array";
import { isRunnable, isSource } from "./entry-point.ts";
import { type Files, isClutter, readFolder, SubmissionError, sizeLimit, textOf, unwrapped } from "./files.ts";
import { GRADESCOPE_INDEX, type Upload, uploadReader } from "./learning-systems.ts";
import { isZip, readZip } from "./zip.ts";

const MAX_STUDENTS = 2000;
const LONGEST_NAME = 60;

/** One file or folder of a submission. For a file, `name` is its name inside the submission. */
interface Part {
  readonly path: string;
  readonly name?: string;
}

export interface Submission {
  /** The same from run to run, even if `name` changes because a student with the same name joins. */
  readonly id: string;
  /** Unique in the class, whatever the case of its letters, and safe as a file's name. */
  readonly name: string;
  readonly parts: readonly Part[];
  /** Whether the learning system marked any of its files as late. */
  readonly isLate?: boolean;
  /** The loose data files in the class's folder. A single-file program gets a copy of any that it names. */
  readonly neighbours?: readonly string[];
}

export interface ClassList {
  readonly submissions: readonly Submission[];
  /** The names of the files in the folder that aren't submissions. */
  readonly leftOut: readonly string[];
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
const namesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !isClutter(name) && !name.startsWith("."))
    .sort();

/** Whether a loose file is meant as a bot. The execute bit is ignored: some disks set it on every file. */
function isProgram(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  if (isSource(path) || isZip(path) || /\.jar$/i.test(path)) return true;
  const [descriptor, start] = [openSync(path, "r"), Buffer.alloc(4)];
  readSync(descriptor, start);
  closeSync(descriptor);
  return isRunnable(start);
}

function safeName(name: string): string {
  const safe = name
    .normalize()
    .replace(/[\p{Cc}\p{Cf}/\\:*?"<>|]/gu, "_")
    .replace(/^[.\s]+|[.\s]+$/g, "");
  return [...safe].slice(0, LONGEST_NAME).join("") || "_";
}

function withUniqueNames(submissions: readonly Submission[]): Submission[] {
  const keyOf = (name: string): string => safeName(name).toLowerCase();
  const namesakes = group(submissions, ({ name }) => keyOf(name));
  const taken = new Set<string>();
  return submissions.map((submission) => {
    const base =
      safeName(submission.name) +
      (namesakes.get(keyOf(submission.name))?.length === 1 ? "" : ` (${safeName(submission.id)})`);
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base} ${copy}`;
    taken.add(name.toLowerCase());
    return { ...submission, name };
  });
}

/** One submission for each student, made of the files of their latest attempt. */
function fromUploads(uploads: readonly (Upload & { path: string })[]): Submission[] {
  return groups(uploads, ({ id }) => id).map(([id, own]) => {
    const latest = Math.max(...own.map(({ attempt = 0 }) => attempt));
    const files = own
      .filter(({ attempt = 0, isReceipt }) => attempt === latest && !isReceipt)
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
    const parts = files.flatMap(({ path, file, order }) => {
      const resent = order !== undefined && file?.replace(/-\d+(\.\w+)$/, "$1");
      // A data file's -1 suffix may be Canvas's or the student's, so the file is added with and without it.
      return [...new Set([file, resent || file])].map((name) => ({ path, name }));
    });
    return { id, name: own[0].student, parts, isLate: files.some(({ isLate }) => isLate) };
  });
}

/**
 * Lists the submissions in a folder. If its only entry is a folder, that may be one student's work or a
 * wrapper. It is taken as a wrapper if it came from a zip (`isUnpacked`) or holds a learning system's files.
 */
export async function listClass(folder: string, isUnpacked: boolean): Promise<ClassList> {
  const names = namesIn(folder);
  const readUpload = await uploadReader(folder, names);
  const [only] = names.map((name) => join(folder, name));
  if (names.length === 1 && isFolder(only) && !readUpload(names[0])) {
    const inner = namesIn(only);
    if (isUnpacked || inner.some(await uploadReader(only, inner))) return listClass(only, isUnpacked);
  }
  const uploads = names.flatMap((name) => {
    const upload = readUpload(name);
    return upload ? { ...upload, path: join(folder, name) } : [];
  });
  const others = names.filter((name) => !readUpload(name) && name !== GRADESCOPE_INDEX);
  const leftOut = others.filter((name) => !isFolder(join(folder, name)) && !isProgram(join(folder, name)));
  const neighbours = leftOut.map((name) => join(folder, name));
  const plain = others
    .filter((name) => !leftOut.includes(name))
    .map((name) => ({ ...submissionAt(join(folder, name)), neighbours }));
  const submissions = [...fromUploads(uploads), ...plain];
  if (submissions.length > MAX_STUDENTS)
    throw new SubmissionError(`A class may have at most ${count(MAX_STUDENTS)} submissions.`);
  return { submissions: withUniqueNames(submissions), leftOut };
}

/** A file, a folder or a zip, as one submission. */
export function submissionAt(path: string): Submission {
  const id = basename(resolve(path)).normalize();
  return isFolder(path)
    ? { id, name: id, parts: [{ path }] }
    : { id, name: parse(id).name, parts: [{ path, name: id }] };
}

function readParts({ parts }: Submission, countFile: (bytes: number) => void): Files {
  const files: Files = new Map();
  for (const { path, name = basename(path) } of parts) {
    if (isFolder(path)) for (const [inside, bytes] of readFolder(path, countFile)) files.set(inside, bytes);
    else {
      countFile(statSync(path).size);
      files.delete(name);
      files.set(name, readFileSync(path));
    }
  }
  return unwrapped(files);
}

/** A submission's files, unzipped and without any wrapping folder. Throws a `SubmissionError` on failure. */
export function readSubmission(submission: Submission): Files {
  const countFile = sizeLimit();
  try {
    let files = readParts(submission, countFile);
    // Unzip a zip only if it is the submission itself. In a folder that has source files, it is data or an
    // old copy.
    const hasLooseParts = submission.parts.every(({ name }) => name !== undefined);
    const zip = [...files.keys()].findLast((path) => isZip(path) && !path.includes("/"));
    if (zip && (hasLooseParts || ![...files.keys()].some(isSource))) {
      const loose = [...files].filter(([path]) => !isZip(path));
      files = new Map([...unwrapped(readZip(files.get(zip) as Uint8Array, sizeLimit())), ...loose]);
    }
    const source = hasLooseParts && !zip ? [...files.values()].map(textOf).join() : "";
    for (const path of submission.neighbours?.filter(
      (each) => source.includes(basename(each)) && existsSync(each),
    ) ?? []) {
      countFile(statSync(path).size);
      files.set(basename(path), readFileSync(path));
    }
    return files;
  } catch (error) {
    if (error instanceof SubmissionError) throw error;
    throw new SubmissionError(
      `It can't be read: ${(error as NodeJS.ErrnoException).code ?? error}.`,
      [],
      true,
    );
  }
}
