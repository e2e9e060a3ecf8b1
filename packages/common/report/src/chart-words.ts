import { greatest, least } from "d3-array";
import type { Chart, HeatMap, Plot } from "./report.ts";
import { percent } from "./text/index.ts";

const short = (value: number): string => String(Number(value.toPrecision(3)));

function plotInWords({ xLabel, yLabel, series }: Plot): string {
  const parts = series.flatMap(({ name, points }) => {
    const [lowest, highest] = [least(points, ([, y]) => y), greatest(points, ([, y]) => y)];
    if (!lowest || !highest) return [];
    const at = ([x, y]: readonly [number, number]): string => `${short(y)} at ${short(x)}`;
    return `${name} is lowest, ${at(lowest)}, and highest, ${at(highest)}.`;
  });
  return [`A chart of "${yLabel}" against "${xLabel}".`, ...parts].join(" ");
}

function heatInWords({ title, rowLabels, columnLabels, values }: HeatMap): string {
  const squares = values
    .flatMap((row, y) =>
      row.map((value, x) => ({ value, place: `row ${rowLabels[y]}, column ${columnLabels?.[x] ?? x}` })),
    )
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => a.value - b.value);
  const ends = [squares[0], squares.at(-1)].map(
    (square) => square && `${percent(square.value / 100, 0)} at ${square.place}`,
  );
  return `A heat map: ${title}.${squares.length > 0 ? ` It runs from ${ends.join(" to ")}.` : ""}`;
}

/** Describes a chart in words, for a reader who can't see it. */
export function chartInWords(chart: Chart): string {
  return chart.kind === "heat" ? heatInWords(chart) : plotInWords(chart);
}
