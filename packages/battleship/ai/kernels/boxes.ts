// AssemblyScript. Counts the ways to place up to four rectangular ships without overlap. It is called by
// src/inference/last-ships.ts.
//
// A rectangle's "parts" are its cells (+1), the edges between them (-1) and the corners where four cells meet
// (+1). By Euler's formula they sum to 1. Two rectangles overlap in a rectangle, so the sum over the parts
// that two ships share is 1 if they overlap, and 0 if not. With that, inclusion-exclusion counts three ships
// in time linear in their placements. A fourth ship is tried in each of its placements.
//
// In memory, a part is an offset into a table of words. It counts as -1 if that word's index is odd. A
// placement is its number of parts, its number of cells, its parts, and its cells' offsets in COVERING. A
// list is its length, and then the addresses of its placements.

const MOST_PARTS: i32 = 27 * 27 * 4;
const TABLE_BYTES: i32 = 4 * MOST_PARTS;
export const LIST_BYTES: i32 = 4 * (1 + 8 * 26 * 26);

// Each of the three ships has a block of memory (A, B or C), with the tables below at these offsets. In a
// table indexed by part, each entry is already multiplied by the part's sign.
/** For each part, how many of the ship's placements include it. */
const PART_COUNTS: i32 = 0;
/**
 * For each part, a sum over the ship's placements that include it: how many of the next ship's placements
 * each overlaps. WITH_LAST is the same for the ship after next. The order is A, B, C and then A again.
 */
const WITH_NEXT: i32 = TABLE_BYTES;
const WITH_LAST: i32 = 2 * TABLE_BYTES;
/** For each placement, its overlaps with the next ship's placements times those with the last ship's. */
const CLASH_PRODUCTS: i32 = 3 * TABLE_BYTES;
/** The ship's placements that don't overlap the fourth ship. */
const LEFT: i32 = CLASH_PRODUCTS + LIST_BYTES;
const SHIP_BYTES: i32 = LEFT + LIST_BYTES;

const A: i32 = 4096;
const B: i32 = A + SHIP_BYTES;
const C: i32 = B + SHIP_BYTES;
/** For each part, its term in the number of ways to place the other two ships around a placement. */
const FIELD: i32 = C + SHIP_BYTES;
const TAKEN: i32 = FIELD + TABLE_BYTES;
/** For each cell, a double: the total weight of the layouts that cover it. */
export const COVERING: i32 = (TAKEN + TABLE_BYTES + 7) & ~7;
export const FREE: i32 = COVERING + 8 * 26 * 26;

let tableBytes: i32 = 0;

function signOf(part: i32): i32 {
  return 1 - ((part & 4) >> 1);
}

function add(address: i32, amount: i32): void {
  store<i32>(address, load<i32>(address) + amount);
}

function endOfParts(placement: i32): i32 {
  return placement + 8 + 4 * load<i32>(placement);
}

function sumOver(placement: i32, table: i32): i32 {
  let sum = 0;
  for (let at = placement + 8, end = endOfParts(placement); at < end; at += 4)
    sum += load<i32>(table + load<i32>(at));
  return sum;
}

function placementIn(list: i32, index: i32): i32 {
  return load<i32>(list + 4 * index, 4);
}

function cover(placement: i32, layouts: f64): void {
  const start = endOfParts(placement);
  for (let at = start, end = start + 4 * load<i32>(placement, 4); at < end; at += 4)
    store<f64>(load<i32>(at), load<f64>(load<i32>(at), COVERING) + layouts, COVERING);
}

function addParts(placement: i32, table: i32, times: i32): void {
  for (let at = placement + 8, end = endOfParts(placement); at < end; at += 4)
    add(table + load<i32>(at), times * signOf(load<i32>(at)));
}

function countParts(tables: i32, list: i32): void {
  memory.fill(tables + PART_COUNTS, 0, tableBytes);
  for (let index = 0, length = load<i32>(list); index < length; index++)
    addParts(placementIn(list, index), tables + PART_COUNTS, 1);
}

function countClashes(tables: i32, list: i32, next: i32, last: i32): void {
  memory.fill(tables + WITH_NEXT, 0, tableBytes);
  memory.fill(tables + WITH_LAST, 0, tableBytes);
  for (let index = 0, length = load<i32>(list); index < length; index++) {
    const placement = placementIn(list, index);
    const end = endOfParts(placement);
    let nextClashes = 0;
    let lastClashes = 0;
    for (let at = placement + 8; at < end; at += 4) {
      nextClashes += load<i32>(next + load<i32>(at), PART_COUNTS);
      lastClashes += load<i32>(last + load<i32>(at), PART_COUNTS);
    }
    for (let at = placement + 8; at < end; at += 4) {
      const part = load<i32>(at);
      add(tables + WITH_NEXT + part, signOf(part) * nextClashes);
      add(tables + WITH_LAST + part, signOf(part) * lastClashes);
    }
    store<i32>(tables + 4 * index, nextClashes * lastClashes, CLASH_PRODUCTS);
  }
}

