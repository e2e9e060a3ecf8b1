import { type ColumnBase, RuleError, type Square, sameSquare, squareName } from "@flotilla/engine";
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

/** As `pick`, but picking a square again takes it back. */
export function togglePick(
  view: SeatView,
  picked: readonly Square[],
  square: Square,
  base: ColumnBase = 0,
): Square[] {
  const others = picked.filter((other) => !sameSquare(other, square));
  return others.length < picked.length ? others : pick(view, picked, square, base);
}
