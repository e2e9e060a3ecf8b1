import { cellOf, type Square, squareName } from "@flotilla/engine";
import {
  briefNewsWords,
  enemyShips,
  explainRules,
  fleetMarks,
  HINT_WARNING,
  heatWords,
  hintWords,
  latestShots,
  namedHits,
  rematchWords,
  shipStatuses,
  shownFleet,
  targetMarks,
  turnWords,
  unnamedSinkings,
} from "@flotilla/session";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../parts/board.tsx";
import { EndBanner, MuteButton, useShotSounds } from "../parts/effects.tsx";
import { Fleet, Key } from "../parts/fleet.tsx";
import { Button } from "../parts/page.tsx";
import { Stage } from "../parts/stage.tsx";
import { useAim } from "../parts/use-aim.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { useKeys } from "../parts/use-keys.ts";
import { Ending, Reopen } from "./ending.tsx";
import { type SeatProps, STOPPED } from "./seat-props.ts";

export function Firing({
  session,
  seat,
  warning,
  corner,
  handOver,
  cancel,
  reviewAt,
}: SeatProps & { readonly reviewAt: string }): JSX.Element {
  const [isFleetLarge, setFleetLarge] = useState(false);
  const [refusal, attempt, clearRefusal] = useAttempt();
  const aiming = session.aimingAt(seat);
  const { picked, sent, hint, heat } = aiming;
  const { labels, hints, isCounted } = session.settings;
  const { view, lost } = seat;
  const { rules, layout = [], incoming, shotsDue, end } = view;
  const mustPass = seat !== session.active;
  const mayHint = hints && !end && !mustPass;
  // An error message applies only to the move that caused it, so it is cleared when the game moves on.
  useEffect(clearRefusal, [view.move, view.link]);

  useShotSounds(view.shots);
  useShotSounds(incoming);

  const marks = targetMarks(view);
  const aim = useAim(view.move, labels, (square) => attempt(() => aiming.choose(square)));
  const onPick = (square: Square, mayBeSlip: boolean): void => {
    if (isFleetLarge) setFleetLarge(false);
    // No confirming tap is needed in a salvo, which has a Fire button, or on a square already tried.
    else if (shotsDue > 0)
      aim.onPick(square, mayBeSlip && rules.turn !== "salvo" && marks[cellOf(rules, square)] === "unknown");
  };
  const withWarning = (aid: () => unknown) => (): unknown =>
    (!isCounted?.() || confirm(`${HINT_WARNING} Show it?`)) && attempt(aid);
  const askHint = withWarning(() => aiming.askHint());
  const toggleHeat = withWarning(() => aiming.toggleHeat());
  const fire = (): unknown =>
    attempt(() => {
      aiming.checkConnected();
      return aiming.fire();
    });
  useKeys(mayHint ? { "?": askHint, h: toggleHeat, "%": toggleHeat } : {});

  const buttons = (): JSX.Element => {
    if (end) return <Ending session={session} seat={seat} reviewAt={reviewAt} attempt={attempt} />;
    if (lost) return <Reopen />;
    if (mustPass)
      return (
        <Button primary onClick={handOver}>
          Pass to {view.opponent}
        </Button>
      );
    return (
      <>
        {rules.turn === "salvo" && (
          <Button primary disabled={!aiming.isReady} onClick={fire}>
            Fire {picked.length} of {shotsDue}
          </Button>
        )}
        {mayHint && (
          <Button shortcut="?" disabled={picked.length >= shotsDue} onClick={askHint}>
            Hint
          </Button>
        )}
        {mayHint && (
          <Button shortcut="H" pressed={aiming.showsHeat} onClick={toggleHeat}>
            Heat map
          </Button>
        )}
        {view.phase === "firing" ? (
          <Button
            onClick={() => confirm("Give this game up?") && attempt(() => seat.act({ type: "resign" }))}
          >
            Resign
          </Button>
        ) : (
          <Button onClick={() => attempt(cancel)}>Cancel</Button>
        )}
      </>
    );
  };

  const headline = (): string => {
    if (lost && !end) return STOPPED;
    if (sent.length > 0) return `Firing at ${sent.map((square) => squareName(square, labels)).join(" ")}…`;
    return turnWords(view, session.nameAt(seat));
  };

  const enemyBoard = (
    <Board
      key="enemy"
      rules={rules}
      labels={labels}
      label="Enemy waters"
      marks={marks}
      names={namedHits(view)}
      ships={enemyShips(view)}
      notes={{ latest: latestShots(view, true), aimed: aim.aimed, picked, sent, best: hint && [hint.best] }}
      chances={heat?.chances}
      isLive={shotsDue > 0}
      isMain
      onPick={onPick}
    />
  );
  const ownBoard = (
    <Board
      key="own"
      rules={rules}
      labels={labels}
      label="Your fleet"
      marks={fleetMarks(rules, layout, incoming)}
      ships={shownFleet(rules, layout)}
      notes={{ latest: latestShots(view, false) }}
      onPick={() => setFleetLarge(!isFleetLarge)}
    />
  );

  return (
    <Stage
      grid={rules}
      headline={headline()}
      isBright={shotsDue > 0 || end?.won}
      corner={
        <>
          {corner}
          <MuteButton />
        </>
      }
      warning={warning}
      note={refusal || rematchWords(view) || aim.prompt || (hint && hintWords(view.rules, hint, labels))}
      news={view.move === 0 ? [explainRules(rules)] : briefNewsWords(view, labels)}
      board={isFleetLarge ? ownBoard : enemyBoard}
      smallBoard={isFleetLarge ? enemyBoard : ownBoard}
      overlay={end && <EndBanner won={end.won} words={end.won ? "Victory" : "Defeat"} />}
      aside={
        <>
          <Fleet
            rules={rules}
            label="Enemy ships"
            ships={shipStatuses(view, "enemy")}
            sinkings={unnamedSinkings(view)}
          />
          <div class="if-room">
            <Fleet rules={rules} label="Your ships" ships={shipStatuses(view, "own")} />
          </div>
          <Key heat={heat && heatWords(heat, hints)} />
        </>
      }
    >
      {buttons()}
    </Stage>
  );
}