/**
 * Identical ships have the same overlaps, so the ship at `tables` copies the tables of the one at `twin`.
 * WITH_NEXT and WITH_LAST are swapped, because the two ships see the others in opposite orders.
 */
function copyTwin(tables: i32, twin: i32): void {
  memory.copy(tables + WITH_NEXT, twin + WITH_LAST, tableBytes);
  memory.copy(tables + WITH_LAST, twin + WITH_NEXT, tableBytes);
}

function sumOfLanes(lanes: v128): i32 {
  return (
    i32x4.extract_lane(lanes, 0) +
    i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) +
    i32x4.extract_lane(lanes, 3)
  );
}

/**
 * For each placement of one ship, counts the layouts that use it, and adds `weight` times that count to its
 * cells in COVERING. Returns the sum of the counts.
 */
function countForShip(
  tables: i32,
  list: i32,
  next: i32,
  nextLength: i32,
  last: i32,
  lastLength: i32,
  weight: f64,
): f64 {
  const signs = i32x4(1, -1, 1, -1);
  let clashingPairs = i32x4.splat(0);
  // Each vector holds the four parts of one cell.
  for (let part = 0; part < tableBytes; part += 16) {
    const inNext = v128.load(next + part, PART_COUNTS);
    const inLast = v128.load(last + part, PART_COUNTS);
    const shared = i32x4.mul(signs, i32x4.mul(inNext, inLast));
    const clashes = i32x4.add(v128.load(next + part, WITH_NEXT), v128.load(last + part, WITH_LAST));
    const ruledOut = i32x4.add(
      i32x4.mul(inNext, i32x4.splat(lastLength)),
      i32x4.mul(inLast, i32x4.splat(nextLength)),
    );
    clashingPairs = i32x4.add(clashingPairs, shared);
    v128.store(part, i32x4.sub(i32x4.sub(clashes, shared), ruledOut), FIELD);
  }
  const pairs = nextLength * lastLength - sumOfLanes(clashingPairs);
  let total: f64 = 0;
  for (let index = 0, length = load<i32>(list); index < length; index++) {
    const placement = placementIn(list, index);
    const layouts = <f64>(pairs + load<i32>(tables + 4 * index, CLASH_PRODUCTS) + sumOver(placement, FIELD));
    cover(placement, weight * layouts);
    total += layouts;
  }
  return total;
}

/** Identical ships must be adjacent arguments that share a list, so that they are counted only once. */
function countThree(a: i32, b: i32, c: i32, weight: f64): f64 {
  countParts(A, a);
  if (b === a) memory.copy(B + PART_COUNTS, A + PART_COUNTS, tableBytes);
  else countParts(B, b);
  if (c === b) memory.copy(C + PART_COUNTS, B + PART_COUNTS, tableBytes);
  else countParts(C, c);
  countClashes(A, a, B, C);
  if (b === a) copyTwin(B, A);
  else countClashes(B, b, C, A);
  if (c === b) copyTwin(C, B);
  else countClashes(C, c, A, B);
  if (b !== a) countForShip(B, b, C, load<i32>(c), A, load<i32>(a), weight * (1 + <i32>(c === b)));
  if (c !== b) countForShip(C, c, A, load<i32>(a), B, load<i32>(b), weight);
  return countForShip(A, a, B, load<i32>(b), C, load<i32>(c), weight * (1 + <i32>(b === a) + <i32>(c === a)));
}

/** Copies the placements that miss the fourth ship to the LEFT list in `tables`, and returns that list. */
function clearOf(list: i32, tables: i32): i32 {
  let kept = 0;
  for (let index = 0, length = load<i32>(list); index < length; index++) {
    const placement = placementIn(list, index);
    store<i32>(tables + LEFT + 4 * kept, placement, 4);
    // The sum is 1 for a placement that overlaps, and otherwise 0.
    kept += 1 - sumOver(placement, TAKEN);
  }
  store<i32>(tables + LEFT, kept);
  return tables + LEFT;
}

/**
 * Counts the layouts, given a list of placements for each ship. `fourth` is 0 if there is no fourth ship.
 * With fewer than three ships, pass a list of one placement with no parts for each missing ship.
 */
export function count(parts: i32, a: i32, b: i32, c: i32, fourth: i32, weight: f64): f64 {
  tableBytes = 4 * parts;
  if (fourth === 0) return countThree(a, b, c, weight);
  let total: f64 = 0;
  for (let index = 0; index < load<i32>(fourth); index++) {
    const placement = placementIn(fourth, index);
    addParts(placement, TAKEN, 1);
    const leftOfA = clearOf(a, A);
    const leftOfB = b === a ? leftOfA : clearOf(b, B);
    const layouts = countThree(leftOfA, leftOfB, c === b ? leftOfB : clearOf(c, C), weight);
    addParts(placement, TAKEN, -1);
    cover(placement, weight * layouts);
    total += layouts;
  }
  return total;
}
