import { streamSeed } from "@flotilla/random";
import { maxIndex, minIndex, sum } from "d3-array";
import type { Faction, Ship } from "../ship.ts";
import { withoutFloatError } from "../stats.ts";
import { leastCost } from "../teams.ts";

/** A contender is an outlier if its mean score is at least this far from 0.5. */
export const OUTLIER_GAP = 0.1;
/** A contender "beats" another if its score, less its margin of error, is at least this far above 0.5. */
const CLEAR_LEAD = 0.05;
const MOST_RINGS = 3;
/** A faction's fair cost is sought in steps of 1%, between these percentages of its current costs. */
const PERCENT_RANGE = [20, 500];

/** The search for a fair cost uses smaller samples, with intervals this many times as wide as the matrix's. */
const SEARCH_ROUGHNESS = 2;
/** Scores this close count as equal, so that 0.001% against 0.002% decides nothing. */
const SAME_SCORE = 0.005;

export interface Contender extends Faction {
  /** For a single ship, the faction that can buy it. */
  readonly faction?: string;
}

export type Scorer = (
  ours: readonly Ship[],
  theirs: readonly Ship[],
  seed: string,
  roughness?: number,
) => { score: number; margin: number };

export interface FairCost {
  readonly name: string;
  /** A ship gets `cost`, its new cost. A faction gets `percent`, a percentage of its current costs. */
  readonly cost?: number;
  readonly percent?: number;
  /** Its mean score at that cost, and the half-width of its 95% interval. */
  readonly score: number;
  readonly margin: number;
}

export interface MatrixFindings {
  /** Each contender's mean score against the others. */
  readonly meanScore: readonly number[];
  /** The contenders whose mean score is 60% or more, strongest first. */
  readonly tooStrong: readonly string[];
  /**
   * Dominated contenders: `beatenBy` beats `name`, and does at least as well against every opponent. When
   * ships are compared, the two must be in the same faction.
   */
  readonly neverWorthBuying: readonly { readonly name: string; readonly beatenBy: string }[];
  /** Sets of three in which each beats the next, and the last beats the first. */
  readonly rings: readonly (readonly string[])[];
  /** The fair costs of the outliers. One is left out if no price is clearly fairer than its current one. */
  readonly fairCosts: readonly FairCost[];
}

export interface Scores {
  readonly by: "ship" | "faction";
  readonly budget: number;
  readonly names: readonly string[];
  /** When ships are compared, how many of each the budget buys, and what they cost together. */
  readonly bought?: readonly { readonly count: number; readonly cost: number }[];
  /** `score[i][j]` is the chance that i beats j, plus half the chance that neither wins. */
  readonly score: readonly (readonly number[])[];
  /** The half-width of each score's 95% interval. It is 0 where the score is exact. */
  readonly margin: readonly (readonly number[])[];
}

const leadOf = ({ score, margin }: Scores, winner: number, loser: number): number =>
  score[winner][loser] - margin[winner][loser] - 0.5;

function findRings(table: Scores): string[][] {
  const all = [...table.names.keys()];
  const beatenBy = (winner: number): number[] =>
    all.filter((loser) => leadOf(table, winner, loser) >= CLEAR_LEAD);
  const beaten = all.map(beatenBy);
  const rings = all.flatMap((first) =>
    beaten[first].flatMap((second) =>
      beaten[second].flatMap((third) => {
        const lead = Math.min(
          leadOf(table, first, second),
          leadOf(table, second, third),
          leadOf(table, third, first),
        );
        return first < second && first < third && lead >= CLEAR_LEAD
          ? { members: [first, second, third], lead }
          : [];
      }),
    ),
  );
  return rings
    .sort((a, b) => b.lead - a.lead)
    .slice(0, MOST_RINGS)
    .map(({ members }) => members.map((index) => table.names[index]));
}

function findDominated(
  table: Scores,
  contenders: readonly Contender[],
  strongestFirst: readonly number[],
): MatrixFindings["neverWorthBuying"] {
  const { names, score, margin } = table;
  const dominates = (better: number, worse: number): boolean =>
    contenders[better].faction === contenders[worse].faction &&
    leadOf(table, better, worse) >= CLEAR_LEAD &&
    names.every(
      (_, other) =>
        score[better][other] - margin[better][other] >=
        score[worse][other] + margin[worse][other] - SAME_SCORE,
    );
  return strongestFirst.toReversed().flatMap((worse) => {
    const better = strongestFirst.find((each) => dominates(each, worse));
    return better === undefined ? [] : { name: names[worse], beatenBy: names[better] };
  });
}

