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
      /** The target's defense and shields that remain: 0 when it was destroyed. */
      readonly defenseLeft: number;
      /** These three are given only by a rule that has rounds. Rounds count from 1. */
      readonly round?: number;
      readonly result?: "miss" | "absorbed" | "hit";
      readonly damage?: number;
    }
  | { readonly type: "end"; readonly winner: Ending; readonly rounds?: number };

export interface Batch {
  /** Fights so many battles. */
  (runs: number, random: Random): Tally;
  /** Roughly the time that one ship adds to a battle. A slow batch gives it, so that sampling can stop in time. */
  readonly secondsAShip?: number;
  /** Likewise, the time that one ship adds to each round. */
  readonly secondsAShipARound?: number;
}

/** For one side: its chance to win as it is, and with each ship of its roster in the lead. */
export interface Leaders {
  readonly baseline: number;
  /** `without` is the side's chance if the team is that one ship short. */
  readonly lines: readonly { readonly ship: Ship; readonly winChance: number; readonly without: number }[];
}

export interface BestTeam {
  readonly team: readonly Ship[];
  readonly winChance: number;
  /** Whether every possible team was tried, or else this one can't lose. */
  readonly proved: boolean;
}

export interface TeamSearchOptions extends ProgressOptions {
  readonly side: Side;
  readonly pool: ShipPool;
  readonly seed: string;
  /** If false, it uses local search even where it could try every team. Tests compare the two. */
  readonly exhaustive: boolean;
}

/**
 * A way for two teams to fight. Only `fight` is needed: every question can be answered by sampling it.
 * The optional methods are faster or exact ways to the same answers. An exact one throws `TooMuchWork`
 * where it can't answer in time, and the question then falls back to sampling.
 */
export interface CombatRule {
  readonly name: RuleName;
  /** The stats that affect a fight. A roster's columns for any other stats are not read. */
  readonly stats: readonly StatName[];
  /** Whether an attack may be written as dice, such as `2d6`. */
  readonly rollsDice: boolean;
  readonly endings: readonly Ending[];
  /** Whether battles go in rounds, so that they can be limited and their rounds and losses are reported. */
  readonly hasRounds: boolean;
  /**
   * Whether ships always fight in the order of their file, even in a random team. If so, and no size is given,
   * each side's team is its whole file.
   */
  readonly keepsFileOrder: boolean;
  /** One battle, blow by blow. It dequeues each ship as it is destroyed. */
  fight(teams: Teams, random: Random, rounds?: number): Generator<BattleEvent, void>;

  /** `draws` replaces the matchup's own way of drawing teams. */
  fastBatch?(matchup: Matchup, draws?: BySide<TeamDraw>): Batch;
  exactOdds?(matchup: Matchup, limit: WorkLimit): Tally;
  /** For random teams of several sizes at once. */
  exactOddsBySize?(rosters: Rosters, sizes: readonly BySide<number>[], limit: WorkLimit): Tally[];
  exactLeaders?(matchup: Matchup, limit: WorkLimit): BySide<Leaders>;
  exactBestTeam?(matchup: Matchup, options: TeamSearchOptions): BestTeam;
}
