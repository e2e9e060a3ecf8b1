import type { Seat, Session } from "@flotilla/session";
import type { JSX } from "preact";
import { Button } from "../parts/page.tsx";
import { goTo } from "../parts/route.ts";
import type { Attempt } from "../parts/use-attempt.ts";

interface Props {
  readonly session: Session;
  readonly seat: Seat;
  readonly reviewAt: string;
  readonly attempt: Attempt;
}

export function Ending({ session, seat, reviewAt, attempt }: Props): JSX.Element {
  const { own, opponent } = seat.view.end?.rematch ?? {};
  const isOffered = own || opponent;
  return (
    <>
      {!seat.lost && !own && (
        <Button primary onClick={() => attempt(() => session.offerRematch())}>
          {opponent ? "Accept" : "Rematch"}
        </Button>
      )}
      {!seat.lost && isOffered && (
        <Button onClick={() => attempt(() => seat.act({ type: "decline" }))}>
          {own ? "Withdraw" : "Decline"}
        </Button>
      )}
      <Button onClick={() => goTo(reviewAt)}>Review</Button>
      <Button onClick={() => goTo("#/")}>Home</Button>
    </>
  );
}

/** The buttons to show if the player loses access to their seat before the game ends. */
export function Reopen(): JSX.Element {
  return (
    <>
      <Button primary onClick={() => location.reload()}>
        Open it again
      </Button>
      <Button onClick={() => goTo("#/")}>Home</Button>
    </>
  );
}
