// The hottest loops over a placement's cells. Each array type has its own function, because V8 slows a
// function down once it has been called with several types.
import type { IndexedPlacement } from "./placement-table.ts";

/** The sum of `counts` over the placement's cells. */
export function countUnder(
  { first, last, stride, cells }: IndexedPlacement,
  counts: readonly number[],
): number {
  let sum = 0;
  if (stride === 0) for (let step = 0; step < cells.length; step++) sum += counts[cells[step]];
  else for (let cell = first; cell <= last; cell += stride) sum += counts[cell];
  return sum;
}

/** Whether the count is 0 on all the placement's cells. */
export function isClearUnder(
  { first, last, stride, cells }: IndexedPlacement,
  counts: readonly number[],
): boolean {
  if (stride === 0) return cells.every((cell) => counts[cell] === 0);
  for (let cell = first; cell <= last; cell += stride) if (counts[cell] !== 0) return false;
  return true;
}

export function hasMarkUnder({ cells }: IndexedPlacement, marks: readonly number[], mark: number): boolean {
  for (let step = 0; step < cells.length; step++) if (marks[cells[step]] === mark) return true;
  return false;
}

export function addUnder(
  { first, last, stride, cells }: IndexedPlacement,
  weights: Float64Array,
  amount: number,
): void {
  if (stride === 0) for (let step = 0; step < cells.length; step++) weights[cells[step]] += amount;
  else for (let cell = first; cell <= last; cell += stride) weights[cell] += amount;
}
