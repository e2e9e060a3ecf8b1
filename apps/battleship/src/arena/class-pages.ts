import { hash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { hashOfFile } from "@flotilla/arena/bots";
import {
  type ClassResults,
  feedback,
  type GradedClass,
  leaderboard,
  type Student,
  standingsCsv,
} from "@flotilla/arena/class";
import { makeFolder, moveAside, note, writeFileSafely } from "@flotilla/command";
import { makeCsv } from "@flotilla/report/csv";
import { makeReport } from "@flotilla/report/html";

/** Writes the standings, the leaderboard and each student's page into the results folder. */
export function writePages(
  folder: string,
  graded: GradedClass,
  students: readonly Student[],
  results: ClassResults,
): void {
  const pageOf = (name: string): string => join(folder, "feedback", `${name}.html`);
  const csvPath = join(folder, "standings.csv");
  const csv = makeCsv(
    standingsCsv(
      graded,
      students.map(({ submission }) => submission),
    ),
    { bom: true },
  );
  const standings = hash("sha256", csv);
  if (!results.standingsWritten.has(standings))
    results.save({ kind: "written", standings, pages: [...graded.results.keys()] });

  makeFolder(resolve(folder, "feedback"));
  // A page under a name that is no longer in the class might be handed out by mistake.
  for (const name of results.pagesWritten)
    if (!graded.results.has(name) && name === basename(name)) rmSync(pageOf(name), { force: true });
  for (const standing of graded.standings)
    writeFileSafely(pageOf(standing.name), makeReport(feedback(graded, standing)));
  writeFileSafely(join(folder, "index.html"), makeReport(leaderboard(graded)));

  const isEdited = existsSync(csvPath) && !results.standingsWritten.has(hashOfFile(csvPath));
  const kept = isEdited && moveAside(csvPath);
  if (kept) note(`standings.csv seems to have been edited, so that copy is kept as ${kept}.`);
  writeFileSafely(csvPath, csv);
}
