import {
  drawLayout,
  type Layout,
  layoutProblem,
  type Placement,
  type Rules,
  type Square,
  sameSquare,
  shipName,
  squareName,
  squaresOf,
} from "@flotilla/engine";
import { Draft, fleetMarks } from "@flotilla/play";
import { Random } from "@flotilla/random";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board, squareAt } from "./board.tsx";

const randomLayout = (rules: Rules): Layout =>
  drawLayout(rules, new Random(crypto.getRandomValues(new Uint32Array(3)).join())).layout;

interface Drag {
  readonly ship: number;
  readonly from: Placement;
  readonly grip: Square;
  moved: boolean;
}

/** The fleet starts out placed at random, and the player rearranges it by dragging, tapping or keys. */
export function Placing({
  rules,
  onReady,
}: {
  readonly rules: Rules;
  onReady(layout: Layout): void;
}): JSX.Element {
  const [layout, setLayout] = useState(() => randomLayout(rules));
  const [selected, setSelected] = useState<number>();
  const [message, setMessage] = useState("");
  const drag = useRef<Drag | undefined>(undefined);

  const squaresOfShip = (ship: number): readonly Square[] => squaresOf(layout[ship], rules.fleet[ship]);
  const shipAt = (square: Square): number =>
    layout.findIndex((_, ship) => squaresOfShip(ship).some((part) => sameSquare(part, square)));
  const draftAt = (ship: number): Draft => new Draft(rules, layout.slice(0, ship));

  const move = (ship: number, to: Placement): void => {
    const placement = draftAt(ship).fitted(to);
    const changed = layout.with(ship, placement);
    const problem = layoutProblem(rules, changed);
    setMessage(problem ?? `${shipName(rules, ship)} at ${squareName(placement)} ${placement.direction}.`);
    if (!problem) setLayout(changed);
  };
  const rotate = (ship: number): void => move(ship, draftAt(ship).rotated(layout[ship]));
  const select = (ship: number): void => {
    setSelected(ship);
    setMessage(
      `${shipName(rules, ship)} selected. Choose a square to move it there, or choose it again to turn it.`,
    );
  };
  const onPick = (square: Square): void => {
    const ship = shipAt(square);
    if (drag.current?.moved) return;
    if (ship >= 0) (ship === selected ? rotate : select)(ship);
    else if (selected !== undefined) move(selected, { ...layout[selected], ...square });
  };

  const onPointerDown = (event: PointerEvent): void => {
    const grip = squareAt(rules, event);
    const ship = grip ? shipAt(grip) : -1;
    drag.current = grip && ship >= 0 ? { ship, from: layout[ship], grip, moved: false } : undefined;
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [held, over] = [drag.current, squareAt(rules, event)];
    if (!held || !over || event.buttons === 0 || (!held.moved && sameSquare(over, held.grip))) return;
    const { ship, from, grip } = held;
    held.moved = true;
    setSelected(ship);
    move(ship, { ...from, row: from.row + over.row - grip.row, col: from.col + over.col - grip.col });
  };
  // The click that ends a drag comes after this, and must still see that it was one.
  const onPointerUp = (): unknown =>
    setTimeout(() => {
      drag.current = undefined;
    });

  return (
    <div class="sides">
      <section
        class="placing"
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
      >
        <h2>Your fleet</h2>
        <Board
          rules={rules}
          label="Your fleet"
          marks={fleetMarks(rules, layout, [])}
          layout={layout}
          notes={{ selected: selected === undefined ? [] : squaresOfShip(selected) }}
          onPick={onPick}
        />
      </section>
      <section class="card aside">
        <h2>Hide your ships</h2>
        <p class="quiet">
          Drag a ship, or tap it and then tap where it should go. Tap it again to turn it. The arrow keys and
          Enter do the same.
        </p>
        <div class="actions">
          <button type="button" class="primary" onClick={() => onReady(layout)}>
            Ready
          </button>
          <button type="button" onClick={() => setLayout(randomLayout(rules))}>
            Shuffle
          </button>
          <button type="button" disabled={selected === undefined} onClick={() => rotate(selected ?? 0)}>
            Turn
          </button>
        </div>
        <p class="note" role="status">
          {message}
        </p>
      </section>
    </div>
  );
}
