import {
  cellOf,
  checked,
  MAX_SHIPS,
  MAX_SIDE,
  type Rules,
  type Slot,
  slotsThrough,
  type View,
  wholeNumber,
} from "@flotilla/engine";
import * as v from "valibot";
import { Belief } from "../inference/belief.ts";
import { findCandidates } from "../inference/candidates.ts";

/** Older games are forgotten, which bounds the memory's size and follows an opponent who changes. */
const GAMES_KEPT = 50;
/** A ship counts as located if it is at least this likely to be in one place. */
const SURE = 0.8;

/** What the expert remembers of one opponent, as plain data. */
interface Memory {
  readonly version: 1;
  /** Habits on one board say nothing about another, so games are filed by board, oldest first. */
  readonly boards: Readonly<Record<string, readonly StoredGame[]>>;
}

interface StoredGame {
  /** The ships that were located, each as its first and last cell. */
  readonly ships: readonly (readonly [number, number])[];
  /** The cells that the opponent fired at, in order. */
  readonly incoming: readonly number[];
}

export interface PastGame {
  readonly ships: readonly Slot[];
  readonly incoming: readonly number[];
}

const cellSchema = wholeNumber(0, MAX_SIDE ** 2 - 1);
const gameSchema = v.object({
  ships: v.pipe(v.array(v.strictTuple([cellSchema, cellSchema])), v.maxLength(MAX_SHIPS)),
  incoming: v.pipe(v.array(cellSchema), v.maxLength(MAX_SIDE ** 2)),
});

export const memorySchema: v.GenericSchema<unknown, Memory> = v.object({
  version: v.literal(1, "this release reads only version 1 of the computer's memory"),
  boards: v.record(v.string(), v.pipe(v.array(gameSchema), v.maxLength(GAMES_KEPT))),
});

export const EMPTY_MEMORY: Memory = { version: 1, boards: {} };

/** Memories made here need no checking, which would take longer than a game. */
const trusted = new WeakSet<object>();

function boardsOf(memory: unknown): Memory["boards"] {
  if (memory === undefined) return {};
  return (trusted.has(memory as object) ? (memory as Memory) : checked(memorySchema, memory)).boards;
}

function boardKey({ rows, cols, fleet, touching }: Rules): string {
  return `${rows}x${cols} ${fleet.join()}${touching ? "" : " apart"}`;
}

export function gamesRemembered(memory: unknown, rules: Rules): number {
  return boardsOf(memory)[boardKey(rules)]?.length ?? 0;
}

export function recall(memory: unknown, rules: Rules): PastGame[] {
  const slotBetween = ([first, last]: readonly [number, number]): Slot[] => {
    const length = 1 + (last - first < rules.cols ? last - first : (last - first) / rules.cols);
    const slots = rules.fleet.includes(length) ? (slotsThrough(rules, length)[first] ?? []) : [];
    return slots.filter(({ cells }) => cells[0] === first && cells.at(-1) === last);
  };
  const games = boardsOf(memory)[boardKey(rules)] ?? [];
  return games.map(({ ships, incoming }) => ({ ships: ships.flatMap(slotBetween), incoming }));
}

/** The ships that the shooter's own answers gave away. It learns nothing that an outside bot couldn't. */
function locateShips(view: View): Slot[] {
  const candidates = findCandidates(view);
  const belief = new Belief(view.rules);
  const groups = belief.update(candidates) ? belief.groups : [];
  const likely = groups.flatMap(({ ships, coveringChance }) =>
    ships.covering.filter((_, index) => coveringChance[index] > SURE),
  );
  return [...candidates.pinned, ...likely];
}

export function remember(memory: unknown, view: View): Memory {
  const boards = boardsOf(memory);
  const key = boardKey(view.rules);
  const game: StoredGame = {
    ships: locateShips(view).map(({ cells }) => [cells[0], cells[cells.length - 1]]),
    incoming: view.incoming.map((square) => cellOf(view.rules, square)),
  };
  const learned: Memory = {
    version: 1,
    boards: { ...boards, [key]: [...(boards[key] ?? []), game].slice(-GAMES_KEPT) },
  };
  trusted.add(learned);
  return learned;
}
