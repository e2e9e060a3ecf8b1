import { type Labels, type Orientation, type Square, sameSquare, shapesOf, shipName } from "@flotilla/engine";
import { fleetMarks, type PlacementModel, shipWords } from "@flotilla/session";
import { drawOrientation, style } from "../text/board.ts";
import { fitsTwo, gridPanel, type Highlight } from "./grid.ts";
import { type Body, type Key, type Panel, type Size, stepFrom } from "./screen.ts";

const NAME_WIDTH = 11;

function shipList({ rules, placed }: PlacementModel, { width, lines }: Panel): Panel {
  const entries = shapesOf(rules).map(({ orientations }, ship) => {
    const label = `${ship < placed.length ? "✓" : ship === placed.length ? ">" : " "} ${shipName(rules, ship)}`;
    const drawn = drawOrientation(orientations[0] as Orientation, "■").map(
      (row, index) => `${(index > 0 ? "" : label).padEnd(NAME_WIDTH + 1)} ${row}`,
    );
    return ship === placed.length ? drawn.map((line) => style("bold", line)) : drawn;
  });
  const [all, room] = [entries.flat(), lines.length - 2];
  const first = Math.max(
    0,
    Math.min(entries.slice(0, Math.max(0, placed.length - 1)).flat().length, all.length - room),
  );
  return { width, lines: [style("bold", "Ships"), "", ...all.slice(first, first + room)] };
}

/** The fleet so far, with a preview of the next ship that follows the arrow keys. */
export function placingBody(placing: PlacementModel, labels: Labels, size: Size): Body {
  const { rules, placed, held, problem } = placing;
  const preview: Highlight = {
    squares: placing.heldSquares.filter(({ row, col }) => row < rules.rows && col < rules.cols),
    brackets: "[]",
    glyph: problem ? "!" : "■",
    style: problem ? "red" : "green",
  };
  const board = gridPanel(rules, labels, size, {
    takesClicks: true,
    title: "Your fleet",
    marks: fleetMarks(rules, placed, []),
    highlights: [preview],
  });
  const steps: Body["keys"] = held
    ? [
        ["Arrows or click", "move"],
        ["R", "turn"],
        ...(held.placement.squares ? ([["F", "flip"]] as const) : []),
        ["Enter", "place"],
        ["A", "rest at random"],
      ]
    : [
        ["Enter", "start"],
        ["A", "shuffle"],
      ];
  return {
    panels: fitsTwo(rules, size) ? [board, shipList(placing, board)] : [board],
    messages: [
      problem
        ? style("red", problem)
        : held
          ? `Place your ${shipWords(rules, held.ship)}.`
          : "Your fleet is ready.",
    ],
    keys: [...steps, ["U", "undo"], ["Esc", "quit"]],
  };
}

/** Returns true once the player accepts the layout. */
export function pressInPlacing(placing: PlacementModel, key: Key): boolean {
  const moved = placing.held && stepFrom(placing.held.placement, key);
  const letter = key.toLowerCase();
  if (moved) placing.moveTo(moved);
  else if (letter === "r") placing.turn();
  else if (letter === "f") placing.flip();
  else if (letter === "a") placing.drawRest();
  else if (letter === "u" || key === "backspace") placing.undo();
  else if (key === "enter" || key === " ") {
    if (placing.isComplete) return true;
    if (!placing.problem) placing.putDown();
  }
  return false;
}

/** A click moves the held ship to the square, and a second click puts it down. A right click rotates it. */
export function clickInPlacing(placing: PlacementModel, square: Square, isRightButton: boolean): void {
  const before = placing.held?.placement;
  if (isRightButton) placing.turn();
  else placing.moveTo(square);
  const after = placing.held?.placement;
  if (!isRightButton && before && after && sameSquare(before, after) && !placing.problem) placing.putDown();
}
