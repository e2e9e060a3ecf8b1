import { type Square, sameSquare, shipName } from "@flotilla/engine";
import { fleetMarks, placementWords, shownFleet, turnWords } from "@flotilla/session";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, squareAt } from "../parts/board.tsx";
import { Button } from "../parts/page.tsx";
import { Stage } from "../parts/stage.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { useKeys } from "../parts/use-keys.ts";
import { Reopen } from "./ending.tsx";
import { type SeatProps, STOPPED } from "./seat-props.ts";

interface Drag {
  readonly ship: number;
  readonly from: Square;
  readonly grip: Square;
  moved: boolean;
}

/** The fleet starts out placed at random, and the player rearranges it by dragging, tapping or keys. */
export function Placing({ session, seat, warning, corner, handOver, cancel }: SeatProps): JSX.Element {
  const [placing, { labels }] = [session.placingAt(seat), session.settings];
  const { rules, placed, isComplete, isSent } = placing;
  const [refusal, attempt] = useAttempt();
  const held = isComplete ? placing.held : undefined;
  const [message, setMessage] = useState("");
  const drag = useRef<Drag | undefined>(undefined);

  useLayoutEffect(() => {
    if (!placing.isComplete) placing.drawRest();
  }, [placing]);

  /** After an illegal change the ship stays held, so that another turn or move can make it legal. */
  const rearrange = (change: () => void, isDragging = false): void => {
    if (isSent) return;
    change();
    const { problem, held: moved } = placing;
    if (!moved) return;
    setMessage(problem ?? `${placementWords(rules, moved.ship, moved.placement, labels)}.`);
    if (!problem && !isDragging) placing.putDown();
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
    const release = (): void => {
      removeEventListener("pointerup", release);
      removeEventListener("pointercancel", release);
      if (drag.current?.moved) rearrange(() => {});
      // The click event that follows a drag checks `drag.current`, so it is cleared only after that event.
      setTimeout(() => {
        drag.current = undefined;
      });
    };
    addEventListener("pointerup", release);
    addEventListener("pointercancel", release);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [dragged, over] = [drag.current, squareAt(rules, event)];
    if (!dragged || !over || event.buttons === 0 || (!dragged.moved && sameSquare(over, dragged.grip)))
      return;
    const { ship, from, grip } = dragged;
    if (!dragged.moved) placing.pickUp(ship);
    dragged.moved = true;
    rearrange(
      () => placing.moveTo({ row: from.row + over.row - grip.row, col: from.col + over.col - grip.col }),
      true,
    );
  };
  const replace = (change: () => void, words: string): unknown =>
    attempt(() => {
      change();
      setMessage(words);
    });
  const turn = (): void => rearrange(() => placing.turn());
  const undo = (): unknown => placing.canUndo && replace(() => placing.undo(), "Undone.");
  const confirmFleet = (): unknown =>
    attempt(async () => {
      session.aimingAt(seat).checkConnected();
      await session.confirmFleet(seat);
      handOver();
    });
  useKeys({ r: turn, u: undo });

  return (
    <Stage
      grid={rules}
      headline={
        seat.lost ? STOPPED : isSent ? "Sending your fleet…" : turnWords(seat.view, session.nameAt(seat))
      }
      corner={
        <>
          {corner}
          {!seat.lost && <Button onClick={() => attempt(cancel)}>Cancel</Button>}
        </>
      }
      news={[
        "Drag a ship, or tap it and then where it should go. Tap it again to turn it. The arrow keys and Enter do the same.",
      ]}
      warning={warning}
      note={refusal || message}
      board={
        <div class="placing" onPointerDown={onPointerDown} onPointerMove={onPointerMove}>
          <Board
            rules={rules}
            labels={labels}
            label="Your fleet"
            marks={fleetMarks(rules, placed, [])}
            ships={shownFleet(rules, placed)}
            notes={{ [placing.problem ? "refused" : "selected"]: held ? placing.heldSquares : [] }}
            isMain
            onPick={onPick}
          />
        </div>
      }
    >
      {seat.lost ? (
        <Reopen />
      ) : (
        <>
          <Button
            disabled={isSent}
            onClick={() => replace(() => placing.drawRest(), "Shuffled. Undo brings your fleet back.")}
          >
            Shuffle
          </Button>
          <Button shortcut="U" disabled={isSent || !placing.canUndo} onClick={undo}>
            Undo
          </Button>
          <Button shortcut="R" disabled={isSent || !held} onClick={turn}>
            Turn
          </Button>
          {rules.shapes && (
            <Button disabled={isSent || !held} onClick={() => rearrange(() => placing.flip())}>
              Flip
            </Button>
          )}
          <Button primary disabled={isSent} onClick={confirmFleet}>
            Ready
          </Button>
        </>
      )}
    </Stage>
  );
}
