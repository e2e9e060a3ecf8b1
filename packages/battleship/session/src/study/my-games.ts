import { levelOf } from "@flotilla/ai";
import {
  describeRules,
  formatFleet,
  type GameRecord,
  otherSide,
  presetOf,
  type Rules,
  type Side,
} from "@flotilla/engine";
import { plural, printable } from "@flotilla/report/text";
import { GameTable, type TableState } from "../game-table.ts";

/** The name of the user's seat. A game counts as the user's own if side 0 has this name. */
export const USER = "You";

/** One of the user's games. The user is always side 0. */
export interface PlayedGame {
  /** When the game last changed, in milliseconds since 1970. */
  readonly at: number;
  readonly record: GameRecord;
}

/** Rewrites a record so that the user is side 0, whichever side they played. */
export function asPlayedBy(record: GameRecord, side: Side): GameRecord {
  const own = <T>(pair: readonly [T, T]): [T, T] => [pair[side], pair[otherSide(side)]];
  const flipped = (each: Side): Side => (side === 0 ? each : otherSide(each));
  return {
    ...record,
    seats: [{ name: USER }, record.seats[otherSide(side)]],
    layouts: own(record.layouts),
    score: own(record.score),
    first: flipped(record.first),
    resigned: record.resigned === undefined ? undefined : flipped(record.resigned),
  };
}

/** The name of the user's opponent. It is `undefined` if the game isn't the user's own, as in hot seat. */
export function opponentIn({ seats: [user, { name, strategy, bot }] }: TableState): string | undefined {
  if (user.name !== USER) return undefined;
  return strategy ?? `${name} (${bot ? "bot" : "friend"})`;
}

/** A preset's name, or else the rules in full. */
export function rulesName(rules: Rules): string {
  return presetOf(rules) ?? describeRules(rules);
}

/** A preset's name, or else the board and the fleet. */
export function shortRulesName(rules: Rules): string {
  return presetOf(rules) ?? `${rules.rows}x${rules.cols}, fleet ${formatFleet(rules)}`;
}

/** Whether two records hold the same game at the same move. Names and other notes may differ. */
function isSamePlay(one: GameRecord, other: GameRecord): boolean {
  const playOf = ({ layouts, moves, resigned }: GameRecord): string =>
    JSON.stringify([layouts, moves, resigned]);
  return playOf(one) === playOf(other);
}

/** Whether `part` is the same game as `whole`, at the same move or an earlier one. */
export function isPartOf(part: GameRecord, whole: GameRecord): boolean {
  const cut = {
    ...whole,
    moves: whole.moves.slice(0, part.moves.length),
    resigned: part.resigned === undefined ? undefined : whole.resigned,
  };
  return isSamePlay(part, cut);
}

/** Whether a game is unfinished, has two players and has a person on side 0. Resuming also needs any bot. */
export function canResume(state: TableState): boolean {
  const [{ strategy, bot }] = state.seats;
  return !strategy && !bot && !state.solo && new GameTable(state).winner === undefined;
}

export interface GameLine {
  readonly against: string;
  readonly rules: string;
  readonly result: string;
  readonly isOver: boolean;
}

/** Summarises a game for one row of a list. */
export function gameLine(state: TableState): GameLine {
  const [{ name, aided }, other] = state.seats;
  const { end, shots, phase } = new GameTable(state).view(0);
  const opponent = opponentIn(state);
  const fired = plural(shots.length, "shot");
  const outcome = opponent ? (end?.won ? "won" : "lost") : `${printable(end?.won ? name : other.name)} won`;
  const ending = end?.resigned ? `${outcome} by resignation` : `${outcome} after ${fired}`;
  return {
    against: printable(opponent ? levelOf(opponent) : `${other.name}, as ${name}`),
    rules: rulesName(state.rules),
    result:
      (end ? ending : phase === "placing" ? "placing ships" : `unfinished, ${fired} in`) +
      (aided ? ", with hints" : ""),
    isOver: end !== undefined,
  };
}
