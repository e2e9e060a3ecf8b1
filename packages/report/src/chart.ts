import { BarChart, HeatmapChart, LineChart, ScatterChart } from "echarts/charts";
import { GridComponent, LegendComponent, TitleComponent, VisualMapComponent } from "echarts/components";
import { type EChartsCoreOption, init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";

export interface Plot {
  readonly kind: "line" | "bar" | "scatter";
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly {
    readonly name: string;
    readonly points: readonly (readonly [number, number])[];
  }[];
}

export interface HeatMap {
  readonly kind: "heat";
  readonly title: string;
  readonly rowLabels: readonly string[];
  /** Percentages, by row and column. */
  readonly values: readonly (readonly number[])[];
}

export type Chart = Plot | HeatMap;

/** Told apart with any kind of colour vision. Lines and points differ in shape as well. */
const COLOURS = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"];
const SYMBOLS = ["circle", "rect", "triangle", "diamond"];
const DASHES = ["solid", "dashed", "dotted"];
const MOST_MARKED_POINTS = 30;
const MOST_LABELLED_COLUMNS = 12;

use([BarChart, HeatmapChart, LineChart, ScatterChart]);
use([GridComponent, LegendComponent, TitleComponent, VisualMapComponent, SVGRenderer]);

function plotOption({ kind, xLabel, yLabel, series }: Plot): EChartsCoreOption {
  return {
    color: COLOURS,
    legend: { top: 0 },
    grid: { left: 64, right: 24, top: 40, bottom: 48 },
    xAxis: { name: xLabel, nameLocation: "middle", nameGap: 28, scale: true, minInterval: 1 },
    yAxis: { name: yLabel, nameLocation: "middle", nameGap: 44, scale: kind === "scatter" },
    series: series.map(({ name, points }, index) => ({
      type: kind,
      name,
      data: points,
      symbol: SYMBOLS[index % SYMBOLS.length],
      symbolSize: 7,
      showSymbol: points.length <= MOST_MARKED_POINTS,
      lineStyle: { type: DASHES[index % DASHES.length] },
      barGap: 0,
    })),
  };
}

function heatOption({ title, rowLabels, values }: HeatMap): EChartsCoreOption {
  return {
    title: { text: title, left: "center", top: 0, textStyle: { fontSize: 14 } },
    grid: { left: 28, right: 8, top: 48, bottom: 8 },
    xAxis: { type: "category", position: "top", data: values[0].map((_, col) => col) },
    yAxis: { type: "category", inverse: true, data: rowLabels },
    visualMap: { show: false, min: 0, max: 100, inRange: { color: ["#fff7ec", "#fc8d59", "#7f0000"] } },
    series: {
      type: "heatmap",
      label: { show: values[0].length <= MOST_LABELLED_COLUMNS, fontSize: 10 },
      data: values.flatMap((row, y) => row.map((value, x) => [x, y, Math.round(value)])),
    },
  };
}

export function renderChart(chart: Chart): string {
  const size = chart.kind === "heat" ? { width: 360, height: 380 } : { width: 760, height: 340 };
  const drawing = init(null, null, { renderer: "svg", ssr: true, ...size });
  drawing.setOption({ animation: false, ...(chart.kind === "heat" ? heatOption(chart) : plotOption(chart)) });
  const svg = drawing.renderToSVGString();
  drawing.dispose();
  return svg;
}
