import { setTimeout as sleep } from "node:timers/promises";
import { print } from "@flotilla/command";
import { linkWords, nextView, rematchWords, type Seat, type SeatView } from "@flotilla/session";

/** How long to wait for an opponent who has disconnected. It allows time for a page to reload. */
const GRACE_MS = 15_000;

/** Waits for a rematch to begin. Returns false if the rematch is declined, or the opponent stays away. */
export async function isRematchBegun(seat: Seat): Promise<boolean> {
  const isSettled = ({ end }: SeatView): boolean => !end || end.rematch.declined === true;
  while (!isSettled(await nextView(seat, (view) => isSettled(view) || view.link === "opponent-away"))) {
    const back = nextView(seat, ({ link }) => link === "connected").then(() => true);
    if (!(await Promise.race([back, sleep(GRACE_MS, false, { ref: false })]))) return false;
  }
  return !seat.view.end;
}

/** Reports the opponent's leaving, returning and offers of a rematch. Returns a function to unsubscribe. */
export function watchLink(seat: Seat): () => void {
  let last: SeatView["link"] = "connected";
  let wasOffered: boolean | undefined;
  const check = (): void => {
    const { link, opponent, end } = seat.view;
    if (link && link !== last && !end) print(`\n${linkWords(seat.view) ?? `${opponent} is here.`}`);
    last = link;
    if (link && end?.rematch.opponent && !wasOffered)
      print(`\n${rematchWords(seat.view)} Type rematch to accept.`);
    wasOffered = end?.rematch.opponent;
  };
  check();
  return seat.subscribe(check);
}
