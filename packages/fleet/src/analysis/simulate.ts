import { blocksOf } from "@flotilla/batch";
import { Random } from "@flotilla/random";
import { FleetError } from "../fleet-error.ts";
import { batchFor } from "../rules/batch.ts";
import { ruleOf } from "../rules/index.ts";
import { addTally, emptyTally, type Tally } from "../tally.ts";
import { type Matchup, teamSizes } from "../teams.ts";

const SHIPS_PER_BLOCK = 2 ** 21;
/** A rule with rounds gets this many times fewer battles in a block, since each ship fires many times. */
const COST_OF_ROUNDS = 16;

export interface BatchBlock {
  readonly index: number;
  readonly size: number;
}

/** How many battles make a block. Blocks are about equal work, whatever the size of the teams. */
export function runsPerBlock(matchup: Matchup): number {
  const { rebel, imperial } = teamSizes(matchup);
  return Math.max(
    1,
    Math.floor(SHIPS_PER_BLOCK / (rebel + imperial) / (ruleOf(matchup).hasRounds ? COST_OF_ROUNDS : 1)),
  );
}

/** Returns a function that fights one block of battles. Its tally depends only on the seed and the block. */
export function batchSimulator(matchup: Matchup, seed: string): (block: BatchBlock) => Tally {
  const fight = batchFor(matchup);
  return ({ index, size }) => fight(size, new Random(seed, "block", index));
}

/** Fights `runs` battles on this thread. The counts match those of `battle --runs` with the same seed. */
export function simulateBattles(matchup: Matchup, runs: number, seed: string): Tally {
  if (!Number.isSafeInteger(runs) || runs < 0)
    throw new FleetError(`The runs must be a whole number, not ${runs}.`);
  const [simulate, blockSize, total] = [batchSimulator(matchup, seed), runsPerBlock(matchup), emptyTally()];
  for (const block of blocksOf(runs, blockSize)) addTally(total, simulate(block));
  return total;
}
