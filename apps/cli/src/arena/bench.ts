import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { BenchContest, type BenchPlan, LAYOUT_STYLES, summariseBench } from "@flotilla/arena";
import {
  count,
  describeSystemError,
  Failure,
  formatTable,
  note,
  plural,
  print,
  printable,
  printJson,
  UsageError,
  writeResult,
} from "@flotilla/command";
import { describeRules, type Layout, type Rules } from "@flotilla/engine";
import { readBoard } from "../text/board-file.ts";
import { GameRows } from "./game-rows.ts";
import { checkRecordable } from "./records.ts";
import { runContest } from "./run.ts";
import { type RunOptions, setUp } from "./setup.ts";
import { benchTable, cautionLines, comparisonLines, faultLines, sequentialLines } from "./wording.ts";

const DEFAULT_GAMES = 1000;
const DEFAULT_GAMES_WITH_MARGIN = 1_000_000;
const MAX_LAYOUT_FILES = 20_000;

interface BenchOptions extends RunOptions {
  readonly games?: number;
  readonly layouts: string;
  readonly matchLength: number;
}

function listBoards(path: string): string[] {
  try {
    if (statSync(path).isFile()) return [path];
    return readdirSync(path)
      .filter((name) => !name.startsWith("."))
      .sort()
      .map((name) => join(path, name));
  } catch (error) {
    throw new Failure(
      `--layouts takes ${LAYOUT_STYLES.join(", ")} or a folder, and ${path} can't be read: ${describeSystemError(error)}.`,
    );
  }
}

async function layoutsFrom(text: string, rules: Rules): Promise<BenchPlan["layouts"]> {
  const style = LAYOUT_STYLES.find((each) => each === text);
  if (style) return style;
  const paths = listBoards(text);
  if (paths.length === 0 || paths.length > MAX_LAYOUT_FILES) {
    throw new Failure(
      `${text}: It has ${plural(paths.length, "file")}, and needs 1 to ${count(MAX_LAYOUT_FILES)} boards.`,
    );
  }
  const layouts: Layout[] = [];
  for (const path of paths) layouts.push(await readBoard(path, rules, note));
  return layouts;
}

export async function runBench(options: BenchOptions): Promise<void> {
  const { margin, matchLength, csv, report } = options;
  if (options.rules === "salvo")
    throw new UsageError("A salvo's size depends on an opponent, and bench has none. Use tournament.");
  if (csv === true && (options.json || options.checkpoint))
    throw new UsageError("With --json or --checkpoint, give --csv a file name.");
  const { plan, ...setup } = await setUp(
    options,
    options.bot ? "density" : "random,hunt-target,parity,density,expert",
    1,
  );
  const games = options.games ?? (margin === undefined ? DEFAULT_GAMES : DEFAULT_GAMES_WITH_MARGIN);
  checkRecordable(plan.record, games);
  const layouts = await layoutsFrom(options.layouts, plan.rules);
  const contest = new BenchContest({ ...plan, games, matchLength, layouts, rows: csv !== undefined });
  const names = plan.entrants.map(({ name }) => name);
  const openCsv = csv
    ? (keptBytes: number) => new GameRows(csv, names, { keptBytes, bom: options.bom })
    : undefined;

  await runContest({ ...setup, contest, openCsv }, options, async (tally, facts) => {
    const summary = summariseBench(contest, tally);
    const settings = {
      Rules: describeRules(plan.rules),
      Games: `${count(tally.games)} each${matchLength > 1 ? `, in matches of ${count(matchLength)}` : ""}`,
      Layouts:
        typeof layouts === "string"
          ? layouts
          : `${plural(layouts.length, "board")} from ${options.layouts}, in turn`,
      Seed: plan.seed,
    };
    if (tally.crowded > 0)
      note(
        `The fleet is crowded, so a search made ${plural(tally.crowded, "layout")}, which is not a uniform draw.`,
      );

    if (options.json) printJson({ ...facts, matchLength, layouts: options.layouts, ...summary });
    else if (csv !== true) {
      for (const [name, value] of Object.entries(settings)) print(printable(`${name}: ${value}`));
      print(formatTable(benchTable(summary)));
      const { strategies, sequential } = summary;
      const lines = [
        ...comparisonLines(summary),
        ...cautionLines(summary, matchLength),
        ...sequentialLines(sequential, `${margin} shots`, strategies),
        ...faultLines(strategies),
      ];
      for (const line of lines) print(printable(line));
    }
    if (report)
      writeResult(report, (await import("./report.ts")).benchReport(contest.plan, settings, summary, tally));
  });
}
