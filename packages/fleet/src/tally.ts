import { sum } from "d3-array";
import { type BySide, bySide, type Ending, SIDES, type Side } from "./ship.ts";

/**
 * The results of some battles. They are counts, so tallies add up to the same total in any grouping. Exact
 * odds are stored as a tally with `runs` of 1 and probabilities in place of counts.
 */
export interface Tally {
  runs: number;
  stalemates: number;
  draws: number;
  undecided: number;
  /** For each side, how many battles it won with each number of ships left. */
  readonly survivors: BySide<Record<number, number>>;
  /** Rounds fought. This and `losses` are counted only under a rule that has rounds. */
  rounds: number;
  /** For each side, the ships destroyed from each line of its roster. */
  readonly losses: BySide<number[]>;
}

export function emptyTally(runs = 0): Tally {
  return {
    runs,
    stalemates: 0,
    draws: 0,
    undecided: 0,
    survivors: bySide(() => ({})),
    rounds: 0,
    losses: bySide(() => []),
  };
}

const COUNT_KEYS = { stalemate: "stalemates", draw: "draws", undecided: "undecided" } as const;

/** Records battles with this ending. `shipsLeft` counts the winner's ships, and is ignored if nobody won. */
export function addEnding(tally: Tally, ending: Ending, shipsLeft: number, battles = 1): void {
  if (ending === "rebel" || ending === "imperial") addWins(tally, ending, shipsLeft, battles);
  else tally[COUNT_KEYS[ending]] += battles;
}

export function addLosses(tally: Tally, side: Side, line: number, ships: number): void {
  tally.losses[side][line] = (tally.losses[side][line] ?? 0) + ships;
}

export function addWins(tally: Tally, side: Side, shipsLeft: number, wins: number): void {
  if (wins > 0) tally.survivors[side][shipsLeft] = (tally.survivors[side][shipsLeft] ?? 0) + wins;
}

export function addTally(total: Tally, part: Tally, weight = 1): void {
  for (const key of ["runs", "stalemates", "draws", "undecided", "rounds"] as const)
    total[key] += weight * part[key];
  for (const side of SIDES) {
    for (const [shipsLeft, wins] of Object.entries(part.survivors[side]))
      addWins(total, side, Number(shipsLeft), weight * wins);
    // This runs for every roster line in every block, where calling `addLosses` is too slow.
    const [totals, losses] = [total.losses[side], part.losses[side]];
    for (let line = 0; line < losses.length; line++)
      totals[line] = (totals[line] ?? 0) + weight * (losses[line] ?? 0);
  }
}

export function battlesEnding(tally: Tally, ending: Ending): number {
  if (ending !== "rebel" && ending !== "imperial") return tally[COUNT_KEYS[ending]];
  return sum(Object.values(tally.survivors[ending]));
}
