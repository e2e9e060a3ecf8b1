import { BUILT_INS } from "@flotilla/ai";
import { type BenchPlan, type BenchResult, type BenchTally, benchPlan, runBench } from "@flotilla/arena";
import { benchReport } from "@flotilla/arena/report";
import { UsageError } from "@flotilla/command";
import { plural } from "@flotilla/report/text";
import { type ContestOptions, holdContest, setUp } from "./contest.ts";
import { layoutSource, readBoards } from "./layouts.ts";
import { checkRecordable } from "./records.ts";
import { showContest } from "./show.ts";

interface BenchOptions extends ContestOptions {
  readonly games?: number;
  readonly layouts: string;
  readonly matchLength: number;
}

function layoutWords({ layouts, hider }: BenchPlan, given: string): string {
  if (hider) return `placed by ${given}`;
  return typeof layouts === "string" ? layouts : `${plural(layouts.length, "board")} from ${given}, in turn`;
}

function show(plan: BenchPlan, result: BenchResult, tally: BenchTally, options: BenchOptions): Promise<void> {
  const bots = plan.entrants.flatMap(({ name, strategy }) => (strategy ? [] : name));
  const report = benchReport(result, layoutWords(plan, options.layouts), bots);
  return showContest(
    {
      json: { ...result, layouts: options.layouts },
      report,
      hasResult: result.strategies.some(({ finished }) => finished > 0),
      tables: [report.table],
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

  const source = layoutSource(options.layouts, options);
  const setup = await setUp(options, options.bot ? "density" : Object.keys(BUILT_INS).join(), 1, source);
  const style = "style" in source ? source.style : undefined;
  const layouts =
    "boards" in source ? await readBoards(source.boards, options.layouts, setup.plan.rules) : style;
  const plan = benchPlan(setup.plan, {
    ...options,
    layouts,
    hider: setup.hider,
    rows: options.csv !== undefined,
  });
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
