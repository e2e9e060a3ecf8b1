import { type IndexedPlacement, REVEALS, type Rules } from "@flotilla/engine";
import type { Ending } from "./endings.ts";

/** The answer code for a miss. It is also the index of the misses in the result of `EndingTable.split`. */
export const MISS = 0;
/** A fraction above this is treated as 1, since the difference is only rounding error. */
export const ALMOST_ONE = 1 - 1e-9;
/** The work charged for visiting a position, on top of 1 for each of its endings. */
export const WORK_PER_POSITION = 20;
const PLAIN_HIT = 1;
/** The base for packing several numbers into one. It is above every cell number and placement index. */
const RADIX = 8192;

/** The layouts still possible (see `Ending`), indexed to tell quickly how each would answer a shot. */
export class EndingTable {
  /** For each cell, 1 if it has been fired at or no ending has a ship there, and otherwise 0. */
  readonly tried: Uint8Array;
  /** `#shipAt[ending * cells + cell]` is 1 more than the index of the ending's ship there, or 0. */
  readonly #shipAt: Uint8Array;
  /** Whether a shot's answer can depend on the order of the shots before it. */
  readonly #isOrdered: boolean;
  readonly #tells: (typeof REVEALS)[Rules["feedback"]];

  constructor(
    readonly rules: Rules,
    readonly endings: readonly Ending[],
  ) {
    const cellCount = rules.rows * rules.cols;
    this.tried = new Uint8Array(cellCount).fill(1);
    this.#shipAt = new Uint8Array(endings.length * cellCount);
    endings.forEach(({ ships, cells }, ending) => {
      for (const cell of cells) this.tried[cell] = 0;
      ships.forEach((ship, index) => {
        for (const cell of ship.cells) this.#shipAt[ending * cellCount + cell] = index + 1;
      });
    });
    this.#tells = REVEALS[rules.feedback];
    const { sinking, sunkSquares, hitShip } = this.#tells;
    this.#isOrdered = sinking && !sunkSquares && !hitShip;
  }

  /**
   * Groups the endings in `inPlay`, which are indexes into `endings`, by how each would answer a shot at
   * `cell`. The caller must already have marked `cell` in `tried`.
   */
  split(inPlay: readonly number[], cell: number): number[][] {
    const answers = [MISS, PLAIN_HIT];
    const parts: number[][] = [[], []];
    for (let next = 0; next < inPlay.length; next++) {
      const answer = this.#answer(inPlay[next], cell);
      const part = answer <= PLAIN_HIT ? answer : answers.indexOf(answer);
      if (part >= 0) parts[part].push(inPlay[next]);
      else parts[answers.push(answer) - 1] = [inPlay[next]];
    }
    return parts;
  }

  weightOf(inPlay: readonly number[]): number {
    let weight = 0;
    for (let next = 0; next < inPlay.length; next++) weight += this.endings[inPlay[next]].weight;
    return weight;
  }

  /**
   * A code for the answer that `ending` gives to a shot at `cell`. Two endings get the same code exactly when
   * the shooter couldn't tell their answers apart.
   */
  #answer(ending: number, cell: number): number {
    const ship = this.#shipOn(ending, cell);
    if (!ship) return MISS;
    const tells = this.#tells;
    if (!tells.sinking) return PLAIN_HIT;
    // Endings don't number their ships, so a named ship is identified by its shape and an earlier hit.
    let earlierHit = RADIX - 1;
    let isSunk = true;
    for (const part of ship.cells) {
      if (!this.tried[part]) isSunk = false;
      else if (part !== cell && part < earlierHit) earlierHit = part;
    }
    if (!isSunk && !tells.hitShip) return PLAIN_HIT;
    if (!tells.sunkShip) return PLAIN_HIT + 1;
    const which = tells.hitShip ? earlierHit : tells.sunkSquares ? ship.index : 0;
    return 2 * (1 + ship.shape.id * RADIX + which) + Number(isSunk);
  }

  /**
   * Whether `cell`, which is sure to be a hit, can be fired at now without losing information. Waiting can be
   * better: a ship that sinks while `cell` is still unhit can't be the ship that covers `cell`.
   */
  isFreeToFire(cell: number, inPlay: readonly number[]): boolean {
    if (!this.#isOrdered) return true;
    const first = this.#shipOn(inPlay[0], cell);
    const hasNothingElse = (ship: IndexedPlacement): boolean => ship.cells.every((part) => this.tried[part]);
    return (
      inPlay.every((ending) => this.#shipOn(ending, cell) === first) ||
      inPlay.every((ending) =>
        this.endings[ending].ships.every(
          (ship) => ship === this.#shipOn(ending, cell) || hasNothingElse(ship),
        ),
      )
    );
  }

  #shipOn(ending: number, cell: number): IndexedPlacement | undefined {
    const ship = this.#shipAt[ending * this.tried.length + cell];
    return ship === 0 ? undefined : this.endings[ending].ships[ship - 1];
  }
}
