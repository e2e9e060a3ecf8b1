import { foldedName, type Side } from "@flotilla/fleet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download, OpenButton, readBytesWith } from "../parts/files.tsx";
import { Button, Warning } from "../parts/page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { type Calculator, withoutFlags } from "./calculator.ts";
import { type Grid, gridOn, type LabState, sideName, USUAL_SIZE, withGrid, withOpened } from "./state.ts";

const ROWS_PER_PAGE = 50;
/** With more columns than this, a phone scrolls the table sideways instead of wrapping each line. */
const FEW_COLUMNS = 6;
const LONGEST_FIGURE = 12;

interface Props {
  readonly side: Side;
  readonly state: LabState;
  readonly calculator: Calculator;
  /** `field` names the cell, if the change was typed. */
  update(changed: (present: LabState) => LabState, field?: string): void;
}

export function RosterEditor({ side, state, calculator, update }: Props): JSX.Element {
  const [name, grid, draw] = [sideName(state, side), gridOn(state, side), state.ships[side]];
  const setDraw = (next: number | "in-order"): void =>
    update((present) => ({ ...present, ships: { ...present.ships, [side]: next } }), `${side} size`);
  const setFaction = (index: number): void =>
    update((present) => ({ ...present, sides: { ...present.sides, [side]: index } }));
  const [problem, attempt] = useAttempt();
  const [shown, setShown] = useState(ROWS_PER_PAGE);
  const { rows, header, note } = grid;
  const labels = rows[header];
  // The faction is chosen above the table, so its column would only take up room.
  const columns = [...labels.entries()].filter(([, label]) => !grid.name || foldedName(label) !== "faction");
  const setRows = (changed: Grid["rows"], field?: string): void =>
    update((present) => withGrid(present, side, { ...grid, rows: changed }), field);
  const setCell = (row: number, column: number, text: string): void =>
    setRows(
      rows.with(
        row,
        labels.map((_, each) => (each === column ? text : (rows[row][each] ?? ""))),
      ),
      `${name} ${row} ${column}`,
    );
  const isFigures = (column: number): boolean =>
    rows.slice(header + 1, header + 1 + shown).some((cells) => /^\d*d?\d/i.test(cells[column]));
  // A phone's numeric keypad has no d or %, so it is used only if the roster can't need dice or accuracy.
  const isWhole = (column: number): boolean =>
    isFigures(column) && labels.length <= FEW_COLUMNS && !labels.some((label) => /accuracy/i.test(label));
  const take = async (content: Uint8Array | string): Promise<void> => {
    const opened = await calculator.queue((jobs) =>
      jobs.open(content, { toHit: state.toHit, rule: state.rule }),
    );
    update((present) => withOpened(present, side, opened));
  };
  const fileName = `${name.toLowerCase()}.${grid.separator === "\t" ? "tsv" : "csv"}`;
  const open = (file: File): unknown => attempt(() => readBytesWith(file, take));
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])].slice(0, 1)) open(file);
  };
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    attempt(() => take(text));
  };

  return (
    <section
      class="card"
      aria-label={`${name} roster`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <h2>{name}</h2>
      {state.factions.some((faction) => faction.name) && (
        <select
          aria-label={side === "imperial" ? "First faction" : "Second faction"}
          value={state.sides[side]}
          onChange={(event) => setFaction(Number(event.currentTarget.value))}
        >
          {state.factions.map((faction, index) => (
            <option key={index} value={index}>
              {faction.name ?? `Roster ${index + 1}`}
            </option>
          ))}
        </select>
      )}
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
        <table class={labels.length > FEW_COLUMNS ? "cells wide" : "cells"}>
          <thead>
            <tr>
              <th>Line</th>
              {columns.map(([column, label]) => (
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
                {columns.map(([column, label]) => (
                  <td key={column} class={isFigures(column) ? "figure" : "words"}>
                    <input
                      aria-label={`${name} line ${row + 1} ${label}`}
                      inputMode={isWhole(column) ? "decimal" : "text"}
                      style={{ "--characters": Math.min(rows[row][column]?.length ?? 0, LONGEST_FIGURE) }}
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
      {note && <p class="quiet">{withoutFlags(note)}</p>}
      <Warning text={problem} />
      <div class="actions">
        {rows.length > header + 1 + shown ? (
          <Button onClick={() => setShown(shown + ROWS_PER_PAGE)}>More lines</Button>
        ) : (
          <Button onClick={() => setRows([...rows, rows[rows.length - 1]])}>Add a line</Button>
        )}
        <OpenButton label="Open a file" open={open} />
        <Button
          onClick={() =>
            attempt(async () => download(fileName, await calculator.queue((jobs) => jobs.fileOf(grid))))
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
