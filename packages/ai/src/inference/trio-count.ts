import type { Rules, Slot } from "@flotilla/engine";

/** The parts of a box of cells: the cells, the edges between them, and the corners where four meet. */
const PARTS = { cell: 0, edgeAcross: 1, corner: 2, edgeDown: 3 };
const PART_KINDS = 4;

/** A ship's box, as indexes into a table of parts. An even index counts +1 and an odd one -1. */
type Box = readonly number[];
const sign = (part: number): number => 1 - 2 * (part & 1);

/** A stand-in for a missing ship: it has one placement, and that clashes with nothing. */
const GHOST: readonly Box[] = [[]];

/**
 * Counts the ways to place up to three ships, in time linear in their placements.
 *
 * Two ships clash when their boxes meet. (Under the no-touch rule a box is the ship with a border
 * below and to its right.) Any box has one more cell and corner than it has edges, and boxes that
 * meet in pairs all share a box. So clashing pairs and triples are signed sums over parts, and
 * inclusion-exclusion does the rest.
 */
export class TrioCounter {
  readonly #boxes = new Map<Slot, Box>();
  readonly #parts: number;
  /** For each ship, how many of its placements hold each part. */
  readonly #heaps: Float64Array[];
  /** For each ship, the clashes that its placements have with the next ship and the one after, by part. */
  readonly #clashHeaps: Float64Array[];
  readonly #field: Float64Array;

  constructor(readonly rules: Rules) {
    this.#parts = (rules.rows + 1) * (rules.cols + 1) * PART_KINDS;
    this.#heaps = Array.from({ length: 3 }, () => new Float64Array(this.#parts));
    this.#clashHeaps = Array.from({ length: 6 }, () => new Float64Array(this.#parts));
    this.#field = new Float64Array(this.#parts);
  }

  /** What one call costs, in the units of `LayoutTree.work`. */
  workFor(ships: readonly (readonly Slot[])[]): number {
    const parts = ships.reduce(
      (sum, slots) => sum + (slots[0] ? slots.length * this.#boxOf(slots[0]).length : 0),
      0,
    );
    return parts + this.#parts;
  }

  /** Reports for each placement how many layouts use it, and returns the number of layouts. */
  count(ships: readonly (readonly Slot[])[], report: (slot: Slot, layouts: number) => void): number {
    const boxes = [0, 1, 2].map((ship) => ships[ship]?.map((slot) => this.#boxOf(slot)) ?? GHOST);
    const [heaps, clashHeaps, field] = [this.#heaps, this.#clashHeaps, this.#field];
    for (let ship = 0; ship < 3; ship++) {
      heaps[ship].fill(0);
      for (const box of boxes[ship]) for (let k = 0; k < box.length; k++) heaps[ship][box[k]]++;
    }

    const clashProducts = boxes.map((own, ship) => {
      const [next, last] = [heaps[(ship + 1) % 3], heaps[(ship + 2) % 3]];
      const [withNext, withLast] = [clashHeaps[2 * ship].fill(0), clashHeaps[2 * ship + 1].fill(0)];
      return own.map((box) => {
        const nextClashes = signedSum(box, next);
        const lastClashes = signedSum(box, last);
        for (let k = 0; k < box.length; k++) {
          withNext[box[k]] += nextClashes;
          withLast[box[k]] += lastClashes;
        }
        return nextClashes * lastClashes;
      });
    });

    let total = 1;
    ships.forEach((slots, a) => {
      const [b, c] = [(a + 1) % 3, (a + 2) % 3];
      const [heapB, heapC, bWithC, cWithB] = [heaps[b], heaps[c], clashHeaps[2 * b], clashHeaps[2 * c + 1]];
      const [countB, countC] = [boxes[b].length, boxes[c].length];
      let pairs = countB * countC;
      for (let part = 0; part < field.length; part++) {
        const shared = heapB[part] * heapC[part];
        pairs -= sign(part) * shared;
        field[part] = bWithC[part] + cWithB[part] - shared - heapB[part] * countC - heapC[part] * countB;
      }
      total = 0;
      for (let index = 0; index < slots.length; index++) {
        const layouts = pairs + clashProducts[a][index] + signedSum(boxes[a][index], field);
        report(slots[index], layouts);
        total += layouts;
      }
    });
    return total;
  }

  #boxOf(slot: Slot): Box {
    let box = this.#boxes.get(slot);
    if (!box) {
      box = partsOf(this.rules, slot);
      this.#boxes.set(slot, box);
    }
    return box;
  }
}

function signedSum(box: Box, values: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < box.length; k++) sum += sign(box[k]) * values[box[k]];
  return sum;
}

function partsOf(rules: Rules, { row, col, direction, cells }: Slot): Box {
  const border = rules.touching ? 0 : 1;
  const height = (direction === "down" ? cells.length : 1) + border;
  const width = (direction === "across" ? cells.length : 1) + border;
  const parts: number[] = [];
  for (let down = 0; down < height; down++) {
    for (let right = 0; right < width; right++) {
      const first = ((row + down) * (rules.cols + 1) + col + right) * PART_KINDS;
      parts.push(first + PARTS.cell);
      if (right > 0) parts.push(first + PARTS.edgeAcross);
      if (down > 0) parts.push(first + PARTS.edgeDown);
      if (right > 0 && down > 0) parts.push(first + PARTS.corner);
    }
  }
  return parts;
}
