import * as v from "valibot";
import { cornerOf, type Orientation, orientationOf } from "./orientation.ts";
import type { ShipShape } from "./ship-shape.ts";
import { type Grid, MAX_SIDE, type Square, squareEntries, squareSchema } from "./square.ts";

export type Direction = "across" | "down";

/** Where a ship lies. `row` and `col` are the top-left square of its bounding box. */
export interface Placement extends Square {
  readonly direction: Direction;
  /** A ship that isn't straight lists its squares. The other fields are then ignored. */
  readonly squares?: readonly Square[];
}

function directionOf({ height, width }: Orientation): Direction {
  return height > width ? "down" : "across";
}

/** The placement with this orientation whose bounding box has its top left corner at `row`, `col`. */
export function placementAt({ row, col }: Square, orientation: Orientation): Placement {
  const placement = { row, col, direction: directionOf(orientation) };
  if (orientation.height === 1 || orientation.width === 1) return placement;
  return {
    ...placement,
    squares: orientation.squares.map((part) => ({ row: row + part.row, col: col + part.col })),
  };
}

/** The placement that covers exactly these squares, whatever shape they make. */
export function placementOnSquares(squares: readonly Square[]): Placement {
  return { ...cornerOf(squares), direction: directionOf(orientationOf(squares)), squares };
}

/** The schema for `{row, col, direction}` or `{squares}`. It doesn't check that the ship is on the board. */
export function placementSchema(
  square: typeof squareEntries = squareEntries,
): v.GenericSchema<unknown, Placement> {
  const straight = v.object({ ...square, direction: v.picklist(["across", "down"]) });
  const shaped = v.pipe(
    v.object({ squares: v.pipe(v.array(squareSchema), v.nonEmpty(), v.maxLength(MAX_SIDE)) }),
    v.transform(({ squares }) => placementOnSquares(squares)),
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

/** The placement's orientation, or `undefined` if its squares don't make this shape. */
export function orientationIn(
  { direction, squares }: Placement,
  { size, orientations, isStraight }: ShipShape,
): Orientation | undefined {
  if (!squares)
    return isStraight ? orientations[direction === "across" ? 0 : orientations.length - 1] : undefined;
  const drawing = squares.length === size && orientationOf(squares).drawing;
  return orientations.find((orientation) => orientation.drawing === drawing);
}

/** Like `placementAt`, but shifts the ship as little as is needed to keep it on the board. */
export function placementNear(
  { rows, cols }: Grid,
  { row, col }: Square,
  orientation: Orientation,
): Placement {
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return placementAt(
    { row: clamp(row, rows - orientation.height), col: clamp(col, cols - orientation.width) },
    orientation,
  );
}
