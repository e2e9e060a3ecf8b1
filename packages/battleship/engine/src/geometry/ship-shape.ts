import { type Orientation, orientationOf, orientationsOf, squaresDrawn } from "./orientation.ts";

/** The part of the rules that says what the ships are. */
export interface Fleet {
  /** Each ship's number of squares. A ship is identified by its index in this array. */
  readonly fleet: readonly number[];
  /** Each ship's shape, such as `xxx/x..`, or null for a straight one. Absent if all are straight. */
  readonly shapes?: readonly (string | null)[];
}

/** The shape of a ship. Ships of the same shape share one object, so they can be compared with `===`. */
export interface ShipShape {
  readonly id: number;
  readonly size: number;
  /** For a straight ship: across, then down. */
  readonly orientations: readonly Orientation[];
  readonly isStraight: boolean;
  /** Whether it fills its bounding box, as a straight ship or a block does. */
  readonly isBox: boolean;
}

/** Enough for any one fleet. The limit stops a long-running server's cache from growing for ever. */
const MOST_SHAPES_KEPT = 256;
const shapes = new Map<string, ShipShape>();
const fleets = new WeakMap<Fleet, readonly ShipShape[]>();
let nextId = 0;

function shapeOf(given: string): ShipShape {
  const known = shapes.get(given);
  if (known) return known;
  const orientations = orientationsOf(orientationOf(squaresDrawn(given)));
  const [{ squares, height, width, drawing }] = orientations;
  const size = squares.length;
  const shape = shapes.get(drawing) ?? {
    id: nextId++,
    size,
    orientations,
    isStraight: height === 1,
    isBox: height * width === size,
  };
  shapes.set(given, shape).set(drawing, shape);
  return shape;
}

/** Each ship's shape, in fleet order. */
export function shapesOf(rules: Fleet): readonly ShipShape[] {
  let found = fleets.get(rules);
  if (!found) {
    if (shapes.size > MOST_SHAPES_KEPT) shapes.clear();
    found = rules.fleet.map((size, ship) => shapeOf(rules.shapes?.[ship] ?? "x".repeat(size)));
    fleets.set(rules, found);
  }
  return found;
}

/** The fleet's distinct shapes, in order of first appearance. */
export function kindsOf(rules: Fleet): ShipShape[] {
  return [...new Set(shapesOf(rules))];
}

/**
 * The squares that a ship takes up when packing. If ships may not touch, each gets a margin of one square
 * below and to the right. Two ships then touch exactly when their areas overlap, so an overlap test works
 * whether or not touching is allowed.
 */
export function claimOf(orientation: Orientation, touching: boolean): Orientation["squares"] {
  if (touching) return orientation.squares;
  const spread = orientation.squares.flatMap(({ row, col }) =>
    [0, 1, 2, 3].map((corner) => ({ row: row + (corner >> 1), col: col + (corner & 1) })),
  );
  return [...new Map(spread.map((square) => [`${square.row} ${square.col}`, square])).values()];
}
