import { print } from "@flotilla/command";
import { linkWords, type Seat, type SeatView } from "@flotilla/play";

/** Says when the opponent comes and goes during a game. Returns a function that stops that. */
export function watchLink(seat: Seat): () => void {
  let last: SeatView["link"] = "connected";
  const check = (): void => {
    const { link, opponent, end } = seat.view;
    if (link && link !== last && !end) print(`\n${linkWords(seat.view) ?? `${opponent} is here.`}`);
    last = link;
  };
  check();
  return seat.subscribe(check);
}
