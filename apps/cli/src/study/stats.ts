import { LEVELS, levelOf } from "@flotilla/ai";
import { count, formatTable, percent, print, printJson } from "@flotilla/command";
import { readHistory } from "../storage/history.ts";

export async function runStats({ json }: { readonly json?: boolean }): Promise<void> {
  const games = (await readHistory()).filter(({ result }) => result !== "unfinished");
  const opponents = new Set([
    ...LEVELS.map(({ strategy }) => strategy),
    ...games.flatMap(({ opponent }) => opponent ?? []),
  ]);
  const levels = [...opponents].map((opponent) => {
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
  if (json) return printJson({ levels });

  const rows = levels.map(({ level, games, wins, losses, meanShots, fewestShots }) => [
    level,
    ...[games, wins, losses].map(count),
    games > 0 ? percent(wins / games, 0) : "-",
    meanShots?.toFixed(1) ?? "-",
    `${fewestShots ?? "-"}`,
  ]);
  print(formatTable({ head: ["Level", "Games", "Won", "Lost", "Share", "Shots a win", "Fewest"], rows }));
}
