import type { HeatMap, Report } from "@flotilla/report";
import { percent } from "@flotilla/report/text";
import type { JSX } from "preact";
import { Table } from "../parts/table.tsx";

/** A matrix of scores, with each square coloured by how far it is from even. */
function Scores({
  chart: { title, rowLabels, columnLabels = [], values },
}: {
  readonly chart: HeatMap;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A wide table scrolls, which a keyboard must be able to do.
    <section class="scrolls" tabIndex={0} aria-label={title}>
      <table class="scores">
        <thead>
          <tr>
            <td />
            {columnLabels.map((label) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {values.map((row, index) => (
            <tr key={index}>
              <th scope="row">{rowLabels[index]}</th>
              {row.map((value, column) => (
                <td
                  key={column}
                  class={value < 50 ? "behind" : "ahead"}
                  style={{ "--lead": Math.abs(value - 50) / 50 || 0 }}
                >
                  {Number.isNaN(value) ? "" : percent(value / 100, 0).replace("%", "")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ReportView({ report: { sections } }: { readonly report: Report }): JSX.Element {
  return (
    <>
      {sections.map(({ heading, text, table, charts: [chart] = [] }) => (
        <div key={heading}>
          <h2>{heading}</h2>
          {text && <p class="quiet">{text}</p>}
          {chart?.kind === "heat" ? (
            <Scores chart={chart} />
          ) : (
            table && <Table table={table} label={heading} />
          )}
        </div>
      ))}
    </>
  );
}
