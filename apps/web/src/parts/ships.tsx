import { cellOf, type Rules, type Square, sameSquare, shipName } from "@flotilla/engine";
import type { ShownShip, SquareMark } from "@flotilla/session";
import type { JSX } from "preact";

// Ships are drawn from above, bow to the right, at 10 units a square.

const CARRIER_LENGTH = 5;
const SIDES = { up: [-1, 0], below: [1, 0], left: [0, -1], right: [0, 1] };

function turret(x: number, facing: 1 | -1): JSX.Element {
  return (
    <g key={x} transform={`translate(${x} 5) scale(${facing} 1)`}>
      <path class="barrel" d="M0-.6h4M0 .6h4" />
      <circle class="fitting" r="1.7" />
    </g>
  );
}

function warship(length: number): JSX.Element {
  const width = 10 * length;
  const bow = width - Math.min(9, width / 2);
  const bridge = Math.max(2.5, 2.8 * length);
  return (
    <>
      <path
        class="hull"
        d={`M1 3Q1.4 1.4 4 1.4H${bow}Q${width - 3} 1.8 ${width - 0.6} 5Q${width - 3} 8.2 ${bow} 8.6H4Q1.4 8.6 1 7z`}
      />
      <rect class="fitting" x={(width - bridge) / 2 - 2} y="3" width={bridge} height="4" rx="1.2" />
      {length > 1 && <circle class="funnel" cx={width / 2 - 3} cy="5" r="1.1" />}
      {length > 1 && turret(width - 7.5, 1)}
      {length > 2 && turret(6, -1)}
      {length > 3 && turret(width - 13.5, 1)}
    </>
  );
}

function carrier(length: number): JSX.Element {
  const width = 10 * length;
  return (
    <>
      <path class="hull" d={`M1 2.4L4 1H${width - 9}L${width - 0.8} 3.2V6.8L${width - 9} 9H4L1 7.6z`} />
      <path class="runway" d={`M3 4.4H${width - 3}`} />
      <rect class="fitting" x={width / 2} y="6.4" width="8" height="2.2" rx=".7" />
    </>
  );
}

function submarine(length: number): JSX.Element {
  const width = 10 * length;
  return (
    <>
      <path
        class="hull dark"
        d={`M1 2.2L3.4 4.2Q7 2.2 12 2.2H${width - 6}C${width + 0.8} 2.2 ${width + 0.8} 7.8 ${width - 6} 7.8H12Q7 7.8 3.4 5.8L1 7.8z`}
      />
      <rect class="fitting" x={width / 2} y="3.9" width="6.5" height="2.2" rx="1.1" />
    </>
  );
}

function StraightShip({
  rules,
  shown,
  state,
}: {
  readonly rules: Rules;
  readonly shown: ShownShip;
  readonly state: string;
}): JSX.Element {
  const { length, 0: first } = shown.squares;
  const isDown = length > 1 && shown.squares[1].col === first.col;
  const [rows, cols] = isDown ? [length, 1] : [1, length];
  const draw =
    shipName(rules, shown.ship) === "Submarine" ? submarine : length >= CARRIER_LENGTH ? carrier : warship;
  return (
    <svg
      class={`shape ${state}`}
      viewBox={`0 0 ${10 * cols} ${10 * rows}`}
      style={{ gridArea: `${first.row + 1} / ${first.col + 1} / span ${rows} / span ${cols}` }}
      aria-hidden="true"
    >
      <g transform={isDown ? "matrix(0 1 1 0 0 0)" : undefined}>{draw(length)}</g>
    </svg>
  );
}

/** Draws a ship that isn't straight, as one piece for each square, joined to its neighbours. */
function bentShip(squares: readonly Square[], state: string): JSX.Element[] {
  return squares.map(({ row, col }) => {
    const joined = Object.entries(SIDES).flatMap(([side, [down, right]]) =>
      squares.some((other) => sameSquare(other, { row: row + down, col: col + right })) ? side : [],
    );
    return (
      <div
        key={`${row} ${col}`}
        class={["shape piece", state, ...joined].join(" ")}
        style={{ gridArea: `${row + 1} / ${col + 1}` }}
      />
    );
  });
}

interface Props {
  readonly rules: Rules;
  readonly ships: readonly ShownShip[];
  readonly marks: readonly SquareMark[];
}

/** Draws the ships, in a layer above the sea and below the squares' buttons. */
export function Ships({ rules, ships, marks }: Props): JSX.Element {
  return (
    <div class="shapes" aria-hidden="true">
      {ships.flatMap((shown) => {
        const first = cellOf(rules, shown.squares[0]);
        const state = marks[first] === "sunk" ? "wreck" : "afloat";
        return shown.isStraight ? (
          <StraightShip key={first} rules={rules} shown={shown} state={state} />
        ) : (
          bentShip(shown.squares, state)
        );
      })}
    </div>
  );
}
