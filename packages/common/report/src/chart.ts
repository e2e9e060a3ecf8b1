import { BarChart, HeatmapChart, LineChart, ScatterChart } from "echarts/charts";
import { GridComponent, MarkLineComponent, VisualMapComponent } from "echarts/components";
import { type EChartsCoreOption, init, use } from "echarts/core";
import { LabelLayout } from "echarts/features";
import { SVGRenderer } from "echarts/renderers";
import type { Chart, HeatMap, Plot } from "./report.ts";
import { percent } from "./text/index.ts";

/** These stay distinct for colour-blind readers, on white or black. Lines and points also differ in shape. */
export const COLOURS = ["#d55e00", "#1f87c9", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#888888"];
export const SYMBOLS = { circle: "●", rect: "■", triangle: "▲", diamond: "◆" };
const HEAT_COLOURS = ["#fff7ec", "#fc8d59", "#7f0000"];
const CONTEST_COLOURS = [COLOURS[1], "#f7f7f7", COLOURS[0]];
const FAIR_OUTLINE = { borderColor: "#000", borderWidth: 2 };
const DASHES = ["solid", "dashed", "dotted"];
const MOST_MARKED_POINTS = 30;
const LEAST_LABELLED_SQUARE = 24;
const LARGEST_SQUARE = 44;
const HEAT_MARGIN = 28;
const PLOT_LEFT = 52;

/** Text takes the page's colour, so that one drawing works in both light and dark themes. */
const INK = { color: "currentColor" };
const FAINT = { lineStyle: { color: "rgba(128, 128, 128, 0.35)" } };
const AXIS = {
  axisLabel: { ...INK, hideOverlap: true },
  nameTextStyle: INK,
  axisLine: FAINT,
  axisTick: FAINT,
  splitLine: FAINT,
};

use([
  BarChart,
  HeatmapChart,
  LineChart,
  ScatterChart,
  GridComponent,
  MarkLineComponent,
  VisualMapComponent,
  LabelLayout,
  SVGRenderer,
]);

export function heatColours({ fair }: HeatMap): readonly string[] {
  return fair === undefined ? HEAT_COLOURS : CONTEST_COLOURS;
}

/** Whether `fair` lies between this square's value and a neighbour's, and is at least as near to this one. */
function isOnFairLine(
  { values, fair = Number.NaN, outlinesFair = true }: HeatMap,
  row: number,
  col: number,
): boolean {
  if (!outlinesFair) return false;
  const gap = values[row][col] - fair;
  const beside = [values[row - 1]?.[col], values[row + 1]?.[col], values[row][col - 1], values[row][col + 1]];
  return beside.some((value) => (value - fair) * gap <= 0 && Math.abs(gap) <= Math.abs(value - fair));
}

interface Drawing {
  readonly height: number;
  readonly width: number;
  readonly option: EChartsCoreOption;
}

function plotOf({ kind, xLabel, yLabel, series, fair }: Plot, width: number): Drawing {
  // On a numeric axis a single bar would be drawn wide enough to cover other values, so bars use categories.
  const bars = [...new Set(series.flatMap(({ points }) => points.map(([x]) => x)))].sort((a, b) => a - b);
  const xScale =
    kind === "bar"
      ? { type: "category", data: bars, splitLine: { show: false } }
      : { scale: true, minInterval: 1 };
  const fairLine = {
    symbol: "none",
    data: [{ yAxis: fair }],
    lineStyle: INK,
    label: { ...INK, formatter: "fair", position: "insideEndTop" },
  };
  // A label is centred on its point, so one near an edge would cover the axis or leave the picture.
  const keepInside = ({
    labelRect: { x, width: length },
  }: {
    labelRect: { x: number; width: number };
  }): object => ({
    hideOverlap: true,
    dx: Math.max(0, PLOT_LEFT + 2 - x) + Math.min(0, width - x - length),
  });
  const symbols = Object.keys(SYMBOLS);
  const option = {
    color: COLOURS,
    // A point on the top gridline has its label above it.
    grid: { left: PLOT_LEFT, right: 14, top: kind === "scatter" ? 24 : 12, bottom: 46 },
    xAxis: { ...AXIS, name: xLabel, nameLocation: "middle", nameGap: 28, ...xScale },
    yAxis: {
      ...AXIS,
      name: yLabel,
      nameLocation: "middle",
      nameGap: 36,
      scale: kind === "scatter",
      ...(fair !== undefined && { min: 0, max: 100 }),
    },
    series: series.map(({ points, labels }, index) => ({
      type: kind,
      data: kind === "bar" ? points.map(([x, y]) => [bars.indexOf(x), y]) : points,
      label: {
        ...INK,
        show: labels !== undefined,
        position: "top",
        fontSize: 11,
        formatter: ({ dataIndex }: { dataIndex: number }) => labels?.[dataIndex],
      },
      labelLayout: keepInside,
      ...(fair !== undefined && index === 0 && { markLine: fairLine }),
      symbol: symbols[index % symbols.length],
      symbolSize: 7,
      showSymbol: points.length <= MOST_MARKED_POINTS,
      lineStyle: { type: DASHES[index % DASHES.length] },
      barGap: 0,
    })),
  };
  return { width, height: 180 + width / 5, option };
}

function heatOf(chart: HeatMap, most: number): Drawing {
  const { rowLabels, columnLabels, values } = chart;
  const longest = (labels: readonly string[]): number => Math.max(...labels.map(({ length }) => length));
  const heads = columnLabels ?? values[0].map((_, column) => `${column}`);
  const left = Math.max(HEAT_MARGIN, 12 + 7 * longest(rowLabels));
  const [rows, cols] = [values.length, values[0].length];
  const side = Math.min(LARGEST_SQUARE, (most - left - 4) / Math.max(rows, cols));
  const squares = values.flatMap((row, y) =>
    row.flatMap((value, x) =>
      Number.isNaN(value)
        ? []
        : {
            value: [x, y, value],
            label: { formatter: percent(value / 100, 0).replace("%", "") },
            itemStyle: isOnFairLine(chart, y, x) ? FAIR_OUTLINE : undefined,
          },
    ),
  );
  const axis = { ...AXIS, type: "category", splitLine: { show: false } };
  const option = {
    grid: {
      left,
      top: HEAT_MARGIN,
      width: cols * side,
      height: rows * side,
      outerBoundsMode: "none",
    },
    xAxis: {
      ...axis,
      position: "top",
      data: heads,
      // Left to itself, ECharts keeps 1 to 10 and drops 11 and 12. A character takes up to 9 pixels.
      axisLabel: { ...INK, interval: Math.ceil((9 * longest(heads) - 1) / side) - 1 },
    },
    yAxis: { ...axis, inverse: true, data: rowLabels },
    visualMap: { show: false, min: 0, max: 100, inRange: { color: heatColours(chart) } },
    series: {
      type: "heatmap",
      label: { show: side >= LEAST_LABELLED_SQUARE, fontSize: 11 },
      // The outlined squares go last, or their neighbours would be drawn over their edges.
      data: squares.sort((a, b) => Number(a.itemStyle !== undefined) - Number(b.itemStyle !== undefined)),
    },
  };
  return {
    width: Math.floor(left + cols * side + 4),
    height: Math.ceil(HEAT_MARGIN + rows * side + 2),
    option,
  };
}

/** Draws an SVG at most `mostWidth` pixels wide. It has no legend or title, since HTML wraps text better. */
export function renderChart(chart: Chart, mostWidth: number): string {
  const { option, ...size } = chart.kind === "heat" ? heatOf(chart, mostWidth) : plotOf(chart, mostWidth);
  const drawing = init(null, null, { renderer: "svg", ssr: true, ...size });
  drawing.setOption({ animation: false, ...option });
  const svg = drawing.renderToSVGString();
  drawing.dispose();
  return svg;
}
