import { note, Prompter, print } from "@flotilla/command";
import { type Layout, makeRules, parseSquare, RuleError, type Square } from "@flotilla/engine";
import type { SquareMark } from "@flotilla/session";
import { drawGrid } from "../text/board.ts";
import { readBoard } from "../text/board-file.ts";
import { PracticeGame } from "./practice-game.ts";

const RULES = makeRules({ feedback: "silent" });
const LETTERS: Readonly<Record<SquareMark, string>> = {
  unknown: "o",
  clear: "o",
  ship: "S",
  miss: "M",
  hit: "H",
  sunk: "H",
};
const ANSWERS = {
  hit: "Hit!",
  miss: "Miss.",
  repeat: "You already tried that square, so the turn is wasted.",
};

const INTRODUCTION = `Welcome to Battleship practice.
Five ships lie on a board of rows A to J and columns 0 to 9. Fire at a square, such as B7,
each turn until all are sunk. The upper board shows the ships, and the lower only your shots.`;

function printBoards({ marks }: PracticeGame): void {
  const draw = (showsShips: boolean): string =>
    drawGrid(
      RULES,
      {},
      (cell) => ` ${LETTERS[marks[cell] === "ship" && !showsShips ? "unknown" : marks[cell]]}`,
    ).join("\n");
  print(`\n${draw(true)}\n\n${draw(false)}\n`);
}

/** A row and a column are one character each, so "A10" is read as A1, and the 0 is ignored with a message. */
function readSquare(line: string): Square {
  const [, row, col, rest] = /^\s*(\S)\s*(\S)(.*)$/su.exec(line) ?? [];
  if (!row) throw new RuleError("Give a row and a column, such as B7.");
  if (rest.trim()) print("Error: the characters after the row and column were ignored.");
  return parseSquare(row + col, RULES);
}

export function runPractice(file: string | undefined): Promise<void> {
  const read = (path: string): Promise<Layout> => readBoard(path, RULES, note);
  return Prompter.during(async (prompter) => {
    print(INTRODUCTION);
    const layout = await (file === undefined
      ? prompter.askUntil("Board file: ", (line) => read(line.trim()))
      : read(file));
    const game = new PracticeGame(RULES, layout);
    while (!game.isWon) {
      printBoards(game);
      print(ANSWERS[game.fire(await prompter.askUntil("Fire at: ", readSquare))]);
    }
    printBoards(game);
    print(`You have won! Every ship is sunk, after ${game.turns} turns.`);
  });
}
