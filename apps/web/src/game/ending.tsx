import type { Seat, Session } from "@flotilla/session";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/page.tsx";
import { goTo } from "../parts/route.ts";
import type { Attempt } from "../parts/use-attempt.ts";

/** The second tap of a double one must not land on a button that has only just appeared. */
const SETTLE_MS = 700;

interface Props {
  readonly session: Session;
  readonly seat: Seat;
  readonly reviewAt: string;
  readonly attempt: Attempt;
}

export function Ending({ session, seat, reviewAt, attempt }: Props): JSX.Element {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const { own, opponent } = seat.view.end?.rematch ?? {};
  const isOffered = own || opponent;
  return (
    <>
      {!seat.lost && !own && (
        <Button primary disabled={isNew} onClick={() => attempt(() => session.offerRematch())}>
          {opponent ? "Accept" : "Rematch"}
        </Button>
      )}
      {!seat.lost && isOffered && (
        <Button onClick={() => attempt(() => seat.act({ type: "decline" }))}>
          {own ? "Withdraw" : "Decline"}
        </Button>
      )}
      <Button disabled={isNew} onClick={() => goTo(reviewAt)}>
        Review
      </Button>
      <Button disabled={isNew} onClick={() => goTo("#/")}>
        New game
      </Button>
    </>
  );
}
