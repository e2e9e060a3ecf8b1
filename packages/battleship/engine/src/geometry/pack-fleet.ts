import type { Random } from "@flotilla/random";
import { type Rules, spareRoom } from "../rules.ts";
import type { Layout } from "./layout.ts";
import type { Orientation } from "./orientation.ts";
import { orientationIn, type Placement, placementAt } from "./placement.ts";
import { claimOf, type ShipShape, shapesOf } from "./ship-shape.ts";
import type { Square } from "./square.ts";

/** Many short searches find a tight packing sooner than one long one. */
const RESTARTS = 60;
const STEPS_PER_SEARCH = 4000;

/** Packs ships by backtracking. In reading order, each free square either starts a ship or stays water. */
class Packer {
  readonly #claims = new Map<Orientation, readonly Square[]>();
  readonly #width: number;
  readonly #claimed: boolean[];
  readonly #layout: (Placement | undefined)[];
  #steps = 0;

  constructor(
    readonly rules: Rules,
    readonly random: Random,
    /** How readily a square is left as water. A higher value spreads the ships out, but wastes room. */
    readonly looseness: number,
  ) {
    const border = rules.touching ? 0 : 1;
    this.#width = rules.cols + border;
    this.#claimed = new Array((rules.rows + border) * this.#width).fill(false);
    this.#layout = rules.fleet.map(() => undefined);
  }

  pack(placed: Layout): Layout | undefined {
    for (const [ship, placement] of placed.entries())
      this.#tryToPlace(ship, placement, orientationIn(placement, shapesOf(this.rules)[ship]) as Orientation);
    return this.#fillFrom(0, spareRoom(this.rules)) ? (this.#layout as Placement[]) : undefined;
  }

  #fillFrom(start: number, spare: number): boolean {
    if (!this.#layout.includes(undefined)) return true;
    const cell = this.#claimed.indexOf(false, start);
    if (cell < 0 || spare < 0 || ++this.#steps > STEPS_PER_SEARCH) return false;
    const waterFirst = this.random.fraction() < (this.looseness * spare) / (this.#claimed.length - cell);
    return waterFirst
      ? this.#fillFrom(cell + 1, spare - 1) || this.#startShipAt(cell, spare)
      : this.#startShipAt(cell, spare) || this.#fillFrom(cell + 1, spare - 1);
  }

  #startShipAt(cell: number, spare: number): boolean {
    if (this.#steps > STEPS_PER_SEARCH) return false;
    const [row, col] = [Math.floor(cell / this.#width), cell % this.#width];
    for (const ship of this.#waitingShips()) {
      for (const orientation of this.random.shuffled(shapesOf(this.rules)[ship].orientations)) {
        const claim = this.#tryToPlace(ship, { row, col: col - orientation.squares[0].col }, orientation);
        if (!claim) continue;
        if (this.#fillFrom(cell + 1, spare)) return true;
        for (const freed of claim) this.#claimed[freed] = false;
        this.#layout[ship] = undefined;
      }
    }
    return false;
  }

  /** One unplaced ship of each shape, roughly largest first, since small ships can fill the gaps later. */
  #waitingShips(): number[] {
    const shipOfKind = new Map<ShipShape, number>();
    shapesOf(this.rules).forEach((shape, ship) => {
      if (!this.#layout[ship]) shipOfKind.set(shape, ship);
    });
    return [...shipOfKind]
      .map(([{ size }, ship]) => ({ ship, urgency: size * (1 + this.random.fraction()) }))
      .sort((a, b) => b.urgency - a.urgency)
      .map(({ ship }) => ship);
  }

  #tryToPlace(ship: number, corner: Square, orientation: Orientation): number[] | undefined {
    const { rows, cols, touching } = this.rules;
    if (corner.col < 0 || corner.row + orientation.height > rows || corner.col + orientation.width > cols)
      return undefined;
    const squares = this.#claims.get(orientation) ?? claimOf(orientation, touching);
    this.#claims.set(orientation, squares);
    const claim = squares.map(({ row, col }) => (corner.row + row) * this.#width + corner.col + col);
    if (claim.some((cell) => this.#claimed[cell])) return undefined;
    for (const cell of claim) this.#claimed[cell] = true;
    this.#layout[ship] = placementAt(corner, orientation);
    return claim;
  }
}

/** Searches, within a fixed number of steps, for any layout of a crowded fleet. */
export function packFleet(rules: Rules, random: Random, placed: Layout): Layout | undefined {
  for (let restart = 0; restart < RESTARTS; restart++) {
    const layout = new Packer(rules, random, Math.max(0, 1 - (3 * restart) / RESTARTS)).pack(placed);
    if (layout) return layout;
  }
  return undefined;
}
