import { buildChain, type Chain, STALEMATE } from "../chain.ts";
import { TooMuchWork } from "../fleet-error.ts";
import { enemyOf, type Rosters } from "../ship.ts";

const MAX_CHAIN_ENTRIES = 8_000_000;
/** Transitions times scores, each one multiplication. This is about a minute. */
const MAX_STEPS = 1.2e10;
/** Fetching and storing a state's score costs as much as this many of them. */
const STEPS_A_STATE = 10;
/** States times scores held at once. */
const MAX_MASSES = 10_000_000;

/** Where one state leads against a random enemy ship. */
export interface Transitions {
  readonly targets: readonly number[];
  readonly chances: readonly number[];
  readonly stalemate: number;
}

export function exactChain(rosters: Rosters, duels: number): Chain {
  const chain = buildChain(rosters, { duels, maxEntries: MAX_CHAIN_ENTRIES });
  if (!chain)
    throw new TooMuchWork("These rosters have too many ways to wear a ship down for an exact answer.");
  return chain;
}

/** Merges the duels that end alike. Refuses if a pass over every score at this team size would be too long. */
export function mergeTransitions({ states, shares, next }: Chain, ships: number): Transitions[] {
  const chanceOf = new Float64Array(states.length);
  const merged = states.map(({ side }, state) => {
    const enemies = shares[enemyOf(side)];
    const row = next[state];
    const targets: number[] = [];
    let stalemate = 0;
    for (let entry = 0; entry < row.length; entry++) {
      const chance = enemies[entry >> 1] / 2;
      if (row[entry] === STALEMATE) stalemate += chance;
      else {
        if (chanceOf[row[entry]] === 0) targets.push(row[entry]);
        chanceOf[row[entry]] += chance;
      }
    }
    const chances = targets.map((target) => chanceOf[target]);
    for (const target of targets) chanceOf[target] = 0;
    return { targets, chances, stalemate };
  });

  const count = merged.reduce((sum, { targets }) => sum + targets.length + STEPS_A_STATE, 0);
  const largest = Math.floor(Math.min(Math.sqrt(MAX_STEPS / count), MAX_MASSES / states.length));
  if (ships > largest)
    throw new TooMuchWork(`With these rosters, exact answers stop at ${largest} ships a side.`);
  return merged;
}

/** The Rebel kills that an undecided battle can show after so many duels, first and last. */
export function liveScores(duels: number, ships: number): [number, number] {
  return [Math.max(0, duels - ships + 1), Math.min(duels, ships - 1)];
}

/** The share of a pass over every score that this many of its duels make, from either end. */
export function shareDone(duels: number, ships: number): number {
  return duels < ships ? (duels / ships) ** 2 / 2 : 1 - (2 - duels / ships) ** 2 / 2;
}
