import { hash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { hashOfFile } from "@flotilla/arena/bots";
import {
  type ClassResults,
  feedback,
  type GradedClass,
  leaderboard,
  type Marks,
  type Student,
  type StudentResult,
  standingsCsv,
} from "@flotilla/arena/class";
import { makeFolder, moveAside, note, writeFileSafely } from "@flotilla/command";
import { makeCsv } from "@flotilla/report/csv";
import { makeReport } from "@flotilla/report/html";
import { printable, someOf } from "@flotilla/report/text";
import { MOST_NAMED } from "../bots/submissions.ts";

/** A mark may have been handed out already, so the teacher is told of each one that has changed. */
function noteChanges(before: Marks, after: Marks): void {
  const scores = new Map(before.map(({ id, score }) => [id, score]));
  const changes = after.flatMap(({ id, name, score }) => {
    const old = scores.get(id) ?? score;
    return old === score ? [] : `${name} from ${old.toFixed(2)} to ${score.toFixed(2)}`;
  });
  if (changes.length > 0) note(printable(`Scores that changed: ${someOf(changes, MOST_NAMED)}.`));
}

function isEdited(path: string, { hashesWritten }: ClassResults): boolean {
  return existsSync(path) && !hashesWritten.has(hashOfFile(path));
}

/** Renames files that the teacher has edited, so that replacing them loses nothing. */
function keepCopies(edited: readonly string[]): void {
  const kept = edited.flatMap((path) => moveAside(path) ?? []);
  if (kept.length > 0)
    note(printable(`The results have changed. Your edited copies are kept as ${someOf(kept, MOST_NAMED)}.`));
}

/** Writes the standings, the leaderboard and each student's page into the results folder. */
export function writePages(
  folder: string,
  graded: GradedClass,
  students: readonly Student[],
  results: ClassResults,
): void {
  const pageOf = (name: string): string => join(folder, "feedback", `${name}.html`);
  const submissions = students.map(({ submission }) => submission);
  const files = new Map([
    ...graded.standings.map((each) => [pageOf(each.name), makeReport(feedback(graded, each))] as const),
    [join(folder, "index.html"), makeReport(leaderboard(graded))],
    [join(folder, "standings.csv"), makeCsv(standingsCsv(graded, submissions), { bom: true })],
  ]);
  // A page under a name that is no longer in the class might be handed out by mistake.
  const stale = [...results.pagesWritten]
    .filter((name) => !graded.results.has(name) && name === basename(name))
    .map(pageOf);

  const marks = graded.standings.map(({ name, score }) => {
    const { id } = graded.results.get(name) as StudentResult;
    return { id, name, score };
  });
  const hashes = [...files.values()]
    .map((text) => hash("sha256", text))
    .filter((each) => !results.hashesWritten.has(each));
  const hasNews = hashes.length > 0 || !isDeepStrictEqual(marks, results.marks);
  const paths = [...stale, ...files.keys()];
  const edited = paths.filter((path) => isEdited(path, results));
  if (hasNews) {
    // The copies come before the journal. If one can't be made, as when a spreadsheet has the file open, the
    // next run still sees that the file is out of date.
    keepCopies(edited);
    noteChanges(results.marks, marks);
    results.save({ kind: "written", marks, hashes });
  } else if (edited.length > 0) {
    const names = someOf(edited, MOST_NAMED);
    note(
      printable(`No result has changed, so your edits stay in ${names}. Delete a file to get a fresh copy.`),
    );
  }

  makeFolder(resolve(folder, "feedback"));
  for (const path of paths.filter((each) => hasNews || !edited.includes(each))) {
    const text = files.get(path);
    if (text === undefined) rmSync(path, { force: true });
    else writeFileSafely(path, text);
  }
}
