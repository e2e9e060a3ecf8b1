import type { BenchResult, BenchTally } from "@flotilla/arena";
import { rowName, shipSquares } from "@flotilla/engine";
import { benchTable, comparisonLines, faultLines, flagged } from "./arena.ts";
import { type Chart, makeReport } from "./html.ts";

export function benchReport(
  settings: Record<string, string>,
  summary: BenchResult,
  tally: BenchTally,
): string {
  const { rules } = summary;
  const shooters = summary.strategies
    .map(({ name, finished }, index) => ({
      name: flagged(summary.strategies, name),
      finished,
      ...tally.shooters[index],
    }))
    .filter(({ finished }) => finished > 0);
  const fewest = shipSquares(rules);
  const curve = (yLabel: string, accumulates: boolean): Chart => ({
    kind: "line",
    xLabel: "Shots",
    yLabel,
    series: shooters.map(({ name, histogram, finished }) => {
      let sum = 0;
      const points = histogram.map((games, shots) => {
        sum = games + (accumulates ? sum : 0);
        return [shots, (100 * sum) / finished] as const;
      });
      return { name, points: points.slice(fewest) };
    }),
  });
  const rows = [...Array(rules.rows).keys()];
  const heatMaps = shooters.map(
    ({ name, heat, finished }): Chart => ({
      kind: "heat",
      title: name,
      rowLabels: rows.map((row) => rowName(row)),
      values: rows.map((row) =>
        heat.slice(row * rules.cols, (row + 1) * rules.cols).map((games) => (100 * games) / finished),
      ),
    }),
  );
  const faults = faultLines(summary.strategies);
  return makeReport({
    title: "Battleship benchmark",
    settings,
    sections: [
      {
        heading: "Shots to sink the fleet",
        text: comparisonLines(summary).join("\n"),
        table: benchTable(summary),
      },
      ...(faults.length > 0 ? [{ heading: "Faults", text: faults.join("\n") }] : []),
      {
        heading: "Histogram",
        text: "The share of games that took each number of shots.",
        charts: [curve("Games, %", false)],
      },
      {
        heading: "Cumulative",
        text: "The share of games finished by each shot.",
        charts: [curve("Finished, %", true)],
      },
      {
        heading: "Where each one shoots",
        text: "The percentage of games in which each square was fired at.",
        charts: heatMaps,
      },
    ],
  });
}
