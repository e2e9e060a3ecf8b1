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
  callOff(): Promise<void>;
}

export function Game({ id, session, notice, callOff }: Props): JSX.Element {
  useModel(session);
  const { isHotSeat, active, settings } = session;
  /** In hot seat, the seat and round whose boards are shown. It is unset while the device changes hands. */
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
  const cancel = async (): Promise<void> => {
    if (confirm("Call this game off?")) await callOff();
  };
  const warning =
    seat.lost?.message || notice || (view.link === "reconnecting" ? linkWords(view) : undefined);
  if (settings.invitation && view.link === "waiting" && !seat.lost && (view.layout || !hasInvited))
    return (
      <Invitation link={settings.invitation} rules={view.rules} cancel={cancel}>
        {!view.layout && <Button onClick={() => setInvited(true)}>Place my ships meanwhile</Button>}
      </Invitation>
    );

  const shared = {
    session,
    seat,
    warning,
    cancel,
    corner: (
      <p class="score">
        {(view.round > 1 || view.end) && (
          <b>
            {session.nameAt(seat) ?? "You"} {view.score.own}–{view.score.opponent}
          </b>
        )}{" "}
        {view.link !== "waiting" && <span>{view.opponent}</span>}{" "}
        {view.link === "opponent-away" && <i>away</i>}
      </p>
    ),
    handOver: () => show(undefined),
  };
  if (!view.layout) return <Placing key={`${round} ${view.side}`} {...shared} />;
  return <Firing key={`${round} ${view.side}`} reviewAt={`#/review/${nameOf(id, round)}`} {...shared} />;
}
