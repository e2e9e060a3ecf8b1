import { describeRules, type GameRecord } from "@flotilla/engine";
import {
  type Action,
  linkWords,
  newsWords,
  rematchWords,
  resultWords,
  type Seat,
  type SeatView,
  waitingWords,
} from "@flotilla/play";
import type { JSX } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import type { Sitting } from "../seats/sitting.ts";
import { Firing } from "./firing.tsx";
import { Placing } from "./placing.tsx";
import { Review } from "./review.tsx";

function useView(seat: Seat): SeatView {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    // The view may have changed between the first drawing and now.
    redraw(undefined);
    return seat.subscribe(() => redraw(undefined));
  }, [seat]);
  return seat.view;
}

function headline(view: SeatView): string {
  if (view.end) return resultWords(view);
  if (!view.layout) return "Place your fleet";
  if (view.shotsDue > 0)
    return view.rules.turn === "salvo" ? `Your turn: pick ${view.shotsDue}` : "Your turn";
  if (view.link === "waiting") return "Your fleet is ready";
  return waitingWords(view);
}

function Invitation({ link }: { readonly link: string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  return (
    <div class="card invitation">
      <label class="field">
        Send this link to your opponent
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {/* A page served over plain HTTP to another machine has no clipboard. */}
      {navigator.clipboard && (
        <button type="button" onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}>
          {isCopied ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}

export function Game({ sitting }: { readonly sitting: Sitting }): JSX.Element {
  const { seat, invitation } = sitting;
  const view = useView(seat);
  const [message, say] = useState("");
  const [reviewed, setReviewed] = useState<GameRecord>();
  const { end, round, score, opponent } = view;
  const act = (action: Action): void => {
    say("");
    seat.act(action).catch((error) => say(error.message));
  };
  const warning = sitting.warning() ?? (view.link === "waiting" ? undefined : linkWords(view));
  const offer = rematchWords(view);

  const body = (): JSX.Element => {
    if (!view.layout)
      return <Placing key={round} rules={view.rules} onReady={(layout) => act({ type: "place", layout })} />;
    if (end && reviewed)
      return <Review record={reviewed} ownSide={view.side} close={() => setReviewed(undefined)} />;
    return (
      <Firing key={round} view={view} allowsHints={!invitation} act={act} say={say}>
        {view.phase === "firing" && (
          <button type="button" onClick={() => confirm("Give this game up?") && act({ type: "resign" })}>
            Resign
          </button>
        )}
        {end && (
          <>
            <button
              type="button"
              class="primary"
              disabled={end.rematch.own}
              onClick={() => act({ type: "rematch" })}
            >
              Rematch
            </button>
            <button type="button" onClick={() => setReviewed(end.record)}>
              Review
            </button>
          </>
        )}
      </Firing>
    );
  };

  return (
    <>
      <div class="status">
        <div role="status">
          <h1 class={view.shotsDue > 0 || end?.won ? "bright" : ""}>{headline(view)}</h1>
          <div class="news">
            {view.move === 0 && <p>{describeRules(view.rules)}.</p>}
            {newsWords(view).map((line) => (
              <p key={line}>{line}</p>
            ))}
            {(offer || message) && <p class="note">{offer || message}</p>}
          </div>
        </div>
        <p class="score">
          You{" "}
          <b>
            {score.own} – {score.opponent}
          </b>{" "}
          {opponent}
        </p>
      </div>
      {warning && (
        <p class="warning" role="alert">
          {warning}
        </p>
      )}
      {invitation && view.link === "waiting" && <Invitation link={invitation} />}
      {body()}
    </>
  );
}
