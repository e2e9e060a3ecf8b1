import { type IndexedPlacement, placementsThrough } from "./geometry/placement-table.ts";
import { type ShipShape, shapesOf } from "./geometry/ship-shape.ts";
import { cellOf, isOnGrid } from "./geometry/square.ts";
import type { Rules } from "./rules.ts";
import type { Shot } from "./shot.ts";

/**
 * `clear` is an untried square that the no-touching rule shows to be water. `sunk` is a hit known to belong
 * to a sunk ship.
 */
export type Mark = "unknown" | "miss" | "hit" | "sunk" | "clear";

/** What a player would mark on paper: all that follows directly from the answers so far. */
export class TrackingGrid {
  readonly #marks: Mark[];
  readonly #afloat: boolean[];
  /** Maps a hit cell to its ship's index, if an answer named the ship. */
  readonly #named = new Map<number, number>();
  #shotsSeen = 0;
  /** An upper bound on the hits on ships still afloat. It is exact unless a sunk ship's size is unknown. */
  #hitsOnShipsAfloat = 0;

  constructor(
    readonly rules: Rules,
    shots: readonly Shot[] = [],
  ) {
    this.#marks = new Array(rules.rows * rules.cols).fill("unknown");
    this.#afloat = rules.fleet.map(() => true);
    this.update(shots);
  }

  get marks(): readonly Mark[] {
    return this.#marks;
  }

  /**
   * For each ship, whether it may be afloat. If only the shape of a sunk ship can be deduced, the first ship
   * afloat with that shape is marked as sunk.
   */
  get afloat(): readonly boolean[] {
    return this.#afloat;
  }

  /** The ship on this cell, if an answer named it. */
  shipAt(cell: number): number | undefined {
    return this.#named.get(cell);
  }

  /** Reads the shots that were added to the list since the last call. */
  update(shots: readonly Shot[]): void {
    while (this.#shotsSeen < shots.length) this.#add(shots[this.#shotsSeen++]);
  }

  #add(shot: Shot): void {
    const { rules } = this;
    const cell = cellOf(rules, shot);
    this.#marks[cell] = shot.outcome === "miss" ? "miss" : "hit";
    if (shot.outcome === "miss") return;
    this.#hitsOnShipsAfloat++;
    if (shot.ship !== undefined)
      for (const square of shot.squares ?? [shot]) this.#named.set(cellOf(rules, square), shot.ship);
    if (!rules.touching && !rules.shapes) this.#clearCorners(shot);
    if (shot.outcome === "sunk") this.#sink(shot.ship, cell);
  }

  #clearCorners({ row, col }: Shot): void {
    for (const down of [-1, 1]) {
      for (const right of [-1, 1]) {
        const corner = { row: row + down, col: col + right };
        if (isOnGrid(this.rules, corner)) this.#clear(cellOf(this.rules, corner));
      }
    }
  }

  /** Where the ship that has just sunk on this cell could lie. */
  #wreckPlaces(kinds: readonly ShipShape[], ship: number | undefined, cell: number): IndexedPlacement[] {
    const { rules } = this;
    const isHit = (part: number): boolean => this.#marks[part] === "hit";
    const own = [...this.#named].flatMap(([part, owner]) => (owner === ship ? [part] : []));
    return kinds
      .flatMap((shape) => placementsThrough(rules, shape)[cell])
      .filter(({ cells }) => cells.every(isHit) && own.every((part) => cells.includes(part)))
      .filter(({ cells, halo }) => rules.touching || halo.filter(isHit).length === cells.length);
  }

  #sink(named: number | undefined, cell: number): void {
    const marks = this.#marks;
    const shapes = shapesOf(this.rules);
    const suspects =
      named === undefined ? [...new Set(shapes.filter((_, ship) => this.#afloat[ship]))] : [shapes[named]];
    const fits = this.#wreckPlaces(suspects, named, cell);
    const kinds = named === undefined ? [...new Set(fits.map(({ shape }) => shape))] : suspects;
    if (kinds.length === 1)
      this.#afloat[named ?? shapes.findIndex((shape, ship) => shape === kinds[0] && this.#afloat[ship])] =
        false;
    if (kinds.length > 0) this.#hitsOnShipsAfloat -= Math.min(...kinds.map(({ size }) => size));

    // When ships touch, several placements may fit. Only the cells that they all share are certainly sunk.
    for (const part of fits[0]?.cells ?? [])
      if (fits.every(({ cells }) => cells.includes(part))) marks[part] = "sunk";
    if (!this.rules.touching) for (const near of fits[0]?.halo ?? []) this.#clear(near);
    if (this.#hitsOnShipsAfloat === 0) {
      for (let part = marks.indexOf("hit"); part >= 0; part = marks.indexOf("hit", part))
        marks[part] = "sunk";
    }
  }

  #clear(cell: number): void {
    if (this.#marks[cell] === "unknown") this.#marks[cell] = "clear";
  }
}
