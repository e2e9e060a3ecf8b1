import { TooMuchWork } from "../../fleet-error.ts";
import type { WorkLimit } from "../../progress.ts";
import { type BySide, bySide, enemyOf, type Rosters, SIDES, type Side, type Winner } from "../../ship.ts";
import { addWins, emptyTally, type Tally } from "../../tally.ts";
import { MarkovChain } from "./chain.ts";
import { ScoreTable } from "./score-table.ts";

const MAX_ODDS_SHIPS = 1000;

/** Roughly the fraction of the work done after `duels` duels. The middle duels have the most scores. */
export function shareDone(duels: number, mostDuels: number): number {
  const along = duels / mostDuels;
  return along < 0.5 ? 2 * along ** 2 : 1 - 2 * (1 - along) ** 2;
}

/**
 * Works out the odds of random teams, for every size up to the largest at once. That is possible because a
 * battle between small teams is the beginning of one between larger teams.
 */
export class RandomOdds {
  /**
   * For each winner, the chance that a duel is fought at a given count of kills and has that winner. The
   * index is `rebelKills * largest.rebel + imperialKills`.
   */
  readonly #duels: Record<Winner, Float64Array>;

  constructor(
    rosters: Rosters,
    readonly largest: BySide<number>,
    { maxSeconds, onProgress }: WorkLimit,
  ) {
    if (Math.max(largest.rebel, largest.imperial) > MAX_ODDS_SHIPS)
      throw new TooMuchWork(`Exact odds stop at ${MAX_ODDS_SHIPS} ships a side.`);
    const mostDuels = largest.rebel + largest.imperial - 1;
    const chain = new MarkovChain(rosters, mostDuels, maxSeconds);
    const table = new ScoreTable(chain, largest);
    const grid = (): Float64Array => new Float64Array(largest.rebel * largest.imperial);
    this.#duels = { ...bySide(grid), stalemate: grid() };

    // The battle starts as if the first Rebel ship had just won a duel. When a Rebel won the last duel, the
    // table's score is the Rebels' kills minus 1. They have no kills yet, so the starting score is -1.
    const openings = chain.kinds.rebel.map((kind) => ({ state: chain.freshState("rebel", kind), ...kind }));
    for (const { state, chance } of openings)
      table.set("rebel", state, -1, table.get("rebel", state, -1) + chance);
    for (let duels = 0; duels < mostDuels; duels++) {
      onProgress?.(shareDone(duels, mostDuels));
      table.advance(duels);
      for (const { state } of openings) table.set("rebel", state, -1, 0);
      const [first, last] = table.liveScores(duels);
      for (const winner of [...SIDES, "stalemate"] as const) {
        for (let score = first; score <= last; score++)
          this.#duels[winner][score * largest.rebel + duels - score] = table.total(winner, score);
      }
    }
  }

  at(sizes: BySide<number>): Tally {
    const tally = emptyTally(1);
    for (const side of SIDES) {
      for (let losses = 0; losses < sizes[side]; losses++) {
        const chance = this.#winsDuel(side, sizes[enemyOf(side)] - 1, losses);
        addWins(tally, side, sizes[side] - losses, chance);
      }
    }
    for (let kills = 0; kills < sizes.imperial; kills++) {
      const row = kills * this.largest.rebel;
      for (let losses = 0; losses < sizes.rebel; losses++)
        tally.stalemates += this.#duels.stalemate[row + losses];
    }
    return tally;
  }

  #winsDuel(side: Side, kills: number, losses: number): number {
    const [rebelKills, imperialKills] = side === "rebel" ? [kills, losses] : [losses, kills];
    return this.#duels[side][rebelKills * this.largest.rebel + imperialKills];
  }
}
