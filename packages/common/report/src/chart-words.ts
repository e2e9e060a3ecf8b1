import type { Chart, HeatMap, Plot } from "./report.ts";
import { percent } from "./text/index.ts";

const short = (value: number): string => String(Number(value.toPrecision(3)));

function plotInWords({ xLabel, yLabel, series }: Plot): string {
  const parts = series.flatMap(({ name, points }) => {
    if (points.length === 0) return [];
    const peak = points.reduce((top, point) => (point[1] > top[1] ? point : top));
    const least = points.reduce((low, point) => (point[1] < low[1] ? point : low));
    const at = ([x, y]: readonly [number, number]): string => `${short(y)} at ${short(x)}`;
    return `${name} is lowest, ${at(least)}, and highest, ${at(peak)}.`;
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

/** For a reader who can't see the chart. */
export function chartInWords(chart: Chart): string {
  return chart.kind === "heat" ? heatInWords(chart) : plotInWords(chart);
}
