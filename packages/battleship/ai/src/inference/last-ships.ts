import { type IndexedPlacement, placementsOf, type Rules, type ShipShape } from "@flotilla/engine";
import { Kernel } from "@flotilla/wasm";
import kernels from "../../dist/kernels.json" with { type: "json" };

const WORD = 4;
/**
 * The byte offsets of a cell's four "parts": itself, two edges and a corner (see kernels/boxes.ts). The
 * kernel counts a part as +1 if it is at an even word, and as -1 if it is at an odd word.
 */
const PARTS = { cell: 0, edgeAcross: WORD, corner: 2 * WORD, edgeDown: 3 * WORD };
const PART_KINDS = 4;
const DOUBLE = 8;
export const MOST_SHIPS_AT_ONCE = 4;
/** Roughly the fraction of the other three ships' placements that don't overlap a fourth ship. */
const SHARE_LEFT = 0.8;
/** The cache of placements in the kernel's memory is cleared when it passes this size. */
const MOST_BYTES = 2 ** 24;

type BoxKernel = Record<"COVERING" | "FREE" | "LIST_BYTES", { readonly value: number }> & {
  count(parts: number, a: number, b: number, c: number, fourth: number, weight: number): number;
};

/**
 * The offsets of the parts of a ship's rectangle. Under the no-touch rule, the rectangle is extended by one
 * cell down and to the right, so that ships that touch count as overlapping.
 */
function partsOf(rules: Rules, { row, col, orientation }: IndexedPlacement): number[] {
  const border = rules.touching ? 0 : 1;
  const parts: number[] = [];
  for (let down = 0; down < orientation.height + border; down++) {
    for (let right = 0; right < orientation.width + border; right++) {
      const first = ((row + down) * (rules.cols + 1) + col + right) * PART_KINDS * WORD;
      parts.push(first + PARTS.cell);
      if (right > 0) parts.push(first + PARTS.edgeAcross);
      if (down > 0) parts.push(first + PARTS.edgeDown);
      if (right > 0 && down > 0) parts.push(first + PARTS.corner);
    }
  }
  return parts;
}

/**
 * Counts the ways to place the last few ships, using kernels/boxes.ts. They must be rectangles, unless there
 * is only one.
 */
export class LastShips {
  static #latest: LastShips | undefined;
  readonly #kernel = new Kernel<BoxKernel>(kernels.boxes);
  /** The address of each placement in the kernel's memory, by shape and then by placement index. */
  readonly #addresses = new Map<ShipShape, number[]>();
  readonly #lists: readonly number[];
  /** A placement with no parts, which stands in for a missing ship. */
  readonly #emptyPlacement: number;

  #rules!: Rules;
  #free = 0;
  #words = new Int32Array(0);

  /**
   * Returns the one shared instance, with `covering` cleared. It is shared because writing the placements
   * into the kernel's memory takes longer than most counts.
   */
  static start(rules: Rules): LastShips {
    LastShips.#latest ??= new LastShips();
    return LastShips.#latest.#reset(rules);
  }

  private constructor() {
    const { FREE, LIST_BYTES } = this.#kernel.exports;
    this.#lists = Array.from(
      { length: MOST_SHIPS_AT_ONCE },
      (_, ship) => FREE.value + ship * LIST_BYTES.value,
    );
    this.#emptyPlacement = FREE.value + MOST_SHIPS_AT_ONCE * LIST_BYTES.value;
  }

  /** For each cell, the total weight of the layouts in which a ship passed to `count` covers it. */
  get covering(): Float64Array {
    return new Float64Array(
      this.#words.buffer,
      this.#kernel.exports.COVERING.value,
      this.#rules.rows * this.#rules.cols,
    );
  }

  /** The cost of `count(ships)`, in the units of `LayoutTree.work`. No ship's list may be empty. */
  workFor(ships: readonly (readonly IndexedPlacement[])[]): number {
    const [three, fourth] = [ships.slice(0, 3), ships[3]];
    const parts = three.reduce(
      (sum, placements) => sum + placements.length * this.#partsIn(placements[0]),
      0,
    );
    return fourth ? fourth.length * (SHARE_LEFT * parts + this.#parts) : parts + this.#parts;
  }

  /**
   * Returns the number of layouts, given a list of placements for each ship, and adds each layout to
   * `covering` with this `weight`. Identical ships must be adjacent in `ships`, and share one array.
   */
  count(ships: readonly (readonly IndexedPlacement[])[], weight: number): number {
    const lists = this.#lists.map((address, ship) => {
      const first = ships.indexOf(ships[ship]);
      if (first >= 0 && first < ship) return this.#lists[first];
      const addresses = ships[ship] ? this.#addressesOf(ships[ship]) : [this.#emptyPlacement];
      this.#words[address / WORD] = addresses.length;
      this.#words.set(addresses, address / WORD + 1);
      return address;
    });
    return this.#kernel.exports.count(
      this.#parts,
      lists[0],
      lists[1],
      lists[2],
      ships[3] ? lists[3] : 0,
      weight,
    );
  }

  get #parts(): number {
    return (this.#rules.rows + 1) * (this.#rules.cols + 1) * PART_KINDS;
  }

  #reset(rules: Rules): this {
    const isAlike = (["rows", "cols", "touching"] as const).every((key) => rules[key] === this.#rules?.[key]);
    this.#rules = rules;
    if (!isAlike || this.#free > MOST_BYTES) {
      this.#addresses.clear();
      this.#free = this.#emptyPlacement;
      this.#write([0, 0]);
    }
    this.covering.fill(0);
    return this;
  }

  #partsIn(placement: IndexedPlacement): number {
    const [address] = this.#addressesOf([placement]);
    return this.#words[address / WORD];
  }

  #addressesOf(placements: readonly IndexedPlacement[]): number[] {
    const [{ shape }] = placements;
    const addresses =
      this.#addresses.get(shape) ??
      placementsOf(this.#rules, shape).map((placement) => {
        const words = partsOf(this.#rules, placement);
        words.unshift(words.length, placement.cells.length);
        for (let step = 0; step < placement.cells.length; step++) words.push(DOUBLE * placement.cells[step]);
        return this.#write(words);
      });
    this.#addresses.set(shape, addresses);
    return placements.map(({ index }) => addresses[index]);
  }

  #write(words: readonly number[]): number {
    const address = this.#free;
    this.#free += WORD * words.length;
    if (this.#free > this.#words.byteLength)
      this.#words = new Int32Array(this.#kernel.reserve(2 * this.#free));
    this.#words.set(words, address / WORD);
    return address;
  }
}
