import { BarChart, HeatmapChart, LineChart, ScatterChart } from "echarts/charts";
import { GridComponent, VisualMapComponent } from "echarts/components";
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
  /** By default, numbers from 0. */
  readonly columnLabels?: readonly string[];
  /** Percentages, by row and column. NaN leaves a square blank. */
  readonly values: readonly (readonly number[])[];
}

export type Chart = Plot | HeatMap;

/** Told apart with any kind of colour vision, on white or black. Lines and points differ in shape as well. */
export const COLOURS = ["#d55e00", "#1f87c9", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#888888"];
export const SYMBOLS = { circle: "●", rect: "■", triangle: "▲", diamond: "◆" };
export const HEAT_COLOURS = ["#fff7ec", "#fc8d59", "#7f0000"];
const DASHES = ["solid", "dashed", "dotted"];
const MOST_MARKED_POINTS = 30;
const LEAST_LABELLED_SQUARE = 24;
const LARGEST_SQUARE = 44;
const HEAT_MARGIN = 28;

/** Text takes the page's colour, so that one drawing serves light and dark. */
const INK = { color: "currentColor" };
const FAINT = { lineStyle: { color: "rgba(128, 128, 128, 0.35)" } };
const AXIS = {
  axisLabel: { ...INK, hideOverlap: true },
  nameTextStyle: INK,
  axisLine: FAINT,
  axisTick: FAINT,
  splitLine: FAINT,
};

use([BarChart, HeatmapChart, LineChart, ScatterChart, GridComponent, VisualMapComponent, SVGRenderer]);

interface Drawing {
  readonly height: number;
  readonly width: number;
  readonly option: EChartsCoreOption;
}

function plotOf({ kind, xLabel, yLabel, series }: Plot, width: number): Drawing {
  const symbols = Object.keys(SYMBOLS);
  const option = {
    color: COLOURS,
    grid: { left: 52, right: 14, top: 12, bottom: 46 },
    xAxis: { ...AXIS, name: xLabel, nameLocation: "middle", nameGap: 28, scale: true, minInterval: 1 },
    yAxis: { ...AXIS, name: yLabel, nameLocation: "middle", nameGap: 36, scale: kind === "scatter" },
    series: series.map(({ points }, index) => ({
      type: kind,
      data: points,
      symbol: symbols[index % symbols.length],
      symbolSize: 7,
      showSymbol: points.length <= MOST_MARKED_POINTS,
      lineStyle: { type: DASHES[index % DASHES.length] },
      barGap: 0,
    })),
  };
  return { width, height: 180 + width / 5, option };
}

function heatOf({ rowLabels, columnLabels, values }: HeatMap, most: number): Drawing {
  const [rows, cols] = [values.length, values[0].length];
  const side = Math.min(LARGEST_SQUARE, Math.floor((most - HEAT_MARGIN) / Math.max(rows, cols)));
  const axis = { ...AXIS, type: "category", splitLine: { show: false } };
  const option = {
    grid: {
      left: HEAT_MARGIN,
      top: HEAT_MARGIN,
      width: cols * side,
      height: rows * side,
      outerBoundsMode: "none",
    },
    xAxis: { ...axis, position: "top", data: columnLabels ?? [...values[0].keys()] },
    yAxis: { ...axis, inverse: true, data: rowLabels },
    visualMap: { show: false, min: 0, max: 100, inRange: { color: HEAT_COLOURS } },
    series: {
      type: "heatmap",
      label: { show: side >= LEAST_LABELLED_SQUARE, fontSize: 11 },
      data: values.flatMap((row, y) =>
        row.flatMap((value, x) => (Number.isNaN(value) ? [] : [[x, y, Math.round(value)]])),
      ),
    },
  };
  return { width: HEAT_MARGIN + cols * side + 4, height: HEAT_MARGIN + rows * side + 2, option };
}

/** An SVG no wider than this, with no legend or title, since a page wraps long names better. */
export function renderChart(chart: Chart, mostWidth: number): string {
  const { option, ...size } = chart.kind === "heat" ? heatOf(chart, mostWidth) : plotOf(chart, mostWidth);
  const drawing = init(null, null, { renderer: "svg", ssr: true, ...size });
  drawing.setOption({ animation: false, ...option });
  const svg = drawing.renderToSVGString();
  drawing.dispose();
  return svg;
}
