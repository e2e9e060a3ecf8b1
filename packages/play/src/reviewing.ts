import { type GradedShot, type Skill, skillOf } from "@flotilla/ai";
import { type GameRecord, otherSide, type Side } from "@flotilla/engine";
import { Observable } from "./observable.ts";
import { fleetMarks, type SquareMark } from "./pictures.ts";

/** A graded game, stepped through one player's shots at a time. */
export class Reviewing extends Observable {
  #side: Side;
  #number = 1;

  constructor(
    readonly record: GameRecord,
    readonly graded: readonly GradedShot[],
    side: Side,
  ) {
    super();
    this.#side = this.#shooterNear(side);
  }

  get side(): Side {
    return this.#side;
  }

  get shots(): readonly GradedShot[] {
    return this.graded.filter(({ side }) => side === this.#side);
  }

  /** Nothing, if nobody fired. */
  get shot(): GradedShot | undefined {
    const { shots } = this;
    return shots[Math.min(this.#number, shots.length) - 1];
  }

  get skill(): Skill {
    return skillOf(this.graded, this.#side);
  }

  /** The fleet that was aimed at, just after the shot. */
  get marks(): SquareMark[] {
    const { rules, layouts } = this.record;
    return fleetMarks(rules, layouts[otherSide(this.#side)], this.shots.slice(0, this.#number));
  }

  /** Shots count from 1. */
  goTo(number: number): void {
    this.#number = Math.max(1, Math.min(this.shots.length, number));
    this.changed();
  }

  step(shots: number): void {
    this.goTo((this.shot?.number ?? 0) + shots);
  }

  /** Goes round the worst mistakes. */
  nextMistake(): void {
    const { mistakes } = this.skill;
    const next =
      mistakes[(mistakes.findIndex(({ number }) => number === this.shot?.number) + 1) % mistakes.length];
    if (next) this.goTo(next.number);
  }

  switchPlayer(): void {
    this.#side = this.#shooterNear(otherSide(this.#side));
    this.changed();
  }

  #shooterNear(wanted: Side): Side {
    return this.graded.some(({ side }) => side === wanted) || this.graded.length === 0
      ? wanted
      : otherSide(wanted);
  }
}
