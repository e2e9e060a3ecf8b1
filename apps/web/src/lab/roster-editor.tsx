import type { Draw } from "@flotilla/fleet";

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download, OpenButton, readFileWith } from "../parts/files.tsx";
import { Button, Warning } from "../parts/page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import type { Grid } from "./bench.ts";
import type { Helper } from "./helper.ts";

const ROWS_A_PAGE = 50;
const USUAL_SIZE = 10;

interface Props {
  readonly name: string;
  readonly grid: Grid;
  readonly draw: Draw;
  readonly helper: Helper;
  /** `field` names the cell, if the change was typed. */
  setGrid(grid: Grid, field?: string): void;
  setDraw(draw: Draw): void;
}

export function RosterEditor({ name, grid, draw, helper, setGrid, setDraw }: Props): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [shown, setShown] = useState(ROWS_A_PAGE);
  const { rows, header, note } = grid;
  const labels = rows[header];
  const setRows = (changed: Grid["rows"], field?: string): void => setGrid({ ...grid, rows: changed }, field);
  const setCell = (row: number, column: number, text: string): void =>
    setRows(
      rows.with(
        row,
        labels.map((_, each) => (each === column ? text : (rows[row][each] ?? ""))),
      ),
      `${name} ${row} ${column}`,
    );
  const isFigures = (column: number): boolean =>
    rows.slice(header + 1, header + 1 + shown).some((cells) => /^\d+$/.test(cells[column]));
  const takeText = async (text: string): Promise<void> =>
    setGrid(await helper.run((jobs) => jobs.gridOf(text)));
  const fileName = `${name.toLowerCase()}.${grid.separator === "\t" ? "tsv" : "csv"}`;
  const open = (file: File): unknown => attempt(() => readFileWith(file, takeText));
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])].slice(0, 1)) open(file);
  };
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    attempt(() => takeText(text));
  };

  return (
    <section
      class="card"
      aria-label={`${name} roster`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <h2>{name}</h2>
      <div class="draw">
        <label class="field">
          Ships drawn
          <input
            type="number"
            min={1}
            disabled={draw === "in-order"}
            value={draw === "in-order" ? "" : draw || ""}
            onInput={(event) => setDraw(Number(event.currentTarget.value))}
          />
        </label>
        <Button
          pressed={draw === "in-order"}
          onClick={() => setDraw(draw === "in-order" ? USUAL_SIZE : "in-order")}
        >
          Whole roster, in order
        </Button>
      </div>
      <div class="scrolls">
        <table class="cells">
          <thead>
            <tr>
              <th>Line</th>
              {labels.map((label, column) => (
                <th key={column} class={isFigures(column) ? "figure" : "words"}>
                  {label || `column ${column + 1}`}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {[...rows.keys()].slice(header + 1, header + 1 + shown).map((row) => (
              <tr key={row}>
                <th scope="row">{row + 1}</th>
                {labels.map((label, column) => (
                  <td key={column} class={isFigures(column) ? "figure" : "words"}>
                    <input
                      aria-label={`${name} line ${row + 1} ${label}`}
                      inputMode={isFigures(column) ? "numeric" : "text"}
                      value={rows[row][column] ?? ""}
                      onInput={(event) => setCell(row, column, event.currentTarget.value)}
                    />
                  </td>
                ))}
                <td>
                  <Button
                    label={`Remove ${name} line ${row + 1}`}
                    disabled={rows.length <= header + 2}
                    onClick={() => setRows(rows.toSpliced(row, 1))}
                  >
                    ×
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {note && <p class="quiet">{note}</p>}
      <Warning text={problem} />
      <div class="actions">
        {rows.length > header + 1 + shown ? (
          <Button onClick={() => setShown(shown + ROWS_A_PAGE)}>More lines</Button>
        ) : (
          <Button onClick={() => setRows([...rows, rows[rows.length - 1]])}>Add a line</Button>
        )}
        <OpenButton label="Open a file" open={open} />
        <Button
          onClick={() =>
            attempt(async () => download(fileName, await helper.run((jobs) => jobs.fileOf(grid))))
          }
        >
          Download
        </Button>
      </div>
      <input
        aria-label={`Paste a whole ${name} roster`}
        placeholder="Or paste or drop a roster here"
        value=""
        onPaste={onPaste}
      />
    </section>
  );
}
