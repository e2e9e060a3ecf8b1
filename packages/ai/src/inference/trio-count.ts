import { addUnder, type Hull, type Rules, type Slot, slotsOf } from "@flotilla/engine";

/**
 * The parts of a box of cells: the cells, the edges between them, and the corners where four meet.
 * Each has an index in a table of the board's parts, which is even where it counts +1 and odd for -1.
 */
const PARTS = { cell: 0, edgeAcross: 1, corner: 2, edgeDown: 3 };
const PART_KINDS = 4;
const sign = (part: number): number => 1 - 2 * (part & 1);

/** A ship's box is the ship itself or, under the no-touch rule, that with a border below and to its right. */
function partsOf(rules: Rules, { placement: { row, col }, pose }: Slot): number[] {
  const border = rules.touching ? 0 : 1;
  const [height, width] = [pose.height + border, pose.width + border];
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

/** One of the three ships. Its tables are by part, and carry each part's sign, so a sum over a box needs none. */
class Member {
  boxes: readonly (readonly number[])[] = [];
  /** How many of its placements hold each part. */
  readonly heap: Int32Array;
  /** The clashes that the placements holding each part have with the next ship, and with the one after. */
  readonly withNext: Int32Array;
  readonly withLast: Int32Array;
  /** For each placement, those two numbers of clashes multiplied. */
  readonly clashProducts: Int32Array;

  constructor(parts: number) {
    this.heap = new Int32Array(parts);
    this.withNext = new Int32Array(parts);
    this.withLast = new Int32Array(parts);
    this.clashProducts = new Int32Array(parts);
  }

  pileUp(boxes: Member["boxes"]): void {
    this.boxes = boxes;
    const heap = this.heap.fill(0);
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      for (let k = 0; k < box.length; k++) heap[box[k]] += sign(box[k]);
    }
  }

  countClashes(next: Member, last: Member): void {
    const { boxes, clashProducts } = this;
    const withNext = this.withNext.fill(0);
    const withLast = this.withLast.fill(0);
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      const nextClashes = sumOver(box, next.heap);
      const lastClashes = sumOver(box, last.heap);
      for (let k = 0; k < box.length; k++) {
        withNext[box[k]] += sign(box[k]) * nextClashes;
        withLast[box[k]] += sign(box[k]) * lastClashes;
      }
      clashProducts[index] = nextClashes * lastClashes;
    }
  }
}

function sumOver(box: readonly number[], values: Int32Array): number {
  let sum = 0;
  for (let k = 0; k < box.length; k++) sum = (sum + values[box[k]]) | 0;
  return sum;
}

/** A stand-in for a missing ship: it has one placement, and that clashes with nothing. */
const GHOST: Member["boxes"] = [[]];

/**
 * Counts the ways to place up to three ships, in time linear in their placements. They must be boxes, unless there is only one.
 *
 * Two ships clash when their boxes meet. Any box has one more cell and corner than it has edges, and
 * boxes that meet in pairs all share a box. So clashing pairs and triples are signed sums over parts,
 * and inclusion-exclusion does the rest.
 */
export class TrioCounter {
  /** By hull, then by slot index. */
  readonly #boxes = new Map<Hull, number[][]>();
  readonly #members: readonly Member[];
  /** What a placement of one ship gains or loses in pairs of the other two, for each part that it holds. */
  readonly #field: Int32Array;

  constructor(readonly rules: Rules) {
    this.#field = new Int32Array((rules.rows + 1) * (rules.cols + 1) * PART_KINDS);
    this.#members = [0, 1, 2].map(() => new Member(this.#field.length));
  }

  /** What one call costs, in the units of `LayoutTree.work`. Every ship must have a placement. */
  workFor(ships: readonly (readonly Slot[])[]): number {
    return ships.reduce(
      (sum, slots) => sum + slots.length * this.#boxesOf(slots.slice(0, 1))[0].length,
      this.#field.length,
    );
  }

  /** Adds to each cell `weight` times the number of layouts that cover it, and returns the number of layouts. */
  count(ships: readonly (readonly Slot[])[], weight: number, covering: Float64Array): number {
    const members = this.#members;
    for (let ship = 0; ship < 3; ship++)
      members[ship].pileUp(ship < ships.length ? this.#boxesOf(ships[ship]) : GHOST);
    for (let ship = 0; ship < 3; ship++)
      members[ship].countClashes(members[(ship + 1) % 3], members[(ship + 2) % 3]);

    let total = 1;
    for (let ship = 0; ship < ships.length; ship++) {
      // Ships with the same placements cover the same cells, so the first counts for its twins.
      if (ships.indexOf(ships[ship]) < ship) continue;
      const share = weight * ships.filter((slots) => slots === ships[ship]).length;
      const { boxes, clashProducts } = members[ship];
      const pairs = this.#fillField(members[(ship + 1) % 3], members[(ship + 2) % 3]);
      total = 0;
      for (let index = 0; index < boxes.length; index++) {
        const layouts = pairs + clashProducts[index] + sumOver(boxes[index], this.#field);
        addUnder(ships[ship][index], covering, share * layouts);
        total += layouts;
      }
    }
    return total;
  }

  /** Returns the number of ways to place these two ships alone. */
  #fillField(b: Member, c: Member): number {
    const field = this.#field;
    const [heapB, heapC, bWithC, cWithB] = [b.heap, c.heap, b.withNext, c.withLast];
    const [countB, countC] = [b.boxes.length, c.boxes.length];
    let pairs = countB * countC;
    for (let part = 0; part < field.length; part++) {
      const shared = Math.imul(sign(part), Math.imul(heapB[part], heapC[part]));
      pairs -= shared;
      field[part] =
        bWithC[part] +
        cWithB[part] -
        shared -
        Math.imul(heapB[part], countC) -
        Math.imul(heapC[part], countB);
    }
    return pairs;
  }

  #boxesOf(slots: readonly Slot[]): number[][] {
    const [{ hull }] = slots;
    const boxes = this.#boxes.get(hull) ?? slotsOf(this.rules, hull).map((slot) => partsOf(this.rules, slot));
    this.#boxes.set(hull, boxes);
    return slots.map(({ index }) => boxes[index]);
  }
}
