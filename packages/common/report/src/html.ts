import { format } from "echarts/core";
import { COLOURS, heatColours, renderChart, SYMBOLS } from "./chart.ts";
import { chartInWords } from "./chart-words.ts";
import type { Chart, Report, Section } from "./report.ts";
import { STYLE } from "./style.ts";
import { isFigure } from "./text/figures.ts";
import { isBar, printableLines, type Table } from "./text/index.ts";

export type { Chart, Report, Section };

/** A chart is drawn at both widths, since shrinking the wide one to a phone would shrink its text too. */
const WIDTHS = { wide: 740, narrow: 340 };
/** A heat map with no more columns than this is large enough at the narrow width. */
const SMALL_HEAT_MAP = 12;
/** On a phone, each row of a table with more columns than this becomes a card. */
const FEW_COLUMNS = 3;

const { encodeHTML } = format;
const element = (tag: string, text: string, attributes = ""): string =>
  `<${tag}${attributes}>${encodeHTML(text)}</${tag}>`;
const paragraph = (kind: string, text: string | undefined): string =>
  text ? element("p", text, ` class="${kind}"`) : "";

function renderTable({ head, rows, ranks, best, key }: Table): string {
  const cell = (text: string, column: number): string =>
    element(
      "td",
      text,
      column > 0 && isBar(text)
        ? ' class="bar" aria-hidden="true"'
        : ` data-label="${encodeHTML(head[column])}"${isFigure(text) ? "" : ' class="words"'}`,
    );
  const row = (cells: readonly string[], index: number): string => {
    const name = `${ranks ? `${ranks[index]}. ` : ""}${cells[0]}${index === best ? " ★" : ""}`;
    const shown = [name, ...cells.slice(1)];
    return `<tr${index === best ? ' class="best"' : ""}>${shown.map(cell).join("")}</tr>`;
  };
  const isMarked = best !== undefined && best in rows;
  return `<table${head.length > FEW_COLUMNS ? ' class="cards"' : ""}>
<thead><tr>${head.map((text, column) => element("th", text, rows.every((cells) => isFigure(cells[column])) ? "" : ' class="words"')).join("")}</tr></thead>
<tbody>${rows.map(row).join("\n")}</tbody>
</table>${paragraph("key", [isMarked && "★ marks the best.", key].filter(Boolean).join(" "))}`;
}

function legendOf(chart: Chart): string {
  if (chart.kind === "heat") {
    const scale = `<span class="scale" style="background: linear-gradient(to right, ${heatColours(chart).join()})"></span>`;
    return `${element("b", chart.title)}<br>0% ${scale} 100%`;
  }
  const marks = Object.values(SYMBOLS);
  const entry = (name: string, index: number): string =>
    `<span><span style="color: ${COLOURS[index % COLOURS.length]}">${marks[index % marks.length]}</span> ${encodeHTML(name)}</span>`;
  return chart.series.map(({ name }, index) => entry(name, index)).join("");
}

function renderFigure(chart: Chart): string {
  const isSmall =
    chart.kind === "heat" && Math.max(chart.values.length, chart.values[0].length) <= SMALL_HEAT_MAP;
  const drawings = isSmall
    ? renderChart(chart, WIDTHS.narrow)
    : Object.entries(WIDTHS)
        .map(([name, width]) => `<div class="${name}">${renderChart(chart, width)}</div>`)
        .join("");
  return `<figure class="${chart.kind}"><figcaption>${legendOf(chart)}</figcaption>
<div role="img" aria-label="${encodeHTML(chartInWords(chart))}">${drawings}</div></figure>`;
}

function renderSection({ heading, text, charts = [], table, code, html = "" }: Section): string {
  return [
    element("h2", heading),
    paragraph("lead", text),
    ...charts.map(renderFigure),
    table ? renderTable(table) : "",
    code ? element("pre", code) : "",
    html,
  ].join("\n");
}

/** Renders a report as one HTML page that needs no other file, no network and no script. */
export function makeReport({ title, conclusion, warnings = [], settings, sections }: Report): string {
  return printableLines(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", title)}
<style>${STYLE}</style>
${element("h1", title)}
${paragraph("conclusion", conclusion)}
${warnings.map((warning) => paragraph("warning", warning)).join("\n")}
<dl>${Object.entries(settings)
    .map(([name, value]) => element("dt", name) + element("dd", value))
    .join("\n")}</dl>
${sections.map(renderSection).join("\n")}
</html>
`);
}
