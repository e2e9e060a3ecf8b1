import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Checkpoint, Plan, Tally } from "@flotilla/arena";
import { note, StreamedFile, writing } from "@flotilla/command";
import { type GameRecord, makeRecord } from "@flotilla/engine";
import { type CsvRow, makeCsv } from "@flotilla/report/csv";
import { plural, printableLines } from "@flotilla/text";
import { fileNamesFor } from "./records.ts";

export interface StreamOptions {
  readonly csv?: string | true;
  readonly bom?: boolean;
  readonly gamesOut?: string;
  readonly log?: string;
}

/** How a contest's games go into CSV. */
export interface CsvLayout<Sum> {
  readonly head: CsvRow;
  rowsOf(block: Sum): CsvRow[];
}

const linesOf = (records: readonly GameRecord[]): string => records.map(makeRecord).join("");

/** The files that a run writes block by block, so that memory stays flat. */
export class Streams<Sum extends Tally> {
  /** By what each is for. */
  readonly #files = new Map<string, StreamedFile>();
  #gamesWithNoRecord = 0;

  /** A resumed run first cuts each file back to what its checkpoint covers. */
  constructor(
    plan: Plan,
    readonly options: StreamOptions,
    readonly layout: CsvLayout<Sum>,
    stored: Checkpoint | undefined,
  ) {
    const { csv, bom, gamesOut, log } = options;
    const kept: Record<string, number | undefined> = { ...stored?.streamedBytes, csv: stored?.csvBytes };
    const open = (role: string, path: string | true): unknown =>
      this.#files.set(role, new StreamedFile(path, kept[role]));
    if (csv) open("csv", csv);
    if (!kept.csv) this.#files.get("csv")?.append(makeCsv([layout.head], { bom }));
    if (gamesOut) open("games", gamesOut);
    if (log === undefined) return;
    writing(log, () => mkdirSync(log, { recursive: true }));
    open("forfeits", join(log, "forfeits.jsonl"));
    for (const [index, name] of fileNamesFor(plan.entrants.map((entrant) => [entrant.name])).entries())
      if (!plan.entrants[index].strategy) open(`log ${index}`, join(log, `${name}.log`));
  }

  add(block: Sum): void {
    const { games = [], forfeits = [], logs = {} } = block.kept ?? {};
    this.#files.get("csv")?.append(makeCsv(this.layout.rowsOf(block)));
    this.#files.get("games")?.append(linesOf(games));
    this.#files.get("forfeits")?.append(linesOf(forfeits));
    // A log is often read on a terminal, which a bot's words must not drive.
    for (const [index, text] of Object.entries(logs))
      this.#files.get(`log ${index}`)?.append(printableLines(text));
    this.#gamesWithNoRecord += Math.max(0, block.games - games.length);
  }

  /** The files' lengths, once the disk has them all and a checkpoint may count on them. */
  sync(): Pick<Checkpoint, "csvBytes" | "streamedBytes"> {
    const { csv = 0, ...others } = Object.fromEntries(
      [...this.#files].map(([role, file]) => [role, file.sync()]),
    );
    return { csvBytes: csv, ...(Object.keys(others).length > 0 && { streamedBytes: others }) };
  }

  close(): void {
    const { gamesOut, log } = this.options;
    for (const role of ["csv", "games"]) this.#files.get(role)?.announce();
    if (gamesOut && this.#gamesWithNoRecord > 0)
      note(
        `It leaves out ${plural(this.#gamesWithNoRecord, "game")} forfeited before both fleets were placed.`,
      );
    if (log) note(`Wrote each bot's log, and forfeits.jsonl, in ${log}`);
  }
}
