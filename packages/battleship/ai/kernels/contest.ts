// AssemblyScript. Runs the rounds of the cell contest that src/expert/contest.ts describes, for one ship. A
// "plane" is an array with a double for each cell. A placement is identified by its orientation and its
// "anchor", which is the top left cell of its bounding box.

const PLANE_BYTES: i32 = 8 * 26 * 26;
const MOST_ORIENTATIONS: i32 = 8;

/** For each cell, the total probability that it has won from the placements that cover it. */
export const HELD: i32 = 4096;
const STRENGTH: i32 = HELD + PLANE_BYTES;
/**
 * For each anchor, the placement's chance divided by the total strength of its cells. A spare plane lies
 * before this one, because `sumOver` reads past the end of STRENGTH and before the start of PRICE.
 */
const PRICE: i32 = STRENGTH + 2 * PLANE_BYTES;
/** One plane for each orientation, which holds each placement's chance at its anchor. */
export const CHANCES: i32 = PRICE + PLANE_BYTES;
/** For each orientation, an i32 for each of its squares: that square's cell number minus the anchor's. */
export const OFFSETS: i32 = CHANCES + MOST_ORIENTATIONS * PLANE_BYTES;

/** Stops the losing cells' strengths from shrinking to subnormal floats, which are slow. */
const LEAST_STRENGTH: f64 = 1e-60;

/**
 * Sums a plane for two neighbouring cells at once. With a `step` of 8, the sum is over the squares of the
 * placement anchored at the cell. With -8, it is over the anchors of the placements that cover the cell.
 */
function sumOver(anchor: i32, offsets: i32, size: i32, step: i32): v128 {
  let sum = f64x2.splat(0);
  for (let at = offsets; at < offsets + 4 * size; at += 4)
    sum = f64x2.add(sum, v128.load(anchor + step * load<i32>(at)));
  return sum;
}

/** Runs one round, and updates HELD. `cells` must be even, because each vector holds two cells. */
export function holdRound(cells: i32, orientations: i32, size: i32): void {
  const bytes = 8 * cells;
  for (let at = 0; at < bytes; at += 16) {
    const held = v128.load(HELD + at);
    v128.store(STRENGTH + at, f64x2.add(f64x2.mul(held, held), f64x2.splat(LEAST_STRENGTH)));
    v128.store(HELD + at, f64x2.splat(0));
  }
  for (let orientation = 0; orientation < orientations; orientation++) {
    const offsets = OFFSETS + 4 * size * orientation;
    for (let at = 0; at < bytes; at += 16) {
      const strength = f64x2.pmax(sumOver(STRENGTH + at, offsets, size, 8), f64x2.splat(LEAST_STRENGTH));
      v128.store(PRICE + at, f64x2.div(v128.load(CHANCES + orientation * bytes + at), strength));
    }
    for (let at = 0; at < bytes; at += 16) {
      const won = f64x2.mul(v128.load(STRENGTH + at), sumOver(PRICE + at, offsets, size, -8));
      v128.store(HELD + at, f64x2.add(v128.load(HELD + at), won));
    }
  }
}
