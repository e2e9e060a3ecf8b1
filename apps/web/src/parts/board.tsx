import {
  cellOf,
  columnName,
  isOnGrid,
  type Labels,
  type Rules,
  rowName,
  type Square,
  sameSquare,
  squareName,
  squareOf,
} from "@flotilla/engine";
import { hottestOf, MARK_WORDS, type ShownShip, type SquareMark, wholePercent } from "@flotilla/session";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Ships } from "./ships.tsx";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The width of the smallest square that a thumb can tap reliably. */
export const THUMB_PIXELS = 32;

/** Squares to highlight. Each key is both a CSS class and the word that a screen reader says. */
type Notes = Partial<
  Record<"latest" | "aimed" | "picked" | "sent" | "best" | "selected" | "refused", readonly Square[]>
>;

interface Props {
  readonly rules: Rules;
  readonly labels: Labels;
  readonly label: string;
  /** The name of the ship that was hit in each cell, under rules that reveal it. */
  readonly names?: ReadonlyMap<number, string>;
  readonly marks: readonly SquareMark[];
  readonly ships?: readonly ShownShip[];
  readonly notes?: Notes;
  readonly chances?: readonly number[];
  readonly isLive?: boolean;
  /** Whether this board takes the focus when no other control has it. */
  readonly isMain?: boolean;
  /** `mayBeSlip` is true for a tap on a square that is too small for a thumb. */
  onPick?(square: Square, mayBeSlip: boolean): void;
}

/** The square under a pointer, if that is on a board. */
export function squareAt(rules: Rules, { clientX, clientY }: PointerEvent): Square | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : squareOf(rules, Number(cell));
}

/** A table of buttons with one tab stop, which the arrow keys move. */
export function Board({
  rules,
  labels,
  label,
  names,
  marks,
  ships = [],
  notes = {},
  chances,
  isLive,
  isMain,
  onPick,
}: Props): JSX.Element {
  const [cursor, setCursor] = useState(0);
  const table = useRef<HTMLTableElement>(null);
  const [rows, cols] = [rules.rows, rules.cols].map((length) => [...Array(length).keys()]);
  const hottest = hottestOf(marks, chances ?? []);

  const showsWholeFleet = ships.length === rules.fleet.length;

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step || !onPick) return;
    event.preventDefault();
    const from = squareOf(rules, cursor);
    const to = { row: from.row + step[0], col: from.col + step[1] };
    if (isOnGrid(rules, to))
      table.current?.querySelector<HTMLElement>(`[data-cell="${cellOf(rules, to)}"]`)?.focus();
  };

  const button = (square: Square): JSX.Element => {
    const cell = cellOf(rules, square);
    const noted = Object.entries(notes).flatMap(([note, squares]) =>
      squares?.some((other) => sameSquare(other, square)) ? [note] : [],
    );
    const chance = marks[cell] === "unknown" ? chances?.[cell] : undefined;
    const percent = chance === undefined ? undefined : wholePercent(chance);
    const name = names?.get(cell);
    const state = marks[cell] === "unknown" && showsWholeFleet ? "water" : MARK_WORDS[marks[cell]];
    return (
      <button
        type="button"
        class={["square", marks[cell], ...noted].join(" ")}
        style={chance === undefined ? undefined : { "--heat": (chance / (hottest || 1)) ** 2 }}
        data-cell={cell}
        data-repeats={
          noted.includes("aimed") || (noted.includes("selected") && marks[cell] === "ship") || undefined
        }
        data-main={(isMain && cell === cursor) || undefined}
        tabIndex={onPick && cell === cursor ? 0 : -1}
        aria-label={[
          squareName(square, labels),
          state,
          ...(name ? [name] : []),
          ...noted,
          ...(percent === undefined ? [] : [`${percent}% chance`]),
        ].join(", ")}
        onFocus={() => setCursor(cell)}
        onKeyDown={onKeyDown}
        onClick={({ detail: taps, currentTarget }) =>
          onPick?.(square, taps > 0 && currentTarget.offsetWidth < THUMB_PIXELS)
        }
      >
        {name ? <b class="named">{name.replace("-ship", "").slice(0, 2)}</b> : percent}
      </button>
    );
  };

  return (
    <div class={`board${isLive ? " live" : ""}`} style={{ "--rows": rules.rows, "--cols": rules.cols }}>
      <Ships rules={rules} ships={ships} marks={marks} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table with this role. */}
      <table ref={table} role="grid" aria-label={label}>
        <tbody>
          <tr>
            <th scope="col">
              <span class="unseen">Row</span>
            </th>
            {cols.map((col) => (
              <th key={col} scope="col">
                {columnName(col, labels)}
              </th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{rowName(row, labels)}</th>
              {cols.map((col) => (
                <td key={col}>{button({ row, col })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