/** The prices to try, cheapest first. A ship's prices are round numbers, such as whole or half points. */
function pricesFor({ by, budget }: Scores, { ships }: Faction): { count: number; at(index: number): number } {
  if (by === "faction") {
    const most = Math.min(PERCENT_RANGE[1], Math.floor((100 * budget) / leastCost(ships)));
    return { count: most - PERCENT_RANGE[0] + 1, at: (index) => PERCENT_RANGE[0] + index };
  }
  const { cost = 0 } = ships[0];
  const step = cost < 1 ? 0.1 : cost < 10 || !Number.isInteger(cost) ? 0.5 : 1;
  const first = Math.ceil((cost * PERCENT_RANGE[0]) / 100 / step);
  return {
    count: Math.floor(withoutFloatError(budget / step)) - first + 1,
    at: (index) => withoutFloatError((first + index) * step),
  };
}

/** Finds by bisection the price at which an outlier's mean score is 50%, and then measures it on fresh seeds. */
function findFairCost(
  table: Scores,
  contenders: readonly Faction[],
  outlier: number,
  scoreOf: Scorer,
  seed: string,
): FairCost {
  const { name, ships } = contenders[outlier];
  const [prices, isShip] = [pricesFor(table, contenders[outlier]), table.by === "ship"];
  const measure = (index: number, stream: string, roughness?: number): { score: number; margin: number } => {
    const price = prices.at(index);
    const priced = ships.map((ship) => ({
      ...ship,
      cost: isShip ? price : withoutFloatError(((ship.cost ?? 0) * price) / 100),
    }));
    const results = contenders.flatMap((other, at) =>
      at === outlier ? [] : scoreOf(priced, other.ships, streamSeed(seed, stream, at), roughness),
    );
    return {
      score: sum(results, ({ score }) => score) / results.length,
      margin: Math.hypot(...results.map(({ margin }) => margin)) / results.length,
    };
  };
  const gaps = new Map<number, number>();
  let [low, high] = [0, prices.count - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const gap = measure(middle, "search", SEARCH_ROUGHNESS).score - 0.5;
    gaps.set(middle, Math.abs(gap));
    if (gap > 0) low = middle + 1;
    else high = middle - 1;
  }
  // Prices that buy the same ships score the same, so a tie goes to the price nearest the current one.
  const distance = (index: number): number =>
    Math.abs(prices.at(index) - (isShip ? (ships[0].cost ?? 0) : 100));
  const [[best]] = [...gaps].sort((a, b) => a[1] - b[1] || distance(a[0]) - distance(b[0]));
  return { name, [isShip ? "cost" : "percent"]: prices.at(best), ...measure(best, "fresh") };
}

/** The indexes of the strongest contender and of the weakest, if they are far enough from fair. */
export function outliersOf(meanScore: readonly number[]): number[] {
  return [maxIndex(meanScore), minIndex(meanScore)].filter(
    (index) => Math.abs(meanScore[index] - 0.5) >= OUTLIER_GAP,
  );
}

export function matrixFindings(
  table: Scores,
  contenders: readonly Faction[],
  scoreOf: Scorer,
  seed: string,
): MatrixFindings {
  const meanScore = table.score.map((row, index) => sum(row.toSpliced(index, 1)) / (row.length - 1));
  const strongestFirst = [...meanScore.keys()].sort((a, b) => meanScore[b] - meanScore[a]);
  const fairCosts = outliersOf(meanScore).flatMap((outlier) => {
    if (pricesFor(table, contenders[outlier]).count <= 0) return [];
    const fair = findFairCost(table, contenders, outlier, scoreOf, seed);
    const gain = Math.abs(meanScore[outlier] - 0.5) - Math.abs(fair.score - 0.5);
    return gain > fair.margin + SAME_SCORE ? fair : [];
  });
  return {
    meanScore,
    tooStrong: strongestFirst
      .filter((index) => meanScore[index] >= 0.5 + OUTLIER_GAP)
      .map((index) => table.names[index]),
    // The strongest faction dominates nearly all the others, so only the weak factions are listed.
    neverWorthBuying: findDominated(table, contenders, strongestFirst).filter(
      ({ name }) => table.by === "ship" || meanScore[table.names.indexOf(name)] <= 0.5 - OUTLIER_GAP,
    ),
    rings: findRings(table),
    fairCosts,
  };
}
