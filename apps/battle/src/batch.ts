import { inlineRunner, proportionInterval } from "@flotilla/batch";
import { threadRunner } from "@flotilla/batch/threads";
import {
  bar,
  count,
  formatTable,
  interruptible,
  note,
  percent,
  percentRange,
  plural,
  seedOrFresh,
  showProgress,
  type Table,
} from "@flotilla/command";
import {
  batchSimulator,
  bySide,
  type Matchup,
  runSample,
  type Sample,
  SIDES,
  teamSizes,
  type Winner,
  widestInterval,
} from "@flotilla/fleet";
import { fleetReport } from "./report.ts";
import { deliver, type ResultOptions } from "./results.ts";
import { chooseMatchup, type LoadedRosters, type TeamOptions } from "./rosters.ts";
import { describeTeams, SIDE_NAMES, survivorTable, WINNERS } from "./wording.ts";

interface BatchOptions extends TeamOptions, ResultOptions {
  readonly runs?: number;
  /** The widest that an interval may be, from end to end. */
  readonly precision?: number;
  readonly seed?: string;
  readonly threads: number;
}

function sample(
  matchup: Matchup,
  seed: string,
  { runs, precision, threads }: BatchOptions,
  signal: AbortSignal,
): Promise<Sample> {
  const progress = showProgress("battles");
  return runSample(
    matchup,
    { seed, runs, precision },
    {
      threads,
      signal,
      onProgress: progress.update,
      openRunner: ({ isSmall }) =>
        threads === 1 || isSmall
          ? inlineRunner({ run: batchSimulator(matchup, seed) })
          : threadRunner(new URL("./battle-worker.js", import.meta.url), { matchup, seed }, threads),
    },
  ).finally(progress.stop);
}

function winTable(result: Sample): Table {
  const { wins, intervals, runs } = result;
  const decimals = Math.max(2, Math.ceil(-Math.log10(widestInterval(result))) - 1);
  return {
    head: ["Winner", "Battles", "Share", "95% interval", ""],
    best: WINNERS.findIndex((winner) => wins[winner] > runs / 2),
    key: "A 95% interval is made so that, over many runs, 95 in 100 hold the true chance.",
    rows: WINNERS.map((winner) => {
      const share = wins[winner] / (runs || 1);
      return [
        SIDE_NAMES[winner],
        count(wins[winner]),
        percent(share, decimals),
        percentRange(intervals[winner], decimals),
        bar(share),
      ];
    }),
  };
}

/** Many battles, with win rates and their errors. Ctrl-C reports the ones done so far. */
export async function runBatch(loaded: LoadedRosters, options: BatchOptions): Promise<void> {
  const matchup = await chooseMatchup(loaded.rosters, options, process.stderr);
  const seed = seedOrFresh(options.seed);
  await interruptible(async (signal) => {
    const result = await sample(matchup, seed, options, signal);
    const { runs, wins, survivors } = result;
    const isImprecise = widestInterval(result) > (options.precision ?? 1);
    const shortfall = signal.aborted
      ? `Interrupted after ${plural(runs, "battle")}.`
      : isImprecise && "--runs ran out before --precision was reached.";
    if (shortfall) note(shortfall);

    const shares = bySide((side) =>
      Object.fromEntries(Object.entries(survivors[side]).map(([left, won]) => [left, won / runs])),
    );

    const row = (winner: Winner, left: number | null, battles: number): (string | number | null)[] => {
      const { low, high } = proportionInterval(battles, runs);
      return [winner, left, battles, battles / (runs || 1), low, high];
    };
    await deliver(
      {
        chosen: { "--ships": options.inOrder ? undefined : matchup.ships, "--seed": seed },
        json: () => result,
        text: () =>
          [
            `${plural(runs, "battle")}, ${describeTeams(matchup)}`,
            ...[winTable(result), survivorTable(shares)].map(formatTable),
          ].join("\n"),
        csv: () => [
          ["winner", "survivors", "battles", "share", "low", "high"],
          ...WINNERS.map((winner) => row(winner, null, wins[winner])),
          ...SIDES.flatMap((side) =>
            Object.entries(survivors[side]).map(([left, won]) => row(side, Number(left), won)),
          ),
        ],
        report: () =>
          fleetReport(loaded, {
            title: "Fleet battles",
            conclusion: `The Rebels won ${percent(wins.rebel / (runs || 1))} of ${plural(runs, "battle")}, and the Empire ${percent(wins.imperial / (runs || 1))}. The Rebels' true chance is ${percentRange(result.intervals.rebel)}, with 95% confidence.`,
            warnings: shortfall ? [shortfall] : [],
            settings: { Teams: describeTeams(matchup), Battles: count(runs), Seed: seed },
            sections: [{ heading: "Who wins", table: winTable(result) }],
            bySize: Math.max(...Object.values(teamSizes(matchup))),
            survivors: shares,
          }),
      },
      options,
    );
  });
}
