import type { Random } from "@flotilla/random";
import type { Direction, Layout, Placement } from "./layout.ts";
import { type Rules, spareRoom } from "./rules.ts";

/** Many short searches find a tight packing sooner than one long one. */
const RESTARTS = 60;
const STEPS_A_SEARCH = 4000;
const DIRECTIONS: readonly Direction[] = ["across", "down"];

/**
 * Fills the board square by square: each one starts a ship or stays water. Where ships may not
 * touch, each claims a border below and to its right, on a board one square bigger.
 */
class Packer {
  readonly #border: number;
  readonly #width: number;
  readonly #claimed: boolean[];
  readonly #layout: (Placement | undefined)[];
  #steps = 0;

  constructor(
    readonly rules: Rules,
    readonly random: Random,
    /** How readily to leave water early on, which spreads the ships but wastes room. */
    readonly looseness: number,
  ) {
    this.#border = rules.touching ? 0 : 1;
    this.#width = rules.cols + this.#border;
    this.#claimed = new Array((rules.rows + this.#border) * this.#width).fill(false);
    this.#layout = rules.fleet.map(() => undefined);
  }

  pack(placed: Layout): Layout | undefined {
    for (const [ship, placement] of placed.entries()) this.#tryToPlace(ship, placement);
    return this.#fillFrom(0, spareRoom(this.rules)) ? (this.#layout as Placement[]) : undefined;
  }

  #fillFrom(start: number, spare: number): boolean {
    if (!this.#layout.includes(undefined)) return true;
    const cell = this.#claimed.indexOf(false, start);
    if (cell < 0 || spare < 0 || ++this.#steps > STEPS_A_SEARCH) return false;
    const waterFirst = this.random.fraction() < (this.looseness * spare) / (this.#claimed.length - cell);
    return waterFirst
      ? this.#fillFrom(cell + 1, spare - 1) || this.#startShipAt(cell, spare)
      : this.#startShipAt(cell, spare) || this.#fillFrom(cell + 1, spare - 1);
  }

  #startShipAt(cell: number, spare: number): boolean {
    if (this.#steps > STEPS_A_SEARCH) return false;
    const square = { row: Math.floor(cell / this.#width), col: cell % this.#width };
    for (const ship of this.#waitingShips()) {
      for (const direction of this.rules.fleet[ship] === 1
        ? [DIRECTIONS[0]]
        : this.random.shuffled(DIRECTIONS)) {
        const claim = this.#tryToPlace(ship, { ...square, direction });
        if (!claim) continue;
        if (this.#fillFrom(cell + 1, spare)) return true;
        for (const freed of claim) this.#claimed[freed] = false;
        this.#layout[ship] = undefined;
      }
    }
    return false;
  }

  /** One unplaced ship of each length, roughly longest first, since short ones can fill the gaps. */
  #waitingShips(): number[] {
    const shipOfLength = new Map<number, number>();
    this.rules.fleet.forEach((length, ship) => {
      if (!this.#layout[ship]) shipOfLength.set(length, ship);
    });
    return [...shipOfLength]
      .map(([length, ship]) => ({ ship, urgency: length * (1 + this.random.fraction()) }))
      .sort((a, b) => b.urgency - a.urgency)
      .map(({ ship }) => ship);
  }

  #tryToPlace(ship: number, placement: Placement): number[] | undefined {
    const length = this.rules.fleet[ship];
    const [height, width] = placement.direction === "across" ? [1, length] : [length, 1];
    if (placement.row + height > this.rules.rows || placement.col + width > this.rules.cols) return undefined;
    const claim: number[] = [];
    for (let row = placement.row; row < placement.row + height + this.#border; row++) {
      for (let col = placement.col; col < placement.col + width + this.#border; col++) {
        if (this.#claimed[row * this.#width + col]) return undefined;
        claim.push(row * this.#width + col);
      }
    }
    for (const cell of claim) this.#claimed[cell] = true;
    this.#layout[ship] = placement;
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
