import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BenchContest, type BenchPlan, LAYOUT_STYLES, summariseBench } from "@flotilla/arena";
import {
  checkWritable,
  count,
  describeSystemError,
  Failure,
  formatTable,
  interruptible,
  note,
  plural,
  print,
  printable,
  printJson,
  seedOrFresh,
  UsageError,
  writeFileSafely,
} from "@flotilla/command";
import { describeRules, type Layout, type Rules } from "@flotilla/engine";
import { rulesFrom } from "../commands/options.ts";
import { readBoard } from "../text/board-file.ts";
import { entrantsFrom } from "./entrants.ts";
import { readCheckpoint } from "./progress-file.ts";
import { playContest, type RunOptions, writeRecords } from "./run.ts";
import { benchTable, comparisonLines, faultLines, sequentialLines } from "./wording.ts";

const DEFAULT_GAMES = 1000;
const DEFAULT_GAMES_WITH_MARGIN = 1_000_000;
const MAX_LAYOUT_FILES = 20_000;

interface BenchOptions extends RunOptions {
  readonly games?: number;
  readonly layouts: string;
  readonly matchLength: number;
  readonly csv?: string | true;
  readonly report?: string;
}

function listBoards(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith("."))
      .sort();
  } catch (error) {
    throw new Failure(
      `--layouts takes ${LAYOUT_STYLES.join(", ")} or a folder, and ${folder} can't be read: ${describeSystemError(error)}.`,
    );
  }
}

async function layoutsFrom(text: string, rules: Rules): Promise<BenchPlan["layouts"]> {
  const style = LAYOUT_STYLES.find((each) => each === text);
  if (style) return style;
  const names = listBoards(text);
  if (names.length === 0 || names.length > MAX_LAYOUT_FILES) {
    throw new Failure(
      `${text}: It has ${plural(names.length, "file")}, and needs 1 to ${count(MAX_LAYOUT_FILES)} boards.`,
    );
  }
  const layouts: Layout[] = [];
  for (const name of names) layouts.push(await readBoard(join(text, name), rules, note));
  return layouts;
}

export async function runBench(options: BenchOptions): Promise<void> {
  const { margin, matchLength, moveTime, record, csv, report } = options;
  const rules = rulesFrom(options);
  if (rules.turn === "salvo")
    throw new UsageError("A salvo's size depends on an opponent, and bench has none. Use tournament.");
  if (csv === true && (options.json || options.checkpoint))
    throw new UsageError("With --json or --checkpoint, give --csv a file name.");
  const { entrants, commands } = entrantsFrom(
    options,
    options.bot ? "density" : "random,hunt-target,parity,density,expert",
  );
  if (entrants.length === 0) throw new UsageError("Name at least one strategy.");
  if (margin !== undefined && entrants.length !== 2)
    throw new UsageError("--margin compares exactly two strategies.");
  for (const path of [report, csv]) if (path !== true) checkWritable(path);

  const resumed = await readCheckpoint(options.checkpoint);
  const seed = seedOrFresh(options.seed ?? resumed?.settings.seed);
  const games = options.games ?? (margin === undefined ? DEFAULT_GAMES : DEFAULT_GAMES_WITH_MARGIN);
  const layouts = await layoutsFrom(options.layouts, rules);
  const contest = new BenchContest({
    rules,
    seed,
    entrants,
    moveTime,
    margin,
    record,
    games,
    matchLength,
    layouts,
    rows: csv !== undefined,
  });
  const rowWriter = csv && (await import("./game-rows.ts"));
  const openCsv = rowWriter
    ? (kept: number) =>
        rowWriter.openGameRows(
          csv,
          entrants.map(({ name }) => name),
          kept,
        )
    : undefined;

  await interruptible(async (signal) => {
    const started = performance.now();
    const tally = await playContest({ contest, commands, resumed, openCsv }, options, signal);
    const timing = { seconds: (performance.now() - started) / 1000, threads: options.threads };
    const summary = summariseBench(contest, tally);
    const settings = {
      Rules: describeRules(rules),
      Games: `${count(tally.games)} each${matchLength > 1 ? `, in matches of ${count(matchLength)}` : ""}`,
      Layouts:
        typeof layouts === "string"
          ? layouts
          : `${plural(layouts.length, "board")} from ${options.layouts}, in turn`,
      Seed: seed,
    };
    if (tally.crowded > 0)
      note(
        `The fleet is crowded, so ${plural(tally.crowded, "layout")} came from a search and are not uniform.`,
      );

    if (options.json) {
      printJson({
        seed,
        rules,
        games: tally.games,
        matchLength,
        layouts: options.layouts,
        interrupted: signal.aborted,
        ...summary,
        timing,
      });
    } else if (csv !== true) {
      for (const [name, value] of Object.entries(settings)) print(printable(`${name}: ${value}`));
      print(formatTable(benchTable(summary)));
      const { strategies, sequential } = summary;
      const lines = [
        ...comparisonLines(summary),
        ...sequentialLines(sequential, `${margin} shots`, strategies),
        ...faultLines(strategies),
      ];
      for (const line of lines) print(printable(line));
    }
    writeRecords(tally, record);
    if (!report) return;
    writeFileSafely(
      report,
      (await import("./report.ts")).benchReport(contest.plan, settings, summary, tally),
    );
    note(`Wrote ${report}`);
  });
}
