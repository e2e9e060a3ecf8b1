import { cellOf, Game, type GameRecord, replay } from "@flotilla/engine";
import { range } from "d3-array";
import { Belief } from "./inference/belief.ts";
import { findCandidates } from "./inference/candidates.ts";
import { UNIFORM_PRIOR } from "./inference/prior.ts";

export const LEAKS = ["impossible", "hunting", "finishing"] as const;
type Leak = (typeof LEAKS)[number];

const GAMES_NAMED = 3;

export interface PlayerAudit {
  readonly name: string;
  readonly games: number;
  /** The number of games that the player lost by a fault. */
  readonly forfeits: number;
  readonly shots: number;
  /**
   * Mean shots a solo game, where a forfeit counts as every square of the board, or null if there was none. A
   * game against an opponent doesn't count, since its loser stops early.
   */
  readonly score: number | null;
  /** The solo game that counted most towards `score`, or null if there was none. */
  readonly longest: { readonly game: number; readonly shots: number } | null;
  /** How many of the games were against an opponent, and how many of those the player won. */
  readonly contested: number;
  readonly wins: number;
  /** Shots that aren't judged, because there were too many unexplained hits to work out the chances. */
  readonly unjudged: number;
  /**
   * Where shots were wasted. `impossible` counts shots that could not hit. Any other shot loses the likeliest
   * square's chance minus its own. The loss goes under `finishing` if a hit on the likeliest square would
   * most probably have been on a damaged ship, and otherwise under `hunting`.
   */
  readonly leaks: Readonly<
    Record<Leak, { readonly total: number; readonly worst: readonly { game: number; lost: number }[] }>
  >;
}

type GameAudit = Record<Leak | "shots" | "unjudged", number>;

/** Returns one result for each side. Chances are approximate, since exact ones would take a second a game. */
function auditGame(record: GameRecord): GameAudit[] {
  const { rules } = record;
  const [game, belief] = [new Game(record), new Belief(rules)];
  const sides = [0, 1].map(() => ({
    sums: { impossible: 0, hunting: 0, finishing: 0, shots: 0, unjudged: 0 },
    open: new Set(range(rules.rows * rules.cols)),
  }));
  for (const move of record.moves) {
    const { sums, open } = sides[game.turn];
    const isExplained = belief.update(findCandidates(game.view(game.turn)), UNIFORM_PRIOR);
    for (const shot of game.fire(move)) {
      const cell = cellOf(rules, shot);
      let best = cell;
      for (const other of open) if (belief.chance(other) > belief.chance(best)) best = other;
      const lost = belief.chance(best) - belief.chance(cell);
      open.delete(cell);
      sums.shots++;
      if (!isExplained) sums.unjudged++;
      else if (belief.chance(cell) === 0 && lost > 0) sums.impossible++;
      else sums[belief.woundedChance[best] > belief.unhitChance[best] ? "finishing" : "hunting"] += lost;
    }
  }
  return sides.map(({ sums }) => sums);
}

/** Adds up where each player wasted shots, over any number of games. */
export class Audit {
  readonly #players = new Map<string, PlayerAudit>();

  get players(): PlayerAudit[] {
    return [...this.#players.values()];
  }

  add(record: GameRecord, game: number): void {
    const sides = auditGame(record).slice(0, record.solo ? 1 : 2);
    const winner = record.solo ? undefined : replay(record).winner;
    for (const [side, sums] of sides.entries()) {
      const { name } = record.seats[side];
      const {
        games = 0,
        forfeits = 0,
        shots = 0,
        score = null,
        longest = null,
        contested = 0,
        wins = 0,
        unjudged = 0,
        leaks,
      } = this.#players.get(name) ?? {};
      const isForfeit = record.resigned === side && record.fault !== undefined;
      const counted = isForfeit ? record.rules.rows * record.rules.cols : sums.shots;
      const summed = LEAKS.map((leak) => {
        const { total = 0, worst = [] } = leaks?.[leak] ?? {};
        const lost = sums[leak];
        const ranked = [...worst, ...(lost > 0 ? [{ game, lost }] : [])].sort((a, b) => b.lost - a.lost);
        return [leak, { total: total + lost, worst: ranked.slice(0, GAMES_NAMED) }];
      });
      this.#players.set(name, {
        name,
        games: games + 1,
        forfeits: forfeits + Number(isForfeit),
        shots: shots + sums.shots,
        score: record.solo ? ((score ?? 0) * (games - contested) + counted) / (games - contested + 1) : score,
        longest: record.solo && counted > (longest?.shots ?? 0) ? { game, shots: counted } : longest,
        contested: contested + Number(!record.solo),
        wins: wins + Number(side === winner),
        unjudged: unjudged + sums.unjudged,
        leaks: Object.fromEntries(summed),
      });
    }
  }
}
