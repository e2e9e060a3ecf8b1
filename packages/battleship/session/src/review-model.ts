import { type Chances, type GradedShot, type Skill, skillOf } from "@flotilla/ai";
import { Game, type GameRecord, otherSide, type Position, type Side, TrackingGrid } from "@flotilla/engine";
import type { AiWorker } from "./ai-worker.ts";
import { Observable } from "./observable.ts";
import { fleetMarks, type SquareMark } from "./pictures.ts";

/** What `side` knew when it chose shot `number` (from 1). That excludes answers within the same salvo. */
export function positionBefore(record: GameRecord, side: Side, number: number): Position {
  const game = new Game(record);
  for (const move of record.moves) {
    if (game.turn === side && game.shotsBy(side).length + move.length >= number) break;
    game.fire(move);
  }
  return { rules: record.rules, shots: [...game.shotsBy(side)] };
}

/** A graded game that the user steps through shot by shot, for one player at a time. */
export class ReviewModel extends Observable {
  #side: Side;
  #number = 1;
  #showsHeat = false;
  #heat: { readonly shot: GradedShot; known?: Chances } | undefined;

  constructor(
    readonly record: GameRecord,
    readonly graded: readonly GradedShot[],
    side: Side,
    readonly aiWorker: Pick<AiWorker, "shipChances">,
  ) {
    super();
    this.#side = this.#sideToShow(side);
  }

  get side(): Side {
    return this.#side;
  }

  get shots(): readonly GradedShot[] {
    return this.graded.filter(({ side }) => side === this.#side);
  }

  /** The shot being shown, or `undefined` if nobody fired. */
  get shot(): GradedShot | undefined {
    const { shots } = this;
    return shots[Math.min(this.#number, shots.length) - 1];
  }

  get skill(): Skill {
    return skillOf(this.graded, this.#side);
  }

  get showsHeat(): boolean {
    return this.#showsHeat;
  }

  /** The heat map before this shot. `undefined` if off or loading. Listeners are told once it loads. */
  get heat(): Chances | undefined {
    const { shot } = this;
    if (!this.#showsHeat || !shot) return undefined;
    if (this.#heat?.shot === shot) return this.#heat.known;
    const heat: { readonly shot: GradedShot; known?: Chances } = { shot };
    this.#heat = heat;
    this.aiWorker.shipChances(positionBefore(this.record, shot.side, shot.number), "uniform").then(
      (known) => {
        heat.known = known;
        this.changed();
      },
      () => {
        // Turn the map off after a failure, so that turning it on tries again.
        this.#heat = undefined;
        this.#showsHeat = false;
        this.changed();
      },
    );
    return undefined;
  }

  toggleHeat(): void {
    this.#showsHeat = !this.#showsHeat;
    this.changed();
  }

  /** The target board after this shot or, with the heat map on, what the shooter knew before it. */
  get marks(): SquareMark[] {
    const { rules, layouts } = this.record;
    if (this.#showsHeat)
      return [
        ...new TrackingGrid(rules, positionBefore(this.record, this.#side, this.shot?.number ?? 1).shots)
          .marks,
      ];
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

  /** Steps through the worst mistakes, and starts over after the last. */
  nextMistake(): void {
    const { mistakes } = this.skill;
    const next =
      mistakes[(mistakes.findIndex(({ number }) => number === this.shot?.number) + 1) % mistakes.length];
    if (next) this.goTo(next.number);
  }

  switchPlayer(): void {
    this.#side = this.#sideToShow(otherSide(this.#side));
    this.changed();
  }

  /** The wanted side, unless only the other side fired. */
  #sideToShow(wanted: Side): Side {
    return this.graded.some(({ side }) => side === wanted) || this.graded.length === 0
      ? wanted
      : otherSide(wanted);
  }
}
