import { note, type Prompter, print } from "@flotilla/command";
import {
  type Labels,
  type Orientation,
  type Placement,
  parseSquare,
  placementAt,
  placementOnSquares,
  RuleError,
  squareName,
} from "@flotilla/engine";
import { fleetMarks, type PlacementModel, shipWords } from "@flotilla/session";
import { drawMarks, drawOrientation } from "../text/board.ts";
import { readBoard } from "../text/board-file.ts";
import { isQuit } from "../text/quit.ts";

const ACROSS = /^(a|across|h|horizontal|r|right)$/i;
const DOWN = /^(d|down|v|vertical)$/i;

function parseStraight(line: string, { rules, heldSquares }: PlacementModel, labels: Labels): Placement {
  const [, square, word] = /^(.*?\d)[\s,]*([a-z]*)$/i.exec(line) ?? [];
  const isAcross = ACROSS.test(word) || (word === "" && heldSquares.length === 1);
  if (!square || !(isAcross || DOWN.test(word))) {
    const first = squareName({ row: 0, col: 0 }, labels);
    throw new RuleError(
      `Type a square and a direction, such as ${first} across or B3 down. Or random, undo, or file NAME.`,
    );
  }
  return { ...parseSquare(square, rules, labels), direction: isAcross ? "across" : "down" };
}

function parseShaped(line: string, { rules, orientation }: PlacementModel, labels: Labels): Placement {
  if (!/^([a-z]\s*\d+[\s,]*)+$/i.test(line))
    throw new RuleError(
      "Type the top-left square of the ship as drawn, or all its squares. Or turn, flip, random or undo.",
    );
  const squares = (line.match(/[a-z][\s-]*\d+/gi) as string[]).map((name) =>
    parseSquare(name, rules, labels),
  );
  if (squares.length === 1) return placementAt(squares[0], orientation as Orientation);
  return placementOnSquares(squares);
}

/** Returns false if the player quits. */
export async function askForFleet(
  prompter: Prompter,
  placing: PlacementModel,
  labels: Labels,
  drawsBoards: boolean,
): Promise<boolean> {
  const { rules } = placing;
  const isShaped = (): boolean => placing.held?.placement.squares !== undefined;
  const runCommand = async (line: string): Promise<boolean> => {
    const path = /^file\s+(.+)/i.exec(line)?.[1];
    if (isQuit(line)) return false;
    if (path) placing.load(await readBoard(path, rules, note));
    else if (/^(r|random)?$/i.test(line)) placing.drawRest();
    else if (/^(u|undo)$/i.test(line)) placing.undo();
    else if (isShaped() && /^(t|turn)$/i.test(line)) placing.turn();
    else if (isShaped() && /^(f|flip)$/i.test(line)) placing.flip();
    else placing.putDown((isShaped() ? parseShaped : parseStraight)(line, placing, labels));
    return true;
  };
  print(
    `Place each ship by its top-left square and direction: ${squareName({ row: 0, col: 0 }, labels)} across, or B3 down.`,
  );
  if (rules.shapes)
    print(
      "For a shaped ship, turn or flip it and give the top-left corner of its drawing, or list its squares.",
    );
  print("Enter places the rest at random. You can also type undo, or file NAME.");
  while (placing.held && !placing.isComplete) {
    const orientation = placing.orientation as Orientation;
    if (drawsBoards) print(drawMarks(rules, fleetMarks(rules, placing.placed, []), labels).join("\n"));
    if (isShaped())
      print(
        drawsBoards
          ? ["", ...drawOrientation(orientation, " S")].join("\n")
          : `It lies as ${orientation.drawing}`,
      );
    if (
      !(await prompter.askUntil(`${shipWords(rules, placing.held.ship)}: `, (line) =>
        runCommand(line.trim()),
      ))
    )
      return false;
  }
  return true;
}
