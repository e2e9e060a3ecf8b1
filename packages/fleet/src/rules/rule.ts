import type { Random } from "@flotilla/random";
import type { ProgressOptions, WorkLimit } from "../progress.ts";
import type { BySide, Ending, Rosters, Ship, Side } from "../ship.ts";
import type { ShipPool } from "../ship-pool.ts";
import type { StatName } from "../stats.ts";
import type { Tally } from "../tally.ts";
import type { TeamDraw } from "../team-draw.ts";
import type { Matchup, RuleName, Teams } from "../teams.ts";

export type BattleEvent =
  | {
      readonly type: "attack";
      /** The attacker's side. */
      readonly side: Side;
      readonly attacker: Ship;
      readonly target: Ship;
      /** The target's remaining defense plus shields. It is 0 if the target was destroyed. */
      readonly defenseLeft: number;
      /** Only a rule that has rounds gives `round`, `result` and `damage`. Rounds count from 1. */
      readonly round?: number;
      readonly result?: "miss" | "absorbed" | "hit";
      readonly damage?: number;
    }
  | { readonly type: "end"; readonly winner: Ending; readonly rounds?: number };

export interface Batch {
  /** Fights `runs` battles, and counts their results. */
  (runs: number, random: Random): Tally;
  /** Roughly the time that one ship adds to a battle. Slow batches set it, so that sampling stops in time. */
  readonly secondsPerShip?: number;
  /** Roughly the time that one ship adds to each round of a battle. */
  readonly secondsPerShipPerRound?: number;
}

/** One side's chance to win as things stand (`baseline`), and with each ship of its roster going first. */
export interface Leaders {
  readonly baseline: number;
  /** `without` is the side's chance to win if that first ship is left out and not replaced. */
  readonly lines: readonly { readonly ship: Ship; readonly winChance: number; readonly without: number }[];
}

export interface BestTeam {
  readonly team: readonly Ship[];
  readonly winChance: number;
  /** Whether the team is known to be the best, because every team was tried or this one always wins. */
  readonly proved: boolean;
}

export interface TeamSearchOptions extends ProgressOptions {
  readonly side: Side;
  readonly pool: ShipPool;
  readonly seed: string;
  /** If false, local search is used even where every team could be tried. Tests compare the two methods. */
  readonly exhaustive: boolean;
}

/**
 * A way for two teams to fight. `fight` is the only required method, since every question can be answered by
 * sampling it. The optional methods give the same answers faster or exactly. An exact method throws
 * `TooMuchWork` if it can't answer in time, and the caller then falls back to sampling.
 */
export interface CombatRule {
  readonly name: RuleName;
  /** The stats that affect a fight. A roster's columns for any other stats are not read. */
  readonly stats: readonly StatName[];
  /** Whether an attack may be written as dice, such as `2d6`. */
  readonly rollsDice: boolean;
  /** The ways in which its battles can end. Reports have a column for each. */
  readonly endings: readonly Ending[];
  /** Whether battles have rounds. If so, rounds can be limited, and reports show rounds and losses. */
  readonly hasRounds: boolean;
  /**
   * Whether ships always fight in the order of their file, even in a random team. If so, and no size is
   * given, each side's team is its whole file.
   */
  readonly keepsFileOrder: boolean;
  /** Whether a team does as well on either side. If not, a matrix plays every pair both ways round. */
  readonly isSymmetric: boolean;
  /**
   * Fights one battle, yielding each attack and then one `end`. It must dequeue each ship as it is destroyed,
   * notice a stalemate and, if it has rounds, stop after `rounds`.
   */
  fight(teams: Teams, random: Random, rounds?: number): Generator<BattleEvent, void>;

  /** A faster `plainBatch`. If `draws` is given, it replaces the matchup's own way of drawing teams. */
  fastBatch?(matchup: Matchup, draws?: BySide<TeamDraw>): Batch;
  exactOdds?(matchup: Matchup, limit: WorkLimit): Tally;
  /** The exact odds between random teams, with one tally for each entry of `sizes`. */
  exactOddsBySize?(rosters: Rosters, sizes: readonly BySide<number>[], limit: WorkLimit): Tally[];
  exactLeaders?(matchup: Matchup, limit: WorkLimit): BySide<Leaders>;
  exactBestTeam?(matchup: Matchup, options: TeamSearchOptions): BestTeam;
}
