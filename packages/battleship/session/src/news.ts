import type { Advice, Chances, PriorName } from "@flotilla/ai";
import {
  type Labels,
  type Placement,
  type Position,
  type Rules,
  type Shot,
  shipName,
  squareName,
  squareOf,
} from "@flotilla/engine";
import { plural } from "@flotilla/report/text";
import { namedHits } from "./pictures.ts";
import { reasonWords } from "./reason-words.ts";
import type { SeatView } from "./seat.ts";

export const PRIOR_WORDS: Readonly<Record<PriorName, string>> = {
  uniform: "if ships are placed at random",
  people: "if ships are placed as people tend to",
};

/** Consecutive shots by one side. */
export interface ShotRun {
  readonly own: boolean;
  readonly shots: readonly Shot[];
}

/** The game's shots from index `from` on, grouped by who fired them. */
export function shotRuns({ turns, shots, incoming }: SeatView, from = 0): ShotRun[] {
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

/** One side's latest run of shots, for a screen to highlight. */
export function latestShots(view: SeatView, own: boolean): readonly Shot[] {
  return shotRuns(view).findLast((run) => run.own === own)?.shots ?? [];
}

/** Such as `B7: hit` or `B8: hit and sank the Cruiser`. */
export function shotWords(rules: Rules, shot: Shot, labels: Labels = {}, whose = "the"): string {
  const ship = shot.ship === undefined ? undefined : `${whose} ${shipName(rules, shot.ship)}`;
  const struck = {
    miss: "miss",
    hit: ship ? `hit ${ship}` : "hit",
    sunk: `hit and sank ${ship ?? "a ship"}`,
  };
  return `${squareName(shot, labels)}: ${struck[shot.outcome]}`;
}

export function shotRunWords(
  view: SeatView,
  { own, shots }: ShotRun,
  labels: Labels = {},
  name = "You",
): string {
  const each = shots.map((shot) => shotWords(view.rules, shot, labels, own ? "the" : "your"));
  return `${own ? name : view.opponent} fired at ${each.join("; ")}.`;
}

/** One sentence for each side's latest run of shots, oldest first. */
export function newsWords(view: SeatView, labels: Labels = {}): string[] {
  return shotRuns(view)
    .slice(-2)
    .map((run) => shotRunWords(view, run, labels));
}

/** `newsWords` for a small screen. It omits the misses in a run of several shots, as the board shows them. */
export function briefNewsWords(view: SeatView, labels: Labels = {}): string[] {
  return shotRuns(view)
    .slice(-2)
    .map((run) => {
      const { own, shots } = run;
      if (shots.length === 1) return shotRunWords(view, run, labels);
      const hits = shots
        .filter(({ outcome }) => outcome !== "miss")
        .map((shot) => shotWords(view.rules, shot, labels, own ? "the" : "your"));
      return `${own ? "You" : view.opponent} fired ${shots.length}. ${hits.join("; ") || "All missed"}.`;
    });
}

/** Such as `Carrier, 5 long`. A ship with a custom shape has `5 squares` instead. */
export function shipWords(rules: Rules, ship: number): string {
  return `${shipName(rules, ship)}, ${rules.shapes?.[ship] ? `${rules.fleet[ship]} squares` : `${rules.fleet[ship]} long`}`;
}

export function placementWords(
  rules: Rules,
  ship: number,
  placement: Placement,
  labels: Labels = {},
): string {
  const { squares, direction } = placement;
  const where =
    squares?.map((square) => squareName(square, labels)).join(" ") ??
    `${squareName(placement, labels)} ${direction}`;
  return `${shipName(rules, ship)} at ${where}`;
}

export function waitingWords({ opponent, phase, link }: SeatView): string {
  if (link && link !== "connected") return `Waiting for ${opponent}`;
  return `${opponent} is ${phase === "placing" ? "placing ships" : "aiming"}…`;
}

/** Lists the hits on each ship still afloat, under rules where a hit names its ship. */
export function namedHitsWords(position: Position & Pick<SeatView, "end">, labels: Labels = {}): string[] {
  const hits = [...namedHits(position)].map(
    ([cell, name]) => `${squareName(squareOf(position.rules, cell), labels)} ${name}`,
  );
  return hits.length > 0 ? [`Hit so far: ${hits.join(", ")}.`] : [];
}

/** Rounds to a whole percent, but gives 0 only for an impossible square and 100 only for a certain one. */
export function wholePercent(chance: number): number {
  if (chance > 1 - 1e-9) return 100;
  return chance > 0 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 0;
}

/** A probability as a percentage, with "about" in front if it isn't exact. */
export function oddsWords(chance: number, exact: boolean): string {
  return `${exact ? "" : "about "}${wholePercent(chance)}%`;
}

export function hintWords(
  rules: Rules,
  { best, chance, exact, prior, reason }: Advice,
  labels: Labels = {},
): string {
  const odds = `${oddsWords(chance, exact)}, ${PRIOR_WORDS[prior]}`;
  return `The expert would try ${squareName(best, labels)}: ${odds}. ${reasonWords(rules, reason)}`;
}

export function heatWords({ exact }: Chances, prior: PriorName = "uniform"): string {
  return `The ${exact ? "" : "approximate "}chance of a ship in percent, ${PRIOR_WORDS[prior]}`;
}

export function rematchWords({ end, opponent }: SeatView): string | undefined {
  if (end?.rematch.own) return `Waiting for ${opponent} to accept.`;
  if (end?.rematch.declined) return `${opponent} doesn't want a rematch.`;
  return end?.rematch.opponent ? `${opponent} wants a rematch.` : undefined;
}

/** What the player should do, or is waiting for. */
export function turnWords(view: SeatView, name?: string): string {
  if (view.end) return resultWords(view, name);
  const yours = name ? `${name}, your` : "Your";
  if (!view.layout) return name ? `${name}, place your fleet` : "Place your fleet";
  if (view.shotsDue > 0)
    return view.rules.turn === "salvo" ? `${yours} turn: pick ${view.shotsDue}` : `${yours} turn`;
  return view.link === "waiting" ? "Your fleet is ready" : waitingWords(view);
}

/** Announces the winner of a finished game. If `name` is given, it is used in place of "You". */
export function resultWords({ end, opponent, shots, incoming }: SeatView, name?: string): string {
  const winner = end?.won ? (name ? `${name} wins` : "You win") : `${opponent} wins`;
  if (end?.resigned) return `${end.won ? opponent : (name ?? "You")} resigned. ${winner}.`;
  const fired = (end?.won ? shots : incoming).length;
  return `${winner} in ${plural(fired, "shot")}${end?.won ? "!" : "."}`;
}

export function linkWords({ link, opponent, end }: SeatView): string | undefined {
  if (link === "waiting") return "Waiting for an opponent to open the link.";
  if (link === "opponent-away")
    return end ? `${opponent} has left.` : `${opponent} is away, and can go on later.`;
  return link === "reconnecting" ? "The connection dropped. Reconnecting…" : undefined;
}

export const HINT_WARNING = "A hint or the heat map takes this game out of your averages.";
