import { type BySide, SIDES, type Side } from "./ship.ts";

/** The results of some battles. It holds only counts, so tallies add up the same in any grouping. */
export interface Tally {
  runs: number;
  stalemates: number;
  /** For each side, how many battles it won with each number of ships left. */
  readonly survivors: BySide<Record<number, number>>;
}

export function emptyTally(): Tally {
  return { runs: 0, stalemates: 0, survivors: { rebel: {}, imperial: {} } };
}

export function addWins(tally: Tally, side: Side, shipsLeft: number, wins: number): void {
  if (wins > 0) tally.survivors[side][shipsLeft] = (tally.survivors[side][shipsLeft] ?? 0) + wins;
}

export function addTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  total.stalemates += part.stalemates;
  for (const side of SIDES) {
    for (const [shipsLeft, wins] of Object.entries(part.survivors[side]))
      addWins(total, side, Number(shipsLeft), wins);
  }
}

export function winsOf(tally: Tally, side: Side): number {
  return Object.values(tally.survivors[side]).reduce((sum, wins) => sum + wins, 0);
}
