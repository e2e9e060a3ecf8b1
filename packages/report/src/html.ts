import { format } from "echarts/core";
import { type Chart, renderChart } from "./chart.ts";
import type { Table } from "./figures.ts";

export type { Chart };

export interface Section {
  readonly heading: string;
  readonly text?: string;
  readonly charts?: readonly Chart[];
  readonly table?: Table;
}

export interface Report {
  readonly title: string;
  /** All that is needed to run it again. */
  readonly settings: Readonly<Record<string, string>>;
  readonly sections: readonly Section[];
}

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2733; max-width: 50rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #d5dbe1; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.2rem 1rem; overflow-wrap: anywhere; }
p { white-space: pre-line; }
dt { color: #55626f; } dd { margin: 0; }
figure { display: inline-block; margin: 0.5rem 0; max-width: 100%; }
svg { max-width: 100%; height: auto; }
.table { overflow: auto; max-height: 32rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; width: 100%; }
th, td { padding: 0.25rem 0.6rem; text-align: right; }
th:first-child, td:first-child, td.bar { text-align: left; }
td.bar { color: #0072b2; white-space: nowrap; }
th { position: sticky; top: 0; background: #e8edf2; }
tr:nth-child(even) td { background: #f5f7f9; }
`;

/** A bar chart drawn in block characters, as tables have them for the terminal. */
const BAR = /^[█-▏]+$/;

const element = (tag: string, text: string): string => `<${tag}>${format.encodeHTML(text)}</${tag}>`;

function renderTable({ head, rows }: Table): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => (BAR.test(cell) ? `<td class="bar">${cell}</td>` : element(tag, cell))).join("")}</tr>`;
  return `<div class="table"><table>${[row("th", head), ...rows.map((cells) => row("td", cells))].join("\n")}</table></div>`;
}

function renderSection({ heading, text, charts = [], table }: Section): string {
  return [
    element("h2", heading),
    text ? element("p", text) : "",
    ...charts.map((chart) => `<figure>${renderChart(chart)}</figure>`),
    table ? renderTable(table) : "",
  ].join("\n");
}

/** One page that needs no other file, no network and no script. */
export function makeReport({ title, settings, sections }: Report): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", title)}
<style>${STYLE}</style>
${element("h1", title)}
<dl>${Object.entries(settings)
    .map(([name, value]) => element("dt", name) + element("dd", value))
    .join("\n")}</dl>
${sections.map(renderSection).join("\n")}
</html>
`;
}
