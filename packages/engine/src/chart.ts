import type { Shot } from "./ocean.ts";
import type { Rules } from "./rules.ts";
import { slotsThrough } from "./slots.ts";
import { cellOf, isOnGrid } from "./square.ts";

/** `clear` is untried water that the no-touch rule excludes. `sunk` is a hit known to be part of a wreck. */
export type Mark = "unknown" | "miss" | "hit" | "sunk" | "clear";

/** The tracking board: what the answers so far plainly show about each cell. */
export class Chart {
  readonly #marks: Mark[];
  readonly #afloat: boolean[];
  #shotsSeen = 0;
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

  /** For each ship, whether it has not been reported sunk. */
  get afloat(): readonly boolean[] {
    return this.#afloat;
  }

  /** Takes in the shots that the list has gained since the last update. */
  update(shots: readonly Shot[]): void {
    while (this.#shotsSeen < shots.length) this.#add(shots[this.#shotsSeen++]);
  }

  #add(shot: Shot): void {
    const cell = cellOf(this.rules, shot);
    this.#marks[cell] = shot.outcome === "miss" ? "miss" : "hit";
    if (shot.outcome === "miss") return;
    this.#hitsOnShipsAfloat++;
    if (!this.rules.touching) this.#clearCorners(shot);
    if (shot.ship !== undefined) this.#sink(shot.ship, cell);
  }

  #clearCorners({ row, col }: Shot): void {
    for (const down of [-1, 1]) {
      for (const right of [-1, 1]) {
        const corner = { row: row + down, col: col + right };
        if (isOnGrid(this.rules, corner)) this.#clear(cellOf(this.rules, corner));
      }
    }
  }

  #sink(ship: number, cell: number): void {
    const marks = this.#marks;
    const length = this.rules.fleet[ship];
    this.#afloat[ship] = false;
    this.#hitsOnShipsAfloat -= length;
    if (!this.rules.touching || this.#hitsOnShipsAfloat > 0) {
      const through = slotsThrough(this.rules, length)[cell];
      const fits = through.filter(({ cells }) => cells.every((part) => marks[part] === "hit"));
      // Touching ships can leave several fits, and then only the cells they share are certain.
      for (const part of fits[0]?.cells ?? []) {
        if (fits.every(({ cells }) => cells.includes(part))) marks[part] = "sunk";
      }
      if (!this.rules.touching) for (const near of fits[0]?.halo ?? []) this.#clear(near);
    }
    if (this.#hitsOnShipsAfloat === 0) {
      for (let part = marks.indexOf("hit"); part >= 0; part = marks.indexOf("hit", part))
        marks[part] = "sunk";
    }
  }

  #clear(cell: number): void {
    if (this.#marks[cell] === "unknown") this.#marks[cell] = "clear";
  }
}
