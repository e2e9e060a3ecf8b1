import { expertShot, type Posterior, posterior } from "@flotilla/ai";
import { count, percent, plural, print } from "@flotilla/command";
import {
  Chart,
  type ColumnBase,
  cellOf,
  type Position,
  type Square,
  squareName,
  squareOf,
} from "@flotilla/engine";
import { drawHeat } from "../text/board.ts";

export interface Analysis extends Posterior {
  /** Null once every ship square has been hit. */
  readonly best: Square | null;
}

export function analyse(position: Position, seed: string, base: ColumnBase): Analysis {
  const { rules, shots } = position;
  const result = posterior(position, { seed, base });
  const chances = result.probability.flat();
  for (const shot of shots) chances[cellOf(rules, shot)] = 0;
  const hottest = Math.max(...chances);
  if (hottest === 0) return { ...result, best: null };
  const best = expertShot({ rules, shots, pending: [], incoming: [] });
  // The expert works from an approximation, which can overlook that a square is impossible.
  return {
    ...result,
    best: chances[cellOf(rules, best)] > 0 ? best : squareOf(rules, chances.indexOf(hottest)),
  };
}

export function printAnalysis(
  { rules, shots }: Position,
  { exact, margin, layouts, probability, best }: Analysis,
  base: ColumnBase,
): void {
  const total = layouts.length > 15 ? Number(layouts).toExponential(1) : count(layouts);
  const points = plural(Math.ceil(100 * margin), "point");
  const agree = layouts === "1" ? "layout agrees" : "layouts agree";
  print(
    exact
      ? `Exactly ${total} ${agree} with the shots.`
      : `About ${total} ${agree} with the shots. Counting would take too long, so each chance is an estimate, ± ${points} (95%).`,
  );
  print("The chance of a ship, in percent (H hit, # sunk, M miss):");
  print(
    drawHeat(
      rules,
      new Chart(rules, shots).marks,
      probability.flat().map((chance) => (exact ? chance : Math.min(0.99, chance))),
      base,
    ).join("\n"),
  );
  print(
    best
      ? `Best shot: ${squareName(best, base)}, where the chance is ${exact ? "" : "about "}${percent(probability[best.row][best.col], exact ? 1 : 0)}.`
      : "The whole fleet is sunk.",
  );
}
