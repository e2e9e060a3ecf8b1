import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { count } from "@flotilla/report/text";
import { extent, group, groups, max } from "d3-array";
import { isRunnable, isSource, mayBeProgram } from "./entry-point.ts";
import { isClutter, SubmissionError } from "./files.ts";
import { GRADESCOPE_INDEX, type Upload, uploadReader } from "./learning-systems.ts";
import { isZip, pathsInZip } from "./zip.ts";

const MAX_STUDENTS = 2000;
const LONGEST_NAME = 60;

/** One file or folder of a submission. For a file, `name` is its name inside the submission. */
export interface Part extends Pick<Upload, "order" | "isLate"> {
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
  /** Set if the student's latest attempt has no program, such as a report sent alone, and so was passed over. */
  readonly isEarlierAttempt?: boolean;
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

export function holdsProgram(path: string): boolean {
  if (isFolder(path))
    return namesIn(path).some((name) => isFolder(join(path, name)) || holdsProgram(join(path, name)));
  return isZip(path) ? (pathsInZip(path)?.some(mayBeProgram) ?? true) : isProgram(path);
}

/** One submission for each student, made of the files of their latest attempt that has a program. */
function fromUploads(uploads: readonly (Upload & { path: string })[]): Submission[] {
  return groups(uploads, ({ id }) => id).map(([id, own]) => {
    const [first, latest] = extent(own, ({ attempt = 0 }) => attempt);
    // Looking for a program reads each zip, so it is done only if there are attempts to choose between.
    const withPrograms = first === latest ? [] : own.filter(({ path }) => holdsProgram(path));
    const chosen = max(withPrograms, ({ attempt = 0 }) => attempt) ?? latest;
    const files = own.filter(({ attempt = 0, isReceipt }) => attempt === chosen && !isReceipt);
    const parts = files
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
      .flatMap(({ path, file, order, isLate }) => {
        const resent = order !== undefined && file?.replace(/-\d+(\.\w+)$/, "$1");
        // A data file's -1 suffix may be Canvas's or the student's, so the file is added with and without it.
        return [...new Set([file, resent || file])].map((name) => ({ path, name, order, isLate }));
      });
    const isLate = files.some((file) => file.isLate);
    return { id, name: own[0].student, parts, isLate, isEarlierAttempt: chosen !== latest };
  });
}

/** Throws if a zip among the submissions is itself a whole class's download. It would be marked as one student. */
async function refuseDownload(path: string): Promise<void> {
  const names = [...new Set(pathsInZip(path)?.map((inside) => inside.split("/")[0]))];
  const uploads = names.filter(mayBeProgram).map(await uploadReader(names));
  // A student's own names can look like Canvas's, so every program must have one, and they must name two people.
  const isDownload = uploads.every(Boolean) && new Set(uploads.map((upload) => upload?.student)).size > 1;
  if (isDownload || names.includes(GRADESCOPE_INDEX))
    throw new SubmissionError(
      `${basename(path)} is a whole class's download. Grade that zip itself. Or, to add other work, unpack it here and move the zip away.`,
    );
}

/**
 * Lists the submissions in a folder. If its only entry is a folder, that may be one student's work or a
 * wrapper. It is taken as a wrapper if it came from a zip (`isUnpacked`) or holds a learning system's files.
 */
export async function listClass(folder: string, isUnpacked: boolean): Promise<ClassList> {
  const names = namesIn(folder);
  const readUpload = await uploadReader(names, folder);
  const [only] = names.map((name) => join(folder, name));
  if (names.length === 1 && isFolder(only) && !readUpload(names[0])) {
    const inner = namesIn(only);
    if (isUnpacked || inner.some(await uploadReader(inner, only))) return listClass(only, isUnpacked);
  }
  const uploads = names.flatMap((name) => {
    const upload = readUpload(name);
    return upload ? { ...upload, path: join(folder, name) } : [];
  });
  const others = names.filter((name) => !readUpload(name) && name !== GRADESCOPE_INDEX);
  for (const name of names.filter(isZip)) await refuseDownload(join(folder, name));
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
