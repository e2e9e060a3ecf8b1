import { type Table as Contents, isBar } from "@flotilla/report/text";
import type { JSX } from "preact";

/** A report's table as HTML. Columns of bars drawn in text are left out, since they are for a terminal. */

export function Table({
  table: { head, rows, best, key },
  label,
}: {
  readonly table: Contents;
  readonly label: string;
}): JSX.Element {
  const columns = [...head.keys()].filter((column) => !rows.every((row) => isBar(row[column])));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A wide table scrolls, which a keyboard must be able to do.
    <section class="scrolls" tabIndex={0} aria-label={label}>
      <table class="figures">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{head[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={index === best ? "top" : undefined}>
              {columns.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {key && <p class="quiet">{key}</p>}
    </section>
  );
}
