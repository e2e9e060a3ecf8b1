import { type Pose, poseOf, posesOf, squaresDrawn } from "./shape.ts";

/** The part of the rules that says what the ships are. */
export interface Fleet {
  /** Each ship's number of squares. A ship is known by its index here. */
  readonly fleet: readonly number[];
  /** Each ship's shape, such as `xxx/x..`, or null for a straight one. Absent if all are straight. */
  readonly shapes?: readonly (string | null)[];
}

/** A kind of ship. Ships of one fleet that can lie on the same squares have the same hull object. */
export interface Hull {
  /** No other hull has it. */
  readonly id: number;
  readonly size: number;
  /** For a straight ship: across, then down. */
  readonly poses: readonly Pose[];
  readonly isStraight: boolean;
  /** It fills the box round it, as a straight ship or a block does. */
  readonly isBox: boolean;
}

/** Room for any one fleet, however many a long-lived server meets. */
const MOST_HULLS_KEPT = 256;
const hulls = new Map<string, Hull>();
const fleets = new WeakMap<Fleet, readonly Hull[]>();
let nextId = 0;

function hullOf(shape: string): Hull {
  const known = hulls.get(shape);
  if (known) return known;
  const poses = posesOf(poseOf(squaresDrawn(shape)));
  const [{ squares, height, width, drawing }] = poses;
  const size = squares.length;
  const hull = hulls.get(drawing) ?? {
    id: nextId++,
    size,
    poses,
    isStraight: height === 1,
    isBox: height * width === size,
  };
  hulls.set(drawing, hull).set(shape, hull);
  return hull;
}

/** Each ship's hull, in fleet order. */
export function hullsOf(rules: Fleet): readonly Hull[] {
  let found = fleets.get(rules);
  if (!found) {
    if (hulls.size > MOST_HULLS_KEPT) hulls.clear();
    found = rules.fleet.map((size, ship) => hullOf(rules.shapes?.[ship] ?? "x".repeat(size)));
    fleets.set(rules, found);
  }
  return found;
}

/** Each kind of ship once, in the order of its first ship. */
export function kindsOf(rules: Fleet): Hull[] {
  return [...new Set(hullsOf(rules))];
}

/**
 * The squares that a ship keeps to itself. Where ships may not touch, that includes a border below
 * and to its right, on a board one square bigger: two ships touch just when those claims overlap.
 */
export function claimOf(pose: Pose, touching: boolean): Pose["squares"] {
  if (touching) return pose.squares;
  const spread = pose.squares.flatMap(({ row, col }) =>
    [0, 1, 2, 3].map((corner) => ({ row: row + (corner >> 1), col: col + (corner & 1) })),
  );
  return [...new Map(spread.map((square) => [`${square.row} ${square.col}`, square])).values()];
}
