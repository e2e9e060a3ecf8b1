import { join } from "node:path";
import type { Checkpoint, Plan, Tally } from "@flotilla/arena";
import { makeFolder, moveAside, note, StreamedFile } from "@flotilla/command";
import { type GameRecord, makeRecord } from "@flotilla/engine";
import { type CsvRow, makeCsv } from "@flotilla/report/csv";
import { plural, printable, printableLines, someOf } from "@flotilla/report/text";
import { fileNamesFor } from "./records.ts";

export interface StreamOptions {
  readonly csv?: string;
  readonly bom?: boolean;
  readonly gamesOut?: string;
  readonly log?: string;
}

/** The CSV header, and how to turn a block of games into CSV rows. */
export interface CsvLayout<Sum> {
  readonly head: CsvRow;
  rowsOf(block: Sum): CsvRow[];
}

const LOGS_NAMED = 3;

const linesOf = (records: readonly GameRecord[]): string => records.map(makeRecord).join("");

/** The output files that a run writes block by block, so that memory use doesn't grow with the run. */
export class Streams<Sum extends Tally> {
  /** Keyed by role: "csv", "games", "forfeits", or "log N" for the entrant at index N. */
  readonly #files = new Map<string, StreamedFile>();
  readonly #logs: StreamedFile[] = [];
  #hasStarted = false;
  #gamesWithNoRecord = 0;

  /** Writes nothing yet. Throws if a file has changed since the checkpoint was saved. */
  constructor(
    plan: Plan,
    readonly options: StreamOptions,
    readonly layout: CsvLayout<Sum>,
    stored: Checkpoint | undefined,
  ) {
    const { csv, gamesOut, log } = options;
    const open = (role: string, path: string): StreamedFile => {
      const file = new StreamedFile(path, stored?.written[role]);
      this.#files.set(role, file);
      return file;
    };
    if (csv) open("csv", csv);
    if (gamesOut) open("games", gamesOut);
    if (log === undefined) return;
    this.#logs.push(open("forfeits", join(log, "forfeits.jsonl")));
    for (const [index, name] of fileNamesFor(plan.entrants.map((entrant) => [entrant.name])).entries())
      if (!plan.entrants[index].strategy) this.#logs.push(open(`log ${index}`, join(log, `${name}.log`)));
  }

  #start(): void {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    const { bom, log } = this.options;
    if (log !== undefined) makeFolder(log);
    const moved = this.#logs.flatMap((file) => (file.isEmpty && moveAside(file.path)) || []);
    if (moved.length > 0) note(printable(`The earlier logs are kept, as ${someOf(moved, LOGS_NAMED)}.`));
    const csv = this.#files.get("csv");
    if (csv?.isEmpty) csv.append(makeCsv([this.layout.head], { bom }));
  }

  add(block: Sum): void {
    this.#start();
    const { games = [], forfeits = [], logs = {} } = block.output ?? {};
    this.#files.get("csv")?.append(makeCsv(this.layout.rowsOf(block)));
    this.#files.get("games")?.append(linesOf(games));
    this.#files.get("forfeits")?.append(linesOf(forfeits));
    // Logs are often read in a terminal, so a bot's escape codes are made harmless.
    for (const [index, text] of Object.entries(logs))
      this.#files.get(`log ${index}`)?.append(printableLines(text));
    this.#gamesWithNoRecord += Math.max(0, block.games - games.length);
  }

  /**
   * Replaces any earlier run's files with this run's, and syncs them. Returns how much of each is on the
   * disk, for the checkpoint. `isAll` is true if the run will write nothing more.
   */
  keep(isAll: boolean): Checkpoint["written"] {
    this.#start();
    return Object.fromEntries([...this.#files].map(([role, file]) => [role, { ...file.keep(), isAll }]));
  }

  /** A run with no result doesn't overwrite earlier results. Its logs are saved, to show what went wrong. */
  close(hasResult: boolean): void {
    const { gamesOut, log } = this.options;
    if (hasResult) this.keep(true);
    else if (!this.#hasStarted) return;
    for (const file of this.#logs) file.keep();
    for (const role of hasResult ? ["csv", "games"] : []) this.#files.get(role)?.announce();
    if (hasResult && gamesOut && this.#gamesWithNoRecord > 0)
      note(
        `It leaves out ${plural(this.#gamesWithNoRecord, "game")} forfeited before both fleets were placed.`,
      );
    if (log) note(`Wrote each bot's log, and forfeits.jsonl, in ${log}`);
  }
}
