import { isDeepStrictEqual } from "node:util";
import { formatTable, print, printJson } from "@flotilla/command";
import { presetOf } from "@flotilla/engine";
import { bar, percent, printable } from "@flotilla/report/text";
import { dateOf, habitWords, levelTable, type Progress, progressOf, progressWords } from "@flotilla/session";
import { loadMemory, myGames, overallRecord, readHistory } from "@flotilla/storage/files";
import { drawHeat } from "../text/board.ts";

const GAMES_DRAWN = 10;

function printProgress(progress: Progress, overall: Progress["levels"]): void {
  const { name, rules, levels, games, habits } = progress;
  print(`\nYour progress under ${name}${presetOf(rules) ? " rules" : ""}`);
  const table = levelTable({ levels });
  if (table.rows.length > 0 && !isDeepStrictEqual(table, levelTable({ levels: overall })))
    print(formatTable(table));
  for (const line of progressWords(progress)) print(line);
  for (const { at, aim } of games.slice(-GAMES_DRAWN))
    print(`  ${dateOf(at)} ${percent(aim, 0).padStart(4)} ${bar(aim, 40)}`);
  if (habits.games === 0) return;
  print(`${habitWords(progress)}:`);
  print(
    drawHeat(
      rules,
      habits.shares.map(() => "unknown"),
      habits.shares,
      {},
    ).join("\n"),
  );
}

export async function runStats({ json }: { readonly json?: boolean }): Promise<void> {
  const games = await myGames();
  const progress = progressOf(games, loadMemory());
  const levels = overallRecord(await readHistory(), games, progress[0]?.name);
  if (json) return printJson({ levels, progress });
  print("All your games");
  print(formatTable(levelTable({ levels })));
  if (progress.length === 0)
    return print("Finish a game, and your aim and your commonest mistake will show here.");
  print(printable(`Shots are from games without hints, under ${progress[0].name}.`));
  for (const each of progress) printProgress(each, levels);
  print("\nTo try your mistakes again: battleship puzzle");
}
