import {
  drawLayout,
  flipped,
  type Layout,
  layoutOf,
  type Orientation,
  orientationIn,
  type Placement,
  placementNear,
  placementProblem,
  placementsOf,
  RuleError,
  type Rules,
  type ShipShape,
  type Square,
  sameSquare,
  shapesOf,
  squaresOf,
  turned,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";
import { Observable } from "./observable.ts";

const MOST_UNDOS = 500;
/** In `#holdNext`, this cost makes keeping a ship's direction matter more than any distance. */
const COST_OF_TURNING = 100;

/** The ship that is being placed, and its current placement, which may be illegal. */
export interface Held {
  readonly ship: number;
  readonly placement: Placement;
}

/** A fleet being placed: ship by ship, at random, or by moving ships that are already down. */
export class PlacementModel extends Observable {
  #placed: Layout = [];
  #held: Held | undefined;
  #isSent = false;
  readonly #earlier: Layout[] = [];
  /** The ships placed by hand before the last `drawRest`. Another call to `drawRest` keeps them too. */
  #keptByDraw: Layout | undefined;

  constructor(
    readonly rules: Rules,
    readonly random: Random,
  ) {
    super();
    this.#holdNext();
  }

  /** The ships placed so far, in fleet order. */
  get placed(): Layout {
    return this.#placed;
  }

  get isComplete(): boolean {
    return this.#placed.length === this.rules.fleet.length;
  }

  /** Whether the fleet has been sent and is awaiting a reply. It can't be changed meanwhile. */
  get isSent(): boolean {
    return this.#isSent;
  }

  get canUndo(): boolean {
    return (this.#earlier.at(-1)?.length ?? 0) > 0;
  }

  async send(deliver: (layout: Layout) => Promise<void>): Promise<void> {
    this.#checkUnsent();
    this.#isSent = true;
    this.changed();
    try {
      await deliver(this.#placed);
    } finally {
      this.#isSent = false;
      this.changed();
    }
  }

  /** The ship being placed or moved. Until the fleet is complete, it is always the next unplaced ship. */
  get held(): Held | undefined {
    return this.#held;
  }

  get heldSquares(): readonly Square[] {
    return this.#held ? squaresOf(this.#held.placement, this.rules.fleet[this.#held.ship]) : [];
  }

  /** Why the held ship can't be put down where it is. */
  get problem(): string | undefined {
    return this.#held && placementProblem(this.rules, this.#placed, this.#held.placement, this.#held.ship);
  }

  get orientation(): Orientation | undefined {
    return this.#held && orientationIn(this.#held.placement, this.#shapeOf(this.#held.ship));
  }

  shipAt(square: Square): number | undefined {
    const ship = this.#placed.findIndex((where, index) =>
      squaresOf(where, this.rules.fleet[index]).some((part) => sameSquare(part, square)),
    );
    return ship < 0 ? undefined : ship;
  }

  /** Picks up a ship of a complete fleet. It stays where it is until it is put down elsewhere. */
  pickUp(ship: number): void {
    this.#held = { ship, placement: this.#placed[ship] };
    this.changed();
  }

  /** `moveTo`, `turn` and `flip` keep the held ship on the board. */
  moveTo(corner: Square): void {
    this.#reposition(corner, (orientation) => orientation);
  }

  turn(): void {
    this.#reposition(this.#held?.placement, turned);
  }

  flip(): void {
    this.#reposition(this.#held?.placement, flipped);
  }

  /** Puts the held ship down, by default where it is held, or throws and changes nothing. */
  putDown(placement = this.#held?.placement): void {
    if (!this.#held || !placement) throw new RuleError("Every ship is placed.");
    const { ship } = this.#held;
    const problem = placementProblem(this.rules, this.#placed, placement, ship);
    if (problem) throw new RuleError(problem);
    const wasComplete = this.isComplete;
    this.#held = { ship, placement };
    this.#step(this.#placed.toSpliced(ship, 1, placement), wasComplete ? this.#held : undefined);
  }

  /** Places the remaining ships at random. Calling it again gives those same ships new random places. */
  drawRest(): void {
    const kept = this.isComplete ? (this.#keptByDraw ?? []) : this.#placed;
    this.#step(drawLayout(this.rules, this.random, kept));
    this.#keptByDraw = kept;
  }

  load(layout: Layout): void {
    this.#step(layout);
  }

  /** Undoes the last change. If that removes a ship, the ship is held at the place where it was. */
  undo(): void {
    this.#checkUnsent();
    const undone = this.#placed;
    this.#placed = this.#earlier.pop() ?? undone;
    this.#keptByDraw = undefined;
    const ship = this.#placed.length;
    if (undone[ship]) this.#held = { ship, placement: undone[ship] };
    else if (this.isComplete) this.#held = undefined;
    this.changed();
  }

  #checkUnsent(): void {
    if (this.#isSent) throw new RuleError("Your fleet is on its way already.");
  }

  #shapeOf(ship: number): ShipShape {
    return shapesOf(this.rules)[ship];
  }

  #reposition(corner: Square | undefined, change: (orientation: Orientation) => Orientation): void {
    const { orientation, held } = this;
    if (!held || !corner || !orientation) return;
    this.#held = { ...held, placement: placementNear(this.rules, corner, change(orientation)) };
    this.changed();
  }

  #step(placed: Layout, stillHeld?: Held): void {
    this.#checkUnsent();
    if (this.#earlier.push(this.#placed) > MOST_UNDOS) this.#earlier.shift();
    this.#placed = placed;
    this.#keptByDraw = undefined;
    if (this.isComplete) this.#held = stillHeld;
    else this.#holdNext();
    this.changed();
  }

  /** Holds the next ship at the nearest legal place. */
  #holdNext(): void {
    const ship = this.#placed.length;
    const { row, col, direction } = this.#held?.placement ?? { row: 0, col: 0, direction: "across" };
    // Moving a row costs less than moving a column, so that the ships stack one below another.
    const cost = (to: Placement): number =>
      Math.abs(to.row - row) +
      2 * Math.abs(to.col - col) +
      COST_OF_TURNING * Number(to.direction !== direction);
    const places = layoutOf(placementsOf(this.rules, this.#shapeOf(ship))).sort((a, b) => cost(a) - cost(b));
    const placement = places.find((place) => !placementProblem(this.rules, this.#placed, place)) ?? places[0];
    this.#held = { ship, placement };
  }
}
