import {
  cellOf,
  checked,
  findPlacement,
  formatFleet,
  type IndexedPlacement,
  kindsOf,
  MAX_SHIPS,
  MAX_SIDE,
  parseVersioned,
  placementsThrough,
  type Rules,
  type View,
  wholeNumber,
} from "@flotilla/engine";
import * as v from "valibot";
import { Belief } from "../inference/belief.ts";
import { findCandidates } from "../inference/candidates.ts";

/** Older games are forgotten, which bounds the memory's size and tracks an opponent whose habits change. */
const GAMES_KEPT = 50;
/** A ship counts as located if it is at least this likely to be in one place. */
const SURE = 0.8;

/** What the expert remembers of one opponent, as plain data. */
interface Memory {
  /** Version 1 differs from version 2 only in that all its ships are straight. */
  readonly version: 1 | 2;
  /** Habits on one board say nothing about another, so games are filed by board, oldest first. */
  readonly boards: Readonly<Record<string, readonly StoredGame[]>>;
}

interface StoredGame {
  /** The located ships: a straight ship as its first and last cell, and any other as all its cells. */
  readonly ships: readonly (readonly number[])[];
  /** The cells that the opponent fired at, in order. */
  readonly incoming: readonly number[];
}

export interface PastGame {
  readonly ships: readonly IndexedPlacement[];
  readonly incoming: readonly number[];
}

const cellSchema = wholeNumber(0, MAX_SIDE ** 2 - 1);
const gameSchema = v.object({
  ships: v.pipe(
    v.array(v.pipe(v.array(cellSchema), v.minLength(2), v.maxLength(MAX_SIDE))),
    v.maxLength(MAX_SHIPS),
  ),
  incoming: v.pipe(v.array(cellSchema), v.maxLength(MAX_SIDE ** 2)),
});

const memorySchema: v.GenericSchema<unknown, Memory> = v.object({
  version: v.picklist([1, 2], "this release reads only versions 1 and 2 of the computer's memory"),
  boards: v.record(v.string(), v.pipe(v.array(gameSchema), v.maxLength(GAMES_KEPT))),
});

export const EMPTY_MEMORY: Memory = { version: 2, boards: {} };

const MEMORY_FORMAT = { format: "flotilla-memory", version: 2 };

export function makeMemory(memory: unknown): string {
  return `${JSON.stringify({ ...MEMORY_FORMAT, memory })}\n`;
}

export function parseMemory(text: string): unknown {
  return parseVersioned(text, MEMORY_FORMAT, v.object({ memory: memorySchema })).memory;
}

/** Memories that `remember` made. They skip validation, which would take longer than a game. */
const trusted = new WeakSet<object>();

function opened(memory: unknown): Memory {
  if (memory === undefined) return EMPTY_MEMORY;
  return trusted.has(memory as object) ? (memory as Memory) : checked(memorySchema, memory);
}

function boardKey(rules: Rules): string {
  return `${rules.rows}x${rules.cols} ${formatFleet(rules)}${rules.touching ? "" : " apart"}`;
}

/** Combines the games of two memories, without duplicates. */
export function mergeMemories(earlier: unknown, later: unknown): Memory {
  const boards = { ...opened(earlier).boards };
  for (const [key, games] of Object.entries(opened(later).boards)) {
    const distinct = new Map([...(boards[key] ?? []), ...games].map((game) => [JSON.stringify(game), game]));
    boards[key] = [...distinct.values()].slice(-GAMES_KEPT);
  }
  return { version: 2, boards };
}

export function gamesRemembered(memory: unknown, rules: Rules): number {
  return opened(memory).boards[boardKey(rules)]?.length ?? 0;
}

export function recall(memory: unknown, rules: Rules): PastGame[] {
  const placementsAt = (stored: readonly number[]): IndexedPlacement[] =>
    kindsOf(rules).flatMap((shape) => {
      if (!shape.isStraight) return findPlacement(rules, shape, stored) ?? [];
      const through = stored.length === 2 ? placementsThrough(rules, shape)[stored[0]] : undefined;
      return through?.filter(({ first, last }) => first === stored[0] && last === stored[1]) ?? [];
    });
  const games = opened(memory).boards[boardKey(rules)] ?? [];
  return games.map(({ ships, incoming }) => ({ ships: ships.flatMap(placementsAt), incoming }));
}

/** For each cell, the share of the games remembered in which a ship was found there. */
export function habitsIn(memory: unknown, rules: Rules): { games: number; shares: number[] } {
  const games = recall(memory, rules);
  const shares = new Array<number>(rules.rows * rules.cols).fill(0);
  for (const { ships } of games)
    for (const cell of ships.flatMap(({ cells }) => cells)) shares[cell] += 1 / games.length;
  return { games: games.length, shares };
}

/** The ships that the shooter's own shots located, so the expert learns nothing that a bot couldn't. */
function locateShips(view: View): IndexedPlacement[] {
  const candidates = findCandidates(view);
  const belief = new Belief(view.rules);
  const groups = belief.update(candidates) ? belief.groups : [];
  const likely = groups.flatMap(({ ships, coveringChance }) =>
    ships.covering.filter((_, index) => coveringChance[index] > SURE),
  );
  return [...candidates.pinned, ...likely];
}

export function remember(memory: unknown, view: View): Memory {
  const { boards } = opened(memory);
  const key = boardKey(view.rules);
  const game: StoredGame = {
    ships: locateShips(view).map(({ shape, first, last, cells }) =>
      shape.isStraight ? [first, last] : [...cells],
    ),
    incoming: view.incoming.map((square) => cellOf(view.rules, square)),
  };
  const learned: Memory = {
    version: 2,
    boards: { ...boards, [key]: [...(boards[key] ?? []), game].slice(-GAMES_KEPT) },
  };
  trusted.add(learned);
  return learned;
}
