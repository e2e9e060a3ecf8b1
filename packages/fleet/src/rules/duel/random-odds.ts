import { TooMuchWork } from "../../fleet-error.ts";
import { noSurvivors, type Odds, summarise } from "../../odds.ts";
import { type ProgressOptions, shareDone } from "../../progress.ts";
import { type BySide, bySide, enemyOf, type Rosters, SIDES, type Side, type Winner } from "../../ship.ts";
import { MarkovChain } from "./chain.ts";
import { ScoreTable } from "./score-table.ts";

const MAX_ODDS_SHIPS = 1000;

/** The odds for random teams of any sizes up to the largest, from one pass: a short battle is the start of any longer one. */
export class RandomOdds {
  /** By how a duel ends, and by the Rebels' kills and then the Empire's before it: the chance of that duel. */
  readonly #duels: Record<Winner, Float64Array>;

  constructor(
    rosters: Rosters,
    readonly largest: BySide<number>,
    { onProgress }: ProgressOptions = {},
  ) {
    if (Math.max(largest.rebel, largest.imperial) > MAX_ODDS_SHIPS)
      throw new TooMuchWork(`Exact odds stop at ${MAX_ODDS_SHIPS} ships a side.`);
    const mostDuels = largest.rebel + largest.imperial - 1;
    const chain = new MarkovChain(rosters, mostDuels);
    const table = new ScoreTable(chain, largest);
    const grid = (): Float64Array => new Float64Array(largest.rebel * largest.imperial);
    this.#duels = { ...bySide(grid), stalemate: grid() };

    // The first Rebel holds the field with no kill, so its score without its latest is -1.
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

  at(sizes: BySide<number>): Odds {
    const survivors = noSurvivors();
    for (const side of SIDES) {
      for (let losses = 0; losses < sizes[side]; losses++) {
        const chance = this.#winsDuel(side, sizes[enemyOf(side)] - 1, losses);
        if (chance > 0) survivors[side][sizes[side] - losses] = chance;
      }
    }
    let stalemate = 0;
    for (let kills = 0; kills < sizes.imperial; kills++) {
      const row = kills * this.largest.rebel;
      for (let losses = 0; losses < sizes.rebel; losses++) stalemate += this.#duels.stalemate[row + losses];
    }
    return summarise(survivors, stalemate);
  }

  #winsDuel(side: Side, kills: number, losses: number): number {
    const [rebelKills, imperialKills] = side === "rebel" ? [kills, losses] : [losses, kills];
    return this.#duels[side][rebelKills * this.largest.rebel + imperialKills];
  }
}
