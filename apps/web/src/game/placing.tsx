import { type Labels, type Square, sameSquare, shipName } from "@flotilla/engine";
import { fleetMarks, type Placing as Model, placementWords } from "@flotilla/play";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useModel } from "../use-model.ts";
import { Board, squareAt } from "./board.tsx";

interface Props {
  readonly placing: Model;
  readonly labels: Labels;
  onReady(): void;
}

interface Drag {
  readonly ship: number;
  readonly from: Square;
  readonly grip: Square;
  moved: boolean;
}

/** The fleet starts out placed at random, and the player rearranges it by dragging, tapping or keys. */
export function Placing({ placing, labels, onReady }: Props): JSX.Element {
  const { rules, placed, isComplete } = placing;
  const held = isComplete ? placing.held : undefined;
  const [message, setMessage] = useState("");
  const drag = useRef<Drag | undefined>(undefined);
  useModel(placing);
  useLayoutEffect(() => {
    if (!placing.isComplete) placing.drawRest();
  }, [placing]);

  /** A change that would be illegal leaves the ship in hand, so that a second turn or a move can get it past. */
  const rearrange = (change: () => void): void => {
    change();
    const { problem, held: moved } = placing;
    if (!moved) return;
    setMessage(problem ?? `${placementWords(rules, moved.ship, moved.placement, labels)}.`);
    if (!problem) placing.putDown();
  };
  const select = (ship: number): void => {
    placing.pickUp(ship);
    setMessage(
      `${shipName(rules, ship)} selected. Choose a square to move it there, or choose it again to turn it.`,
    );
  };
  const onPick = (square: Square): void => {
    const ship = placing.shipAt(square);
    if (drag.current?.moved) return;
    if (ship === undefined) rearrange(() => placing.moveTo(square));
    else if (ship === held?.ship) rearrange(() => placing.turn());
    else select(ship);
  };

  const onPointerDown = (event: PointerEvent): void => {
    const grip = squareAt(rules, event);
    const ship = grip && placing.shipAt(grip);
    drag.current = grip && ship !== undefined ? { ship, from: placed[ship], grip, moved: false } : undefined;
    // The click that ends a drag comes after this, and must still see that it was one.
    const release = (): void => {
      drag.current = undefined;
    };
    addEventListener("pointerup", () => setTimeout(release), { once: true });
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [dragged, over] = [drag.current, squareAt(rules, event)];
    if (!dragged || !over || event.buttons === 0 || (!dragged.moved && sameSquare(over, dragged.grip)))
      return;
    const { ship, from, grip } = dragged;
    if (!dragged.moved) placing.pickUp(ship);
    dragged.moved = true;
    rearrange(() =>
      placing.moveTo({ row: from.row + over.row - grip.row, col: from.col + over.col - grip.col }),
    );
  };

  return (
    <div class="sides">
      <section class="placing" onPointerDown={onPointerDown} onPointerMove={onPointerMove}>
        <h2>Your fleet</h2>
        <Board
          rules={rules}
          labels={labels}
          label="Your fleet"
          marks={fleetMarks(rules, placed, [])}
          layout={placed}
          notes={{ selected: held ? placing.heldSquares : [] }}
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
          <button type="button" class="primary" onClick={onReady}>
            Ready
          </button>
          <button type="button" onClick={() => placing.drawRest()}>
            Shuffle
          </button>
          <button type="button" disabled={!held} onClick={() => rearrange(() => placing.turn())}>
            Turn
          </button>
          {rules.shapes && (
            <button type="button" disabled={!held} onClick={() => rearrange(() => placing.flip())}>
              Flip
            </button>
          )}
        </div>
        <p class="note" role="status">
          {message}
        </p>
      </section>
    </div>
  );
}
