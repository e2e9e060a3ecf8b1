import { setTimeout as sleep } from "node:timers/promises";
import { print } from "@flotilla/command";
import { linkWords, nextView, rematchWords, type Seat, type SeatView } from "@flotilla/session";

/** Longer than a page takes to reload. */
const GRACE_MS = 15_000;

/** Waits for the next game of a finished one. It gives up if that is declined, or the opponent stays away. */
export async function isRematchBegun(seat: Seat): Promise<boolean> {
  const isSettled = ({ end }: SeatView): boolean => !end || end.rematch.declined === true;
  while (!isSettled(await nextView(seat, (view) => isSettled(view) || view.link === "opponent-away"))) {
    const back = nextView(seat, ({ link }) => link === "connected").then(() => true);
    if (!(await Promise.race([back, sleep(GRACE_MS, false, { ref: false })]))) return false;
  }
  return !seat.view.end;
}

/** Says when the opponent comes and goes during a game, or offers another. Returns a function that stops that. */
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
