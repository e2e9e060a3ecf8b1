import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { rollup } from "d3-array";
import { isSource } from "./entry-point.ts";
import { type Files, readFolder, SubmissionError, sizeLimit, textOf, unwrapped } from "./files.ts";
import { holdsProgram, type Part, type Submission } from "./submissions.ts";
import { isZip, readZip } from "./zip.ts";

export interface Sent {
  readonly files: Files;
  /** For each file, the parts that held it, oldest first. The last one's copy is in `files`. */
  readonly partsOf: ReadonlyMap<string, readonly Part[]>;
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
  const zips = read.filter(({ path }) => isZip(path) && !path.includes("/"));
  const zip = (zips.length > 1 && zips.findLast(({ part }) => holdsProgram(part.path))) || zips.at(-1);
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
    partsOf: rollup(
      inOrder,
      (copies) => copies.map(({ part }) => part),
      ({ path }) => path,
    ),
  };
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

/** A submission's files, unzipped and without any wrapping folder. Throws a `SubmissionError` on failure. */
export function readSubmission(submission: Submission): Sent {
  const countFile = sizeLimit();
  try {
    const sent = readParts(submission.parts, countFile);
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
