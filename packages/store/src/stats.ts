import { LEVELS, levelOf } from "@flotilla/ai";
import type { HistoryEntry } from "./history.ts";

interface LevelRecord {
  readonly level: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  /** Over the games in which the user sank the whole fleet. */
  readonly meanShots: number | null;
  readonly fewestShots: number | null;
}

/** The user's record against every level, and against any other opponent that they have finished a game with. */
export function recordByLevel(history: readonly HistoryEntry[]): LevelRecord[] {
  const games = history.filter(({ result }) => result !== "unfinished");
  const opponents = new Set([
    ...LEVELS.map(({ strategy }) => strategy),
    ...games.flatMap(({ opponent }) => opponent ?? []),
  ]);
  return [...opponents].map((opponent) => {
    const played = games.filter((game) => game.opponent === opponent);
    const wins = played.filter(({ result }) => result === "won").length;
    const shots = played.flatMap((game) => game.shots ?? []);
    return {
      level: levelOf(opponent),
      games: played.length,
      wins,
      losses: played.length - wins,
      meanShots: shots.length > 0 ? shots.reduce((sum, each) => sum + each, 0) / shots.length : null,
      fewestShots: shots.length > 0 ? shots.reduce((least, each) => Math.min(least, each)) : null,
    };
  });
}
