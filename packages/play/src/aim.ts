import { type ColumnBase, cellOf, RuleError, type Square, sameSquare, squareName } from "@flotilla/engine";
import { targetMarks } from "./pictures.ts";
import type { SeatView } from "./seat.ts";

/** Adds a square to those picked for this move. Throws, so that it costs nothing, if it would be wasted. */
export function pick(
  view: SeatView,
  picked: readonly Square[],
  square: Square,
  base: ColumnBase = 0,
): Square[] {
  const name = squareName(square, base);
  const earlier = view.shots.find((shot) => sameSquare(shot, square));
  if (earlier)
    throw new RuleError(`You already fired at ${name}: a ${earlier.outcome === "miss" ? "miss" : "hit"}.`);
  if (picked.some((other) => sameSquare(other, square)))
    throw new RuleError(`${name} is already in this salvo.`);
  if (picked.length >= view.shotsDue) throw new RuleError(`This salvo has only ${view.shotsDue} shots.`);
  return [...picked, square];
}

/** As `pick`, for a pointer or cursor: picking a square again takes it back, and a slip onto excluded water is refused. */
export function togglePick(
  view: SeatView,
  picked: readonly Square[],
  square: Square,
  base: ColumnBase = 0,
): Square[] {
  // A salvo may have more shots than there are useful squares.
  if (view.rules.turn !== "salvo" && targetMarks(view)[cellOf(view.rules, square)] === "clear") {
    throw new RuleError(`No ship can be at ${squareName(square, base)}: it would touch another.`);
  }
  const others = picked.filter((other) => !sameSquare(other, square));
  return others.length < picked.length ? others : pick(view, picked, square, base);
}
