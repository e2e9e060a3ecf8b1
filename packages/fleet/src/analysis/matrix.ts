import { proportionInterval } from "@flotilla/batch";
import { streamSeed } from "@flotilla/random";
import { sum } from "d3-array";
import { FleetError } from "../fleet-error.ts";
import { MAX_SECONDS } from "../progress.ts";
import { ruleOf } from "../rules/index.ts";
import { bySide, type Faction, inService, type Ship } from "../ship.ts";
import { withoutFloatError } from "../stats.ts";
import { affordable, checkCosts, leastCost, type Matchup, type TeamChoice } from "../teams.ts";
import { DEFAULT_SEED, exactIfQuickEnough, type OddsOptions, sampledOdds } from "./estimate.ts";
import {
  type Contender,
  type MatrixFindings,
  matrixFindings,
  type Scorer,
  type Scores,
} from "./matrix-findings.ts";
import { runsForPrecision } from "./sample.ts";

const MAX_CONTENDERS = 200;
/** The default full width of a sampled score's 95% interval, which is ±0.5 percentage points. */
const DEFAULT_PRECISION = 0.01;
/** The least time that each pair of contenders gets for its exact odds, however many pairs there are. */
const QUICK_SECONDS = 0.05;

export interface MatrixQuery extends OddsOptions, Pick<Matchup, "rule" | "rounds"> {
  readonly factions: readonly Faction[];
  /** What each side may spend. */
  readonly budget: number;
  /** By default `faction` if there are several, and otherwise `ship`. */
  readonly by?: "ship" | "faction";
  /** The widest that a sampled score's interval may be, from end to end. */
  readonly precision?: number;
}

export interface Matrix extends Scores, MatrixFindings {
  /** Present only if some score was sampled. */
  readonly seed?: string;
}

/** Makes each ship a contender. Ships that share a name get their faction appended, and perhaps a number. */
function shipsAlone(factions: readonly Faction[]): Contender[] {
  const all = factions.flatMap(({ name, ships }) =>
    inService(ships).map((ship) => ({ ship, faction: name })),
  );
  return all.map((entry) => {
    const namesakes = all.filter(({ ship }) => ship.name === entry.ship.name);
    const inFaction = namesakes.filter(({ faction }) => faction === entry.faction);
    const note = inFaction.length > 1 ? `${entry.faction} ${inFaction.indexOf(entry) + 1}` : entry.faction;
    return {
      name: namesakes.length > 1 ? `${entry.ship.name} (${note})` : entry.ship.name,
      ships: [entry.ship],
      faction: entry.faction,
    };
  });
}

function checkContenders(contenders: readonly Faction[], by: string, budget: number): void {
  if (contenders.length < 2) throw new FleetError(`A matrix by ${by} needs at least two ${by}s.`);
  for (const { name, ships } of contenders) {
    if (inService(ships).length === 0) throw new FleetError(`${name} has no ships.`);
    if (leastCost(ships) > budget)
      throw new FleetError(`A budget of ${budget} buys nothing of ${name}, which costs ${leastCost(ships)}.`);
    checkCosts(ships, budget);
  }
}

function purchaseOf({ cost = 0 }: Ship, budget: number): { count: number; cost: number } {
  const count = affordable(budget, cost);
  return { count, cost: withoutFloatError(count * cost) };
}

/** Returns a function that gives one contender's score against another. */
function scorer(
  { factions, budget, rounds, precision = DEFAULT_PRECISION, ...query }: MatrixQuery,
  pairs: number,
): Scorer {
  const everyShip = factions.flatMap(({ ships }) => ships);
  const rule = ruleOf({ rule: query.rule, rosters: { rebel: everyShip, imperial: [] } });
  // A side with one kind of ship always buys the same team. Passing it as a fixed team allows exact odds.
  const teamOf = (ships: readonly Ship[]): { roster: readonly Ship[]; draw: TeamChoice } => {
    const [only, ...others] = inService(ships);
    if (others.length > 0) return { roster: ships, draw: "budget" };
    return { roster: [{ ...only, count: affordable(budget, only.cost as number) }], draw: "in-order" };
  };
  const asImperial: Scorer = (ours, theirs, seed, roughness = 1) => {
    const teams = { imperial: teamOf(ours), rebel: teamOf(theirs) };
    const matchup = {
      rosters: bySide((side) => teams[side].roster),
      ships: bySide((side) => teams[side].draw),
      budget,
      rule: rule.name,
      rounds,
    };
    const { imperial, rebel, sampled } =
      exactIfQuickEnough(matchup, { maxSeconds: Math.max(QUICK_SECONDS, MAX_SECONDS / pairs) }) ??
      sampledOdds(matchup, {
        seed,
        maxSeconds: Number.POSITIVE_INFINITY,
        mostRuns: runsForPrecision(precision * roughness),
      });
    const score = (1 + imperial - rebel) / 2;
    // Wilson's interval assumes only wins and losses. Ties lower the variance, so it is conservative here.
    const { low, high } = sampled
      ? proportionInterval(score * sampled.runs, sampled.runs)
      : { low: score, high: score };
    return { score, margin: Math.max(high - score, score - low) };
  };
  if (rule.isSymmetric) return asImperial;
  return (ours, theirs, seed, roughness = 1) => {
    // The mean of two samples is more precise than either, so each can be rougher.
    const first = asImperial(ours, theirs, seed, Math.SQRT2 * roughness);
    const second = asImperial(theirs, ours, streamSeed(seed, "swapped"), Math.SQRT2 * roughness);
    return {
      score: (first.score + 1 - second.score) / 2,
      margin: Math.hypot(first.margin, second.margin) / 2,
    };
  };
}

/** Scores each ship, or each faction, against every other, with both sides spending the same budget. */
export function costMatrix(query: MatrixQuery): Matrix {
  const {
    factions,
    budget,
    by = factions.length > 1 ? "faction" : "ship",
    seed = DEFAULT_SEED,
    onProgress,
  } = query;
  if (!(budget > 0)) throw new FleetError(`The budget must be above 0, not ${budget}.`);
  const size = by === "faction" ? factions.length : sum(factions, ({ ships }) => inService(ships).length);
  if (size > MAX_CONTENDERS)
    throw new FleetError(`A matrix has at most ${MAX_CONTENDERS} ${by}s, not ${size}.`);
  const contenders = by === "faction" ? factions : shipsAlone(factions);
  checkContenders(contenders, by, budget);

  const pairs = (size * (size - 1)) / 2;
  const scoreOf = scorer(query, pairs);
  const [score, margin] = [0.5, 0].map((value) => contenders.map(() => contenders.map(() => value)));
  let done = 0;
  for (const [row, ours] of contenders.entries()) {
    for (let column = row + 1; column < size; column++) {
      onProgress?.(done++ / (pairs + size));
      const result = scoreOf(ours.ships, contenders[column].ships, streamSeed(seed, row, column));
      [score[row][column], score[column][row]] = [result.score, 1 - result.score];
      [margin[row][column], margin[column][row]] = [result.margin, result.margin];
    }
  }
  const bought = by === "ship" ? contenders.map(({ ships }) => purchaseOf(ships[0], budget)) : undefined;
  const table = { by, budget, names: contenders.map(({ name }) => name), bought, score, margin };
  const findings = matrixFindings(table, contenders, scoreOf, seed);
  const isSampled =
    margin.flat().some((width) => width > 0) || findings.fairCosts.some((fair) => fair.margin > 0);
  return { ...table, ...findings, ...(isSampled && { seed }) };
}
