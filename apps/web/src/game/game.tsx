import { linkWords, type Seat, type Session } from "@flotilla/session";
import { nameOf } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Page } from "../parts/page.tsx";
import { useModel } from "../parts/use-model.ts";
import { Firing } from "./firing.tsx";
import { Invitation } from "./invitation.tsx";
import { Placing } from "./placing.tsx";

interface Props {
  /** The session's id in storage. */
  readonly id: string;
  readonly session: Session;
  readonly notice: string;
}

export function Game({ id, session, notice }: Props): JSX.Element {
  useModel(session);
  const { isHotSeat, active, settings } = session;
  /** In hot seat: whose boards are on the screen, in which game. That is nobody's while the device changes hands. */
  const [shown, show] = useState<{ readonly seat: Seat; readonly round: number }>();
  const [hasInvited, setInvited] = useState(false);
  const { round, end } = active.view;
  const seat = !isHotSeat || end ? active : shown?.round === round ? shown.seat : undefined;

  if (!seat) {
    return (
      <Page title={`${session.nameAt(active)}, take the device`}>
        <p class="quiet">Go on once {active.view.opponent} has looked away.</p>
        <button type="button" class="primary" data-main onClick={() => show({ seat: active, round })}>
          Show my boards
        </button>
      </Page>
    );
  }
  const { view } = seat;
  if (settings.invitation && view.link === "waiting" && !seat.lost && (view.layout || !hasInvited))
    return (
      <Invitation link={settings.invitation}>
        {!view.layout && <Button onClick={() => setInvited(true)}>Place my ships meanwhile</Button>}
      </Invitation>
    );

  const shared = {
    session,
    seat,
    warning: seat.lost?.message || notice || (view.link === "waiting" ? undefined : linkWords(view)),
    corner: (
      <p class="score">
        <span>{session.nameAt(seat) ?? "You"}</span>{" "}
        <b>
          {view.score.own}–{view.score.opponent}
        </b>{" "}
        <span>{view.opponent}</span>
      </p>
    ),
    handOver: () => show(undefined),
  };
  if (!view.layout) return <Placing key={`${round} ${view.side}`} {...shared} />;
  return <Firing key={`${round} ${view.side}`} reviewAt={`#/review/${nameOf(id, round)}`} {...shared} />;
}
