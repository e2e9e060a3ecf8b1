import { sum } from "d3-array";
import { byEnding, type Chances, clampProbability } from "./chances.ts";
import { type BySide, bySide, countOf, type Ending, type Rosters } from "./ship.ts";
import { battlesEnding, type Tally } from "./tally.ts";

/** A battle's mean length and losses. Only a rule that has rounds reports them. */
export interface BattleCost {
  readonly meanRounds: number;
  /** For each line of a side's roster, the mean number of its ships that are destroyed. */
  readonly losses: BySide<readonly { readonly name: string; readonly mean: number }[]>;
  /** The mean total cost of the ships that a side loses. Null unless all of its ships have costs. */
  readonly costLost: BySide<number | null>;
}

export interface Odds extends Chances, Partial<BattleCost> {
  /** The mean number of ships that each side has left. A battle that it doesn't win counts as 0. */
  readonly meanSurvivors: BySide<number>;
  /** For each side, the chance that it wins with each number of ships left. Impossible numbers are left out. */
  readonly survivors: BySide<Readonly<Record<number, number>>>;
}

export function meanSurvivorsOf({ survivors, runs }: Tally): BySide<number> {
  return bySide((side) => sum(Object.entries(survivors[side]), ([left, won]) => Number(left) * (won / runs)));
}

export function battleCostOf({ runs, rounds, losses }: Tally, rosters: Rosters): BattleCost {
  const lines = bySide((side) =>
    rosters[side]
      .map((ship, line) => ({ ship, mean: (losses[side][line] ?? 0) / (runs || 1) }))
      .filter(({ ship }) => countOf(ship) > 0),
  );
  return {
    meanRounds: rounds / (runs || 1),
    losses: bySide((side) => lines[side].map(({ ship, mean }) => ({ name: ship.name, mean }))),
    costLost: bySide((side) =>
      lines[side].some(({ ship }) => ship.cost === undefined)
        ? null
        : sum(lines[side], ({ ship, mean }) => mean * (ship.cost ?? 0)),
    ),
  };
}

export function oddsFromTally(tally: Tally, endings: readonly Ending[]): Odds {
  const shareOf = (ending: Ending): number => battlesEnding(tally, ending) / tally.runs;
  const allBut = (ending: Ending): number => sum(endings, (other) => (other === ending ? 0 : shareOf(other)));
  return {
    ...byEnding(endings, (ending) => clampProbability(shareOf(ending), allBut(ending))),
    meanSurvivors: meanSurvivorsOf(tally),
    survivors: bySide((side) =>
      Object.fromEntries(
        Object.entries(tally.survivors[side]).map(([left, won]) => [left, won / tally.runs]),
      ),
    ),
  };
}
