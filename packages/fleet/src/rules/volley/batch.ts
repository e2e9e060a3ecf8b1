import type { Random } from "@flotilla/random";
import { sum } from "d3-array";
import { meanRoll, roll } from "../../dice.ts";
import { type BySide, bySide, countOf, enemyOf, type Ship, SIDES } from "../../ship.ts";
import { bonusAgainst, bonusTypes, foldedName } from "../../stats.ts";
import { addEnding, emptyTally, type Tally } from "../../tally.ts";
import { type TeamDraw, teamDraws } from "../../team-draw.ts";
import type { Matchup } from "../../teams.ts";
import type { Batch } from "../rule.ts";
import { canHarm, checkLength, endingWith, hitDamage, type Profile, profileOf } from "./profile.ts";

const SECONDS_PER_ROLL = 1e-8;

/** One side of a battle. It is reused for every battle, so that fixed teams need no allocation. */
class Army {
  /** Each ship's line in the roster, in order. */
  lines: readonly number[] = [];
  /** How many ships have been destroyed, which is also the index of the front ship. */
  lost = 0;
  hitPointsLeft = 0;
  absorbLeft = 0;
  /** For each roster line, how many of its ships have been destroyed in the batch so far. */
  losses: number[] = [];
  readonly profiles: readonly Profile[];
  /** For each roster line, its type as an index into a row of the enemy's `#bonuses`. */
  readonly #types: readonly number[];
  /** For each line, its damage factor against each of `bonusTypes`, and last against any other type. */
  readonly #bonuses: readonly (readonly number[] | undefined)[];

  constructor(roster: readonly Ship[], enemyRoster: readonly Ship[]) {
    const indexOfType = new Map(bonusTypes(enemyRoster).map((type, index) => [foldedName(type), index]));
    const targets = bonusTypes(roster);
    this.profiles = roster.map(profileOf);
    this.#types = roster.map(({ type }) => indexOfType.get(foldedName(type)) ?? indexOfType.size);
    this.#bonuses = roster.map((ship) => ship.vs && [...targets.map((type) => bonusAgainst(ship, type)), 1]);
  }

  get afloat(): number {
    return this.lines.length - this.lost;
  }

  start(lines: readonly number[]): void {
    this.lines = lines;
    this.lost = 0;
    this.hitPointsLeft = this.profiles[lines[0]].hitPoints;
    this.absorbLeft = 0;
    for (const line of lines) this.absorbLeft += this.profiles[line].absorb;
  }

  /** Fires every ship from index `first` on. Returns whether any hit did damage or was absorbed. */
  fire(first: number, enemy: Army, random: Random): boolean {
    let changed = false;
    for (let index = first; index < this.lines.length; index++) {
      const line = this.lines[index];
      const { shots, accuracy, attack } = this.profiles[line];
      for (let left = shots.count > 0 ? roll(shots, random) : shots.bonus; left > 0; left--) {
        if (random.fraction() >= accuracy) continue;
        const rolled = attack.count > 0 ? roll(attack, random) : attack.bonus;
        changed = enemy.#takeHit(rolled, this.#bonuses[line]) || changed;
        if (enemy.lost === enemy.lines.length) return true;
      }
    }
    return changed;
  }

  canHarm(enemy: Army): boolean {
    const target = enemy.profiles[enemy.lines[enemy.lost]];
    return this.lines.some(
      (line, index) => index >= this.lost && canHarm(this.profiles[line], target, enemy.absorbLeft),
    );
  }

  #takeHit(rolled: number, bonuses: readonly number[] | undefined): boolean {
    if (this.absorbLeft > 0) {
      this.absorbLeft--;
      return true;
    }
    const line = this.lines[this.lost];
    const { armor } = this.profiles[line];
    const damage = bonuses ? hitDamage(rolled, bonuses[this.#types[line]], armor) : rolled - armor;
    if (damage <= 0) return false;
    this.hitPointsLeft -= damage;
    if (this.hitPointsLeft > 0) return true;
    this.losses[line]++;
    if (++this.lost < this.lines.length) this.hitPointsLeft = this.profiles[this.lines[this.lost]].hitPoints;
    return true;
  }
}

function fightToTheEnd(
  rebels: Army,
  imperials: Army,
  limit: number | undefined,
  tally: Tally,
  random: Random,
): void {
  let rounds = 0;
  while (rebels.afloat > 0 && imperials.afloat > 0 && rounds !== limit) {
    // Both sides fire at once, so the Rebels that are about to be destroyed still fire.
    const firstRebel = rebels.lost;
    const hurtRebels = imperials.fire(imperials.lost, rebels, random);
    const hurtImperials = rebels.fire(firstRebel, imperials, random);
    // Looking for a stalemate is slow, so it is done only after a round that changed nothing.
    if (!hurtRebels && !hurtImperials && !rebels.canHarm(imperials) && !imperials.canHarm(rebels)) break;
    checkLength(++rounds);
  }
  const isOver = rebels.afloat === 0 || imperials.afloat === 0;
  const unfinished = limit === undefined ? "stalemate" : "undecided";
  addEnding(
    tally,
    isOver ? endingWith(rebels.afloat, imperials.afloat) : unfinished,
    rebels.afloat + imperials.afloat,
  );
  tally.rounds += isOver ? rounds : (limit ?? rounds);
}

/** The mean number of dice that a ship rolls in a round, to hit and for damage. */
function rollsPerRound({ shots, accuracy, attack }: Profile): number {
  return shots.count + meanRoll(shots) * (1 + accuracy * attack.count);
}

/** Fights the same battles as `fightVolleys`, but faster: it has no events, queues or lookups by name. */
export function volleyBatch({ rosters, rounds, ...matchup }: Matchup, given?: BySide<TeamDraw>): Batch {
  const draws = given ?? teamDraws({ rosters, ...matchup }, true);
  const armies = bySide((side) => new Army(rosters[side], rosters[enemyOf(side)]));
  const fight: Batch = (runs, random) => {
    const tally = emptyTally(runs);
    for (const side of SIDES) armies[side].losses = new Array<number>(rosters[side].length).fill(0);
    for (let run = 0; run < runs; run++) {
      armies.rebel.start(draws.rebel(random));
      armies.imperial.start(draws.imperial(random));
      fightToTheEnd(armies.rebel, armies.imperial, rounds, tally, random);
    }
    return { ...tally, losses: bySide((side) => armies[side].losses) };
  };
  const profiles = [...armies.rebel.profiles, ...armies.imperial.profiles];
  const rolls = sum(profiles, (profile) => countOf(profile.ship) * rollsPerRound(profile));
  const meanRolls = rolls / sum(profiles, ({ ship }) => countOf(ship));
  return Object.assign(fight, { secondsPerShipPerRound: meanRolls * SECONDS_PER_ROLL });
}
