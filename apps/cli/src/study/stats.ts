import { count, formatTable, percent, print, printJson } from "@flotilla/command";
import { readHistory, recordByLevel } from "@flotilla/store";

export async function runStats({ json }: { readonly json?: boolean }): Promise<void> {
  const levels = recordByLevel(await readHistory());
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
