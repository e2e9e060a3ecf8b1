import type { Advice } from "@flotilla/ai";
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

/** The squares of one side's latest volley, which a screen marks out. */
export function latestShots(view: SeatView, own: boolean): readonly Shot[] {
  return volleys(view).findLast((volley) => volley.own === own)?.shots ?? [];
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

/** What each side did last, in order. */
export function newsWords(view: SeatView, base: ColumnBase = 0): string[] {
  return volleys(view)
    .slice(-2)
    .map((volley) => volleyWords(view, volley, base));
}

export function waitingWords({ opponent, phase }: SeatView): string {
  return `${opponent} is ${phase === "placing" ? "placing ships" : "aiming"}…`;
}

/** A chance as a percentage, which says so if it is only approximate. */
export function oddsWords(chance: number, exact: boolean): string {
  return `${exact ? "" : "about "}${Math.round(100 * chance)}%`;
}

export function hintWords({ best, chance, exact }: Advice, base: ColumnBase = 0): string {
  return `The expert would try ${squareName(best, base)}, where the chance is ${oddsWords(chance, exact)}.`;
}

export function rematchWords({ end, opponent }: SeatView): string | undefined {
  if (end?.rematch.own) return `Waiting for ${opponent} to accept.`;
  return end?.rematch.opponent ? `${opponent} wants a rematch.` : undefined;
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
