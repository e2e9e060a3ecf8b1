import type { Analysis, AnalysisOptions } from "@flotilla/ai";
import { print } from "@flotilla/command";
import { type Position, squareName, TrackingGrid } from "@flotilla/engine";
import { count, percent, plural } from "@flotilla/report/text";
import { PRIOR_WORDS } from "@flotilla/session";
import { drawHeat } from "./board.ts";

/** The highest probability that the heat map shows for a sampled estimate, which can't prove a certainty. */
const SUREST_ESTIMATE = 0.99;

export function printAnalysis(
  { rules, shots }: Position,
  analysis: Analysis,
  options: AnalysisOptions,
): void {
  const { exact, margin, layouts, probability, best, optimal } = analysis;
  const total = layouts.length > 15 ? Number(layouts).toExponential(1) : count(layouts);
  const agree = `${total} ${layouts === "1" ? "layout agrees" : "layouts agree"} with the shots.`;
  const points = plural(Math.ceil(100 * margin), "point");
  print(
    exact
      ? `Exactly ${agree}`
      : `About ${agree} That is too many to count, so each chance is ± ${points} (95%).`,
  );
  print(`The chance of a ship in percent, ${PRIOR_WORDS.uniform} (H hit, # sunk, M miss):`);
  const chances = probability.flat().map((chance) => (exact ? chance : Math.min(SUREST_ESTIMATE, chance)));
  print(drawHeat(rules, new TrackingGrid(rules, shots).marks, chances, options).join("\n"));
  if (!best) print("The whole fleet is sunk.");
  else if (optimal) {
    const squares = optimal.best.map((square) => squareName(square, options)).join(" or ");
    print(`Proved best: ${squares}. Perfect play needs ${optimal.shots.toFixed(3)} more shots on average.`);
  } else {
    const chance = `${exact ? "" : "about "}${percent(probability[best.row][best.col], exact ? 1 : 0)}`;
    print(`Best shot ${PRIOR_WORDS[options.prior ?? "uniform"]}: ${squareName(best, options)} (${chance}).`);
  }
}
