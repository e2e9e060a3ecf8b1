import type { Interval, RunOptions } from "@flotilla/batch";
import { type Estimate, estimateMean, riskOfEach } from "@flotilla/batch/mean";
import { sum } from "d3-array";
import type { Played, RunFacts } from "../contest.ts";
import { countFaults, type FaultLog } from "../entrants/fault.ts";
import { withdrawnField } from "../entrants/withdrawn.ts";
import { type SequentialResult, sequentialResult } from "../sequential-result.ts";
import { BenchContest, type BenchPlan, type BenchTask } from "./contest.ts";
import { type BenchTally, pairsOf, type ShooterTally } from "./tally.ts";

const PERCENTILES = [5, 25, 75, 95, 99] as const;

/** One strategy's results. The `Estimate` is of the shots to sink the fleet, in finished games only. */
export interface StrategySummary extends Estimate {
  readonly name: string;
  readonly games: number;
  readonly finished: number;
  /** Mean shots over all games, where a forfeit counts as firing at every square. It decides the ranks. */
  readonly score: number | null;
  readonly scoreInterval: Interval | null;
  /** Present only if the rules fix the size of a salvo. */
  readonly meanTurns?: number | null;
  readonly median: number | null;
  readonly percentiles: Readonly<Record<(typeof PERCENTILES)[number], number | null>>;
  readonly worst: ShooterTally["worst"];
  readonly faults: number;
  readonly faultsByKind: FaultLog;
  /** Why the bot was withdrawn, if it failed the trial game that comes before the run. */
  readonly withdrawn?: string;
  readonly histogram: Readonly<Record<number, number>>;
  readonly timing: {
    readonly msPerGame: number | null;
    readonly msPerMove: number | null;
    readonly cpuMsPerMove: number | null;
  };
}

/** The first strategy's score minus the second's, on the same layouts. */
export interface Comparison {
  readonly first: string;
  readonly second: string;
  readonly games: number;
  readonly difference: number | null;
  readonly stderr: number | null;
  /** Widened so that, with 95% confidence, all the run's comparisons are right at once (Bonferroni). */
  readonly interval: Interval | null;
  /** The name of the strategy with the lower score, or null if the gap could be noise. */
  readonly better: string | null;
}

export interface BenchResult extends RunFacts {
  /** The layout style's name, or a description of the layouts that were given. */
  readonly layouts: string;
  /** How many layouts were not drawn uniformly: all of them if they are `packed`, and otherwise none. */
  readonly crowded: number;
  readonly strategies: readonly StrategySummary[];
  readonly comparisons: readonly Comparison[];
  readonly sequential?: SequentialResult;
}

/** The number of shots in the nth quickest game, counting from 1. */
function shotsAtRank(histogram: readonly number[], rank: number): number {
  let seen = 0;
  return histogram.findIndex((games) => {
    seen += games;
    return seen >= rank;
  });
}

function summariseShooter(
  name: string,
  games: number,
  tally: ShooterTally,
  salvoSize?: number,
): StrategySummary {
  const { shots, histogram, worst, faults, milliseconds, cpu } = tally;
  const finished = shots.trials;
  const scored = estimateMean(tally.scores);
  const ifFinished = (value: number): number | null => (finished > 0 ? value : null);
  const middle = [Math.floor, Math.ceil].map((round) => shotsAtRank(histogram, round((finished + 1) / 2)));
  const percentiles = PERCENTILES.map((percent) => [
    percent,
    ifFinished(shotsAtRank(histogram, (finished * percent) / 100)),
  ]);
  return {
    name,
    games,
    finished,
    score: scored.mean,
    scoreInterval: scored.interval,
    ...estimateMean(shots),
    ...(salvoSize && {
      meanTurns: ifFinished(
        sum(histogram, (count, fired) => count * Math.ceil(fired / salvoSize)) / finished,
      ),
    }),
    median: ifFinished((middle[0] + middle[1]) / 2),
    percentiles: Object.fromEntries(percentiles),
    worst,
    faults: countFaults(faults),
    faultsByKind: faults,
    histogram: Object.fromEntries([...histogram.entries()].filter(([, count]) => count > 0)),
    timing: {
      msPerGame: ifFinished(milliseconds / finished),
      msPerMove: ifFinished(milliseconds / shots.sum),
      cpuMsPerMove: cpu.moves > 0 ? cpu.milliseconds / cpu.moves : null,
    },
  };
}

function summarise(contest: BenchContest, tally: BenchTally): Omit<BenchResult, keyof RunFacts> {
  const { entrants, margin, layouts, hider, rules, withdrawn } = contest.plan;
  const names = entrants.map(({ name }) => name);
  const risk = riskOfEach(tally.differences.length);
  const comparisons = pairsOf(names.length).map(([a, b], index): Comparison => {
    const { mean, stderr, interval: usual } = estimateMean(tally.differences[index], risk);
    // The usual t interval assumes a fixed number of games, but a run with a margin can stop early.
    const interval = margin === undefined || !usual ? usual : contest.gapSoFar(tally);
    const better = interval && interval.high < 0 ? names[a] : interval && interval.low > 0 ? names[b] : null;
    return {
      first: names[a],
      second: names[b],
      games: tally.differences[index].trials,
      difference: mean,
      stderr,
      interval,
      better,
    };
  });
  return {
    layouts: hider ? "hider" : typeof layouts === "string" ? layouts : "given",
    crowded: layouts === "packed" ? tally.games : 0,
    strategies: tally.shooters.map((shooter, index) => ({
      ...summariseShooter(names[index], tally.games, shooter, rules.salvoSize),
      ...withdrawnField(withdrawn?.[index]),
    })),
    comparisons,
    ...(margin !== undefined && {
      sequential: sequentialResult(margin, contest.verdict(tally), {
        above: names[1],
        below: names[0],
      }),
    }),
  };
}

export async function runBench(
  plan: BenchPlan,
  runOptions: RunOptions<BenchTask, BenchTally>,
): Promise<Played<BenchResult, BenchTally>> {
  const contest = new BenchContest(plan);
  return contest.play(runOptions, plan.matchLength, (tally) => summarise(contest, tally));
}
