import { type ColumnBase, type Rules, type Shot, shipName, squareName } from "@flotilla/engine";
import type { SeatView } from "./seat.ts";

/** Consecutive shots by one side. */
export interface Volley {
  readonly own: boolean;
  readonly shots: readonly Shot[];
}

/** The game's shots from the `from`th on, in order. */
export function volleys({ turns, shots, incoming }: SeatView, from = 0): Volley[] {
  const found: { own: boolean; shots: Shot[] }[] = [];
  let [fired, taken] = [0, 0];
  for (const [index, own] of turns.entries()) {
    const shot = own ? shots[fired++] : incoming[taken++];
    if (index < from) continue;
    if (found.at(-1)?.own !== own) found.push({ own, shots: [] });
    found[found.length - 1].shots.push(shot);
  }
  return found;
}

/** Such as `B7: hit` or `B8: hit and sank the Cruiser`. */
export function shotWords(rules: Rules, shot: Shot, base: ColumnBase = 0, whose = "the"): string {
  const outcome =
    shot.ship === undefined ? shot.outcome : `hit and sank ${whose} ${shipName(rules, shot.ship)}`;
  return `${squareName(shot, base)}: ${outcome}`;
}

export function volleyWords(
  view: SeatView,
  { own, shots }: Volley,
  base: ColumnBase = 0,
  name = "You",
): string {
  const each = shots.map((shot) => shotWords(view.rules, shot, base, own ? "the" : "your"));
  return `${own ? name : view.opponent} fired at ${each.join("; ")}.`;
}

/** Announces the winner of a finished game, by name if the player has been given one. */
export function resultWords({ end, opponent, shots, incoming }: SeatView, name?: string): string {
  const winner = end?.won ? (name ? `${name} wins` : "You win") : `${opponent} wins`;
  if (end?.resigned) return `${end.won ? opponent : (name ?? "You")} resigned. ${winner}.`;
  const fired = (end?.won ? shots : incoming).length;
  return `${winner} in ${fired} shot${fired === 1 ? "" : "s"}${end?.won ? "!" : "."}`;
}

export function linkWords({ link, opponent }: SeatView): string | undefined {
  if (link === "waiting") return "Waiting for an opponent to open the link.";
  if (link === "opponent-away") return `${opponent} is disconnected. The game goes on if they come back.`;
  return link === "reconnecting" ? "The connection dropped. Reconnecting…" : undefined;
}
