import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { BUILT_INS } from "@flotilla/ai";
import {
  type BenchPlan,
  type BenchResult,
  type BenchTally,
  benchPlan,
  LAYOUT_STYLES,
  runBench,
} from "@flotilla/arena";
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
import {
  benchTable,
  cautionLines,
  comparisonLines,
  faultLines,
  sequentialLines,
} from "@flotilla/report/arena";
import { readBoard } from "../text/board-file.ts";
import { type ContestOptions, holdContest, setUp } from "./contest.ts";
import { GameRows } from "./game-rows.ts";
import { checkRecordable } from "./records.ts";

const MAX_LAYOUT_FILES = 20_000;

interface BenchOptions extends ContestOptions {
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

async function show(
  plan: BenchPlan,
  result: BenchResult,
  tally: BenchTally,
  options: BenchOptions,
): Promise<void> {
  const { games, matchLength, crowded, strategies, sequential } = result;
  const settings = {
    Rules: describeRules(plan.rules),
    Games: `${count(games)} each${matchLength > 1 ? `, in matches of ${count(matchLength)}` : ""}`,
    Layouts:
      typeof plan.layouts === "string"
        ? plan.layouts
        : `${plural(plan.layouts.length, "board")} from ${options.layouts}, in turn`,
    Seed: plan.seed,
  };
  if (crowded > 0)
    note(`The fleet is crowded, so a search made ${plural(crowded, "layout")}, which is not a uniform draw.`);
  if (options.json) printJson({ ...result, layouts: options.layouts });
  else if (options.csv !== true) {
    for (const [name, value] of Object.entries(settings)) print(printable(`${name}: ${value}`));
    print(formatTable(benchTable(result)));
    const lines = [
      ...comparisonLines(result),
      ...cautionLines(result),
      ...sequentialLines(sequential, `${plan.margin} shots`, strategies),
      ...faultLines(strategies),
    ];
    for (const line of lines) print(printable(line));
  }
  if (options.report)
    writeResult(
      options.report,
      (await import("@flotilla/report/arena-page")).benchReport(settings, result, tally),
    );
}

export async function holdBench(options: BenchOptions): Promise<void> {
  const { csv, bom } = options;
  if (options.rules === "salvo" && !options.salvo)
    throw new UsageError(
      "A salvo's size depends on an opponent, and bench has none. Use --salvo N, or tournament.",
    );
  if (csv === true && (options.json || options.checkpoint))
    throw new UsageError("With --json or --checkpoint, give --csv a file name.");
  const setup = await setUp(options, options.bot ? "density" : Object.keys(BUILT_INS).join(), 1);
  const layouts = await layoutsFrom(options.layouts, setup.plan.rules);
  const plan = benchPlan(setup.plan, { ...options, layouts, rows: csv !== undefined });
  checkRecordable(plan.record, plan.games);
  const names = plan.entrants.map(({ name }) => name);

  await holdContest<BenchResult, BenchTally>({ ...setup, plan }, options, {
    run: (venue) => runBench(plan, venue),
    show: ({ result, tally }) => show(plan, result, tally, options),
    openCsv: csv ? (keptBytes) => new GameRows(csv, names, { keptBytes, bom }) : undefined,
  });
}
