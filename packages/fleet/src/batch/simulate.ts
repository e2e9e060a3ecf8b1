import { Random } from "@flotilla/random";
import { checkMatchup, type Matchup, teamSizes } from "../teams.ts";
import { queueBattles } from "./queue-battles.ts";
import { tableBattles } from "./table-battles.ts";
import type { Tally } from "./tally.ts";

const SHIPS_A_BLOCK = 2 ** 21;

export interface BatchBlock {
  readonly index: number;
  readonly size: number;
}

/** How many battles make a block. Blocks are about equal work, whatever the size of the teams. */
export function runsPerBlock(matchup: Matchup): number {
  const { rebel, imperial } = teamSizes(matchup);
  return Math.max(1, Math.floor(SHIPS_A_BLOCK / (rebel + imperial)));
}

/** Returns a function that fights one block of battles. Its tally depends only on the seed and the block. */
export function batchSimulator(matchup: Matchup, seed: string): (block: BatchBlock) => Tally {
  checkMatchup(matchup);
  const table = matchup.ships === "in-order" ? undefined : tableBattles(matchup.rosters, matchup.ships);
  return ({ index, size }) => {
    const random = new Random(seed, "block", index);
    return table ? table(size, random) : queueBattles(matchup, size, random);
  };
}
