import * as v from "valibot";
import type { Hull } from "./hull.ts";
import { cornerOf, type Pose, poseOf } from "./shape.ts";
import { type Grid, MAX_SIDE, type Square, squareEntries, squareSchema } from "./square.ts";

export type Direction = "across" | "down";

/** Where a ship lies, by the top-left square of the box round it. */
export interface Placement extends Square {
  readonly direction: Direction;
  /** A shaped ship lists its squares, and they alone then say where it lies. */
  readonly squares?: readonly Square[];
}

function directionOf({ height, width }: Pose): Direction {
  return height > width ? "down" : "across";
}

/** A ship in this pose, with its box's top left on the square. */
export function placementAt({ row, col }: Square, pose: Pose): Placement {
  const placement = { row, col, direction: directionOf(pose) };
  if (pose.height === 1 || pose.width === 1) return placement;
  return {
    ...placement,
    squares: pose.squares.map((part) => ({ row: row + part.row, col: col + part.col })),
  };
}

/** A ship on just these squares, whatever shape they make. */
export function placementOn(squares: readonly Square[]): Placement {
  return { ...cornerOf(squares), direction: directionOf(poseOf(squares)), squares };
}

/** A placement of a straight ship, or just `{squares}`. Coordinates that are off the board may pass. */
export function placementSchema(
  square: typeof squareEntries = squareEntries,
): v.GenericSchema<unknown, Placement> {
  const straight = v.object({ ...square, direction: v.picklist(["across", "down"]) });
  const shaped = v.pipe(
    v.object({ squares: v.pipe(v.array(squareSchema), v.nonEmpty(), v.maxLength(MAX_SIDE)) }),
    v.transform(({ squares }) => placementOn(squares)),
  );
  return v.lazy((input) => ((input as Placement | null)?.squares ? shaped : straight));
}

export function squaresOf({ row, col, direction, squares }: Placement, size: number): readonly Square[] {
  if (squares) return squares;
  const line: Square[] = [];
  for (let step = 0; step < size; step++)
    line.push(direction === "across" ? { row, col: col + step } : { row: row + step, col });
  return line;
}

/** How the ship lies, if that is a way in which this hull can. */
export function poseIn(
  { direction, squares }: Placement,
  { size, poses, isStraight }: Hull,
): Pose | undefined {
  if (!squares) return isStraight ? poses[direction === "across" ? 0 : poses.length - 1] : undefined;
  const drawing = squares.length === size && poseOf(squares).drawing;
  return poses.find((pose) => pose.drawing === drawing);
}

/** The ship in this pose, as near to the square as it can be without leaving the board. */
export function placementNear({ rows, cols }: Grid, { row, col }: Square, pose: Pose): Placement {
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return placementAt({ row: clamp(row, rows - pose.height), col: clamp(col, cols - pose.width) }, pose);
}
