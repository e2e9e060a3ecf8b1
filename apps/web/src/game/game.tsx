import { describeRules } from "@flotilla/engine";
import {
  hintWords,
  linkWords,
  newsWords,
  type Reviewing,
  rematchWords,
  resultWords,
  type SeatView,
  type Sitting,
  waitingWords,
} from "@flotilla/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel } from "../use-model.ts";
import { Firing } from "./firing.tsx";
import { Placing } from "./placing.tsx";
import { Review } from "./review.tsx";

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

export function Game({
  sitting,
  notice,
}: {
  readonly sitting: Sitting;
  readonly notice: string;
}): JSX.Element {
  const {
    seats: [seat],
    invitation,
    labels,
  } = sitting.settings;
  useModel(sitting);
  const { view } = seat;
  const [refusal, setRefusal] = useState("");
  const [review, setReview] = useState<{ readonly round: number; readonly reviewing?: Reviewing }>();
  const { end, round, score, opponent } = view;
  const aiming = sitting.aimingAt(seat);
  const attempt = (action: () => Promise<unknown>): void => {
    setRefusal("");
    action().catch((error) => setRefusal(error.message));
  };
  const openReview = async (): Promise<void> => {
    setReview({ round });
    try {
      setReview({ round, reviewing: end && (await sitting.review(end.record, seat)) });
    } catch (error) {
      setReview(undefined);
      throw error;
    }
  };
  const message = refusal || (aiming.hint && hintWords(aiming.hint, labels));
  const warning = seat.lost?.message || notice || (view.link === "waiting" ? undefined : linkWords(view));
  const offer = rematchWords(view);

  const body = (): JSX.Element => {
    if (!view.layout)
      return (
        <Placing
          key={round}
          placing={sitting.placingAt(seat)}
          labels={labels}
          onReady={() => attempt(() => sitting.confirmFleet(seat))}
        />
      );
    if (review?.round === round) {
      if (!review.reviewing) return <p role="status">Grading the shots…</p>;
      return (
        <Review
          reviewing={review.reviewing}
          labels={labels}
          ownSide={view.side}
          close={() => setReview(undefined)}
        />
      );
    }
    return (
      <Firing key={round} aiming={aiming} attempt={attempt}>
        {view.phase === "firing" && (
          <button
            type="button"
            onClick={() => confirm("Give this game up?") && attempt(() => seat.act({ type: "resign" }))}
          >
            Resign
          </button>
        )}
        {end && (
          <>
            <button
              type="button"
              class="primary"
              disabled={end.rematch.own}
              onClick={() => attempt(() => sitting.offerRematch())}
            >
              Rematch
            </button>
            <button type="button" onClick={() => attempt(openReview)}>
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
            {newsWords(view, labels).map((line) => (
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
