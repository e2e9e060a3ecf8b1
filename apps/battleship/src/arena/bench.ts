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
import { benchReport } from "@flotilla/arena/report";
import { describeSystemError, Failure, note, UsageError } from "@flotilla/command";
import type { Layout, Rules } from "@flotilla/engine";
import { count, plural } from "@flotilla/report/text";
import { readBoard } from "../text/board-file.ts";
import { type ContestOptions, holdContest, setUp } from "./contest.ts";
import { checkRecordable } from "./records.ts";
import { showContest } from "./show.ts";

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

function show(
  { layouts }: BenchPlan,
  result: BenchResult,
  tally: BenchTally,
  options: BenchOptions,
): Promise<void> {
  const source =
    typeof layouts === "string"
      ? layouts
      : `${plural(layouts.length, "board")} from ${options.layouts}, in turn`;
  const account = benchReport(result, source);
  return showContest(
    {
      json: { ...result, layouts: options.layouts },
      account,
      hasResult: result.strategies.some(({ finished }) => finished > 0),
      tables: [account.table],
      page: async (whole) => (await import("@flotilla/arena/pages")).benchPage(whole, result, tally),
    },
    options,
  );
}

export async function holdBench(options: BenchOptions): Promise<void> {
  if (options.rules === "salvo" && !options.salvo)
    throw new UsageError(
      "A salvo's size depends on an opponent, and bench has none. Use --salvo N, or tournament.",
    );

  const boards = LAYOUT_STYLES.some((style) => style === options.layouts) ? [] : listBoards(options.layouts);
  const setup = await setUp(options, options.bot ? "density" : Object.keys(BUILT_INS).join(), 1, boards);
  const layouts = await layoutsFrom(options.layouts, setup.plan.rules);
  const plan = benchPlan(setup.plan, { ...options, layouts, rows: options.csv !== undefined });
  checkRecordable(plan.record, plan.games);
  const names = plan.entrants.map(({ name }) => name);

  await holdContest<BenchPlan, BenchResult, BenchTally>({ ...setup, plan }, options, {
    isDuel: false,
    run: runBench,
    show: ({ result, tally }) => show(plan, result, tally, options),
    csv: {
      head: ["game", "strategy", "shots", "fault"],
      rowsOf: ({ rows }) =>
        rows.flatMap(([game, ...results]) =>
          results.map((result, index) => [
            game,
            names[index],
            ...(typeof result === "number" ? [result, null] : [null, result]),
          ]),
        ),
    },
  });
}
