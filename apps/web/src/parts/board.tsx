import {
  cellOf,
  columnName,
  isOnGrid,
  type Labels,
  type Layout,
  type Rules,
  rowName,
  type Square,
  sameSquare,
  squareName,
  squareOf,
} from "@flotilla/engine";
import { MARK_WORDS, type SquareMark, wholePercent } from "@flotilla/session";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Squares to highlight. Each key is both a CSS class and the word that a screen reader says. */
export type Notes = Partial<
  Record<"latest" | "picked" | "sent" | "best" | "selected" | "refused", readonly Square[]>
>;

interface Props {
  readonly rules: Rules;
  readonly labels: Labels;
  readonly label: string;
  /** By cell: the ships that hits have named. */
  readonly names?: ReadonlyMap<number, string>;
  readonly marks: readonly SquareMark[];
  /** Shapes to draw, where they are known. */
  readonly layout?: Layout;
  readonly notes?: Notes;
  readonly chances?: readonly number[];
  readonly isLive?: boolean;
  /** Whether the focus should come here when it has nowhere else to be. */
  readonly isMain?: boolean;
  onPick?(square: Square): void;
}

/** The square under a pointer, if that is on a board. */
export function squareAt(rules: Rules, { clientX, clientY }: PointerEvent): Square | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : squareOf(rules, Number(cell));
}

/** Draws a bent ship as one piece for each square, joined to its neighbours. */
function bentShape(squares: readonly Square[]): JSX.Element[] {
  return squares.map(({ row, col }) => {
    const sides = Object.values(ARROWS).map(([down, right]) =>
      squares.some((other) => sameSquare(other, { row: row + down, col: col + right })),
    );
    const joined = ["up", "below", "left", "right"].filter((_, side) => sides[side]);
    return (
      <div
        key={`${row} ${col}`}
        class={["shape piece", ...joined].join(" ")}
        style={{ gridArea: `${row + 1} / ${col + 1}` }}
      />
    );
  });
}

function Shapes({ rules, layout }: { readonly rules: Rules; readonly layout: Layout }): JSX.Element {
  return (
    <div class="shapes" aria-hidden="true">
      {layout.flatMap(({ row, col, direction, squares }, ship) => {
        if (squares) return bentShape(squares);
        const [height, width] = direction === "across" ? [1, rules.fleet[ship]] : [rules.fleet[ship], 1];
        return (
          <div
            key={ship}
            class={`shape ${direction}`}
            style={{ gridArea: `${row + 1} / ${col + 1} / span ${height} / span ${width}` }}
          />
        );
      })}
    </div>
  );
}

/** A table of buttons with one tab stop, which the arrow keys move. */
export function Board({
  rules,
  labels,
  label,
  names,
  marks,
  layout,
  notes = {},
  chances,
  isLive,
  isMain,
  onPick,
}: Props): JSX.Element {
  const [cursor, setCursor] = useState(0);
  const table = useRef<HTMLTableElement>(null);
  const [rows, cols] = [rules.rows, rules.cols].map((length) => [...Array(length).keys()]);
  const hottest = Math.max(...(chances ?? []).filter((_, cell) => marks[cell] === "unknown"));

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
    const state = marks[cell] === "unknown" && layout ? "water" : MARK_WORDS[marks[cell]];
    return (
      <button
        type="button"
        class={["square", marks[cell], ...noted].join(" ")}
        style={chance === undefined ? undefined : { "--heat": (chance / (hottest || 1)) ** 2 }}
        data-cell={cell}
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
        onClick={() => onPick?.(square)}
      >
        {name ? <b class="named">{name.replace("-ship", "").slice(0, 2)}</b> : percent}
      </button>
    );
  };

  return (
    <div class={`board${isLive ? " live" : ""}`} style={{ "--rows": rules.rows, "--cols": rules.cols }}>
      {layout && <Shapes rules={rules} layout={layout} />}
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table with this role. */}
      <table ref={table} role="grid" aria-label={label}>
        <tbody>
          <tr>
            <td />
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
