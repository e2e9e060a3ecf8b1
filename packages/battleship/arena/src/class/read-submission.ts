import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { isSource, programsIn } from "./entry-point.ts";
import { type Files, readFolder, SubmissionError, sizeLimit, textOf, unwrapped } from "./files.ts";
import type { Part, Submission } from "./submissions.ts";
import { isZip, readZip } from "./zip.ts";

/** A submission's files in the order that they were sent, and the part that each came from. */
interface Sent {
  readonly files: Files;
  readonly partOf: ReadonlyMap<string, Part>;
}

function readPart({ path, name }: Part, countFile: (bytes: number) => void): Files {
  if (statSync(path).isDirectory()) return unwrapped(readFolder(path, countFile));
  countFile(statSync(path).size);
  return new Map([[name ?? basename(path), readFileSync(path)]]);
}

/** Unzips a zip only if it is the submission itself. In a folder with source files, it is data or an old copy. */
function readParts(parts: readonly Part[], countFile: (bytes: number) => void): Sent {
  const read = parts.flatMap((part) =>
    [...readPart(part, countFile)].map(([path, bytes]) => ({ path, bytes, part })),
  );
  const zip = read.findLast(({ path }) => isZip(path) && !path.includes("/"));
  const isUnzipped = zip && (zip.part.name !== undefined || !read.some(({ path }) => isSource(path)));
  const inZip = isUnzipped
    ? [...unwrapped(readZip(zip.bytes, sizeLimit()))].map(([path, bytes]) => ({
        path,
        bytes,
        part: zip.part,
      }))
    : [];
  // Where two files have one name, the later one counts. If no order is known, that is the loose one.
  const inOrder = [...inZip, ...read.filter(({ path }) => !isUnzipped || !isZip(path))].sort(
    (a, b) => (a.part.order ?? 0) - (b.part.order ?? 0),
  );
  return {
    files: new Map(inOrder.map(({ path, bytes }) => [path, bytes])),
    partOf: new Map(inOrder.map(({ path, part }) => [path, part])),
  };
}

/**
 * Canvas doesn't number attempts, but a late file must be from a later one than a file that was on time. So
 * a late program replaces the earlier programs, whatever it is called. Their helpers stay.
 */
function dropReplacedPrograms({ files, partOf }: Sent): void {
  const isLate = (path: string): boolean => partOf.get(path)?.isLate === true;
  if (![...files.keys()].some(isLate) || !programsIn(files).some(isLate)) return;
  // A file that only a dropped program imported may then look like a program itself.
  for (let size = 0; size !== files.size; ) {
    size = files.size;
    for (const path of programsIn(files)) if (!isLate(path)) files.delete(path);
  }
}

/** Gives a program of loose files a copy of each data file in the class's folder that it names. */
function addNeighbours(
  files: Files,
  { parts, neighbours = [] }: Submission,
  countFile: (bytes: number) => void,
): void {
  if (parts.some(({ name }) => name === undefined || isZip(name))) return;
  const source = [...files.values()].map(textOf).join();
  for (const path of neighbours.filter((each) => source.includes(basename(each)) && existsSync(each))) {
    countFile(statSync(path).size);
    files.set(basename(path), readFileSync(path));
  }
}

function readSent(submission: Submission): Sent {
  const countFile = sizeLimit();
  try {
    const sent = readParts(submission.parts, countFile);
    dropReplacedPrograms(sent);
    addNeighbours(sent.files, submission, countFile);
    return sent;
  } catch (error) {
    if (error instanceof SubmissionError) throw error;
    throw new SubmissionError(
      `It can't be read: ${(error as NodeJS.ErrnoException).code ?? error}.`,
      [],
      true,
    );
  }
}

/** A submission's files, unzipped and without any wrapping folder. Throws a `SubmissionError` on failure. */
export function readSubmission(submission: Submission): Files {
  return readSent(submission).files;
}

/** A note for the teacher, if Canvas holds several whole programs and the last one may be meant to replace the rest. */
export function doubtAbout(submission: Submission): string | undefined {
  if (submission.parts.filter(({ order }) => order !== undefined).length < 2) return undefined;
  const { files, partOf } = readSent(submission);
  const parts = new Set(programsIn(files).map((path) => partOf.get(path) as Part));
  const names = [...parts].sort((a, b) => (a.order ?? 0) - (b.order ?? 0)).map(({ path }) => basename(path));
  if (names.length < 2) return undefined;
  return `Canvas doesn't say whether ${names.at(-1)} was sent with ${names.slice(0, -1).join(", ")} or later. If it is a new attempt, remove the earlier work and grade again.`;
}
