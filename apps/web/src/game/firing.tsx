import { describeRules, type Square, squareName } from "@flotilla/engine";
import {
  briefNewsWords,
  fleetMarks,
  heatWords,
  hintWords,
  latestShots,
  namedHits,
  rematchWords,
  shipStatuses,
  targetMarks,
  turnWords,
  unnamedSinkings,
} from "@flotilla/session";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../parts/board.tsx";
import { Fleet, Key } from "../parts/fleet.tsx";
import { Button } from "../parts/page.tsx";
import { Stage } from "../parts/stage.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { useKeys } from "../parts/use-keys.ts";
import { Ending } from "./ending.tsx";
import type { SeatProps } from "./seat-props.ts";

export function Firing({
  session,
  seat,
  warning,
  corner,
  handOver,
  reviewAt,
}: SeatProps & { readonly reviewAt: string }): JSX.Element {
  const [refusal, attempt, clearRefusal] = useAttempt();
  const aiming = session.aimingAt(seat);
  const { picked, sent, hint, heat } = aiming;
  const { labels, hints } = session.settings;
  const { view, lost } = seat;
  const { rules, layout = [], incoming, shotsDue, end } = view;
  const mustPass = seat !== session.active;
  const mayHint = hints && !end && !mustPass;
  // An error message applies only to the move that caused it, so it is cleared when the game moves on.
  useEffect(clearRefusal, [view.move, view.link]);

  const onPick = (square: Square): unknown => shotsDue > 0 && attempt(() => aiming.choose(square));
  const askHint = (): unknown => attempt(() => aiming.askHint());
  const toggleHeat = (): unknown => attempt(() => aiming.toggleHeat());
  const fire = (): unknown =>
    attempt(() => {
      aiming.checkConnected();
      return aiming.fire();
    });
  useKeys(mayHint ? { "?": askHint, h: toggleHeat, "%": toggleHeat } : {});

  const buttons = (): JSX.Element => {
    if (end) return <Ending session={session} seat={seat} reviewAt={reviewAt} attempt={attempt} />;
    if (lost)
      return (
        <>
          <Button primary onClick={() => location.reload()}>
            Open it again
          </Button>
          <a class="button" href="#/">
            New game
          </a>
        </>
      );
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
        {view.phase === "firing" && (
          <Button
            onClick={() => confirm("Give this game up?") && attempt(() => seat.act({ type: "resign" }))}
          >
            Resign
          </Button>
        )}
      </>
    );
  };

  return (
    <Stage
      headline={
        sent.length > 0
          ? `Firing at ${sent.map((square) => squareName(square, labels)).join(" ")}…`
          : turnWords(view, session.nameAt(seat))
      }
      isBright={shotsDue > 0 || end?.won}
      corner={corner}
      warning={warning}
      note={refusal || rematchWords(view) || (hint && hintWords(hint, labels))}
      news={view.move === 0 ? [`${describeRules(rules)}.`] : briefNewsWords(view, labels)}
      board={
        <Board
          rules={rules}
          labels={labels}
          label="Enemy waters"
          marks={targetMarks(view)}
          names={namedHits(view)}
          layout={end?.record.layouts[1 - view.side]}
          notes={{ latest: latestShots(view, true), picked, sent, best: hint && [hint.best] }}
          chances={heat?.chances}
          isLive={shotsDue > 0}
          isMain
          onPick={onPick}
        />
      }
      aside={
        <>
          <div class="frame small">
            <Board
              rules={rules}
              labels={labels}
              label="Your fleet"
              marks={fleetMarks(rules, layout, incoming)}
              layout={layout}
              notes={{ latest: latestShots(view, false) }}
              onPick={() => {}}
            />
          </div>
          <div class="notes">
            <Fleet
              rules={rules}
              label="Enemy ships"
              ships={shipStatuses(view, "enemy")}
              sinkings={unnamedSinkings(view)}
            />
            <Fleet rules={rules} label="Your ships" ships={shipStatuses(view, "own")} />
            <Key best={hint && "Hint"} heat={heat && heatWords(heat, hints)} />
          </div>
        </>
      }
    >
      {buttons()}
    </Stage>
  );
}
