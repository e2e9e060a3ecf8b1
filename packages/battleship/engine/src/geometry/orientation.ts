import type { Square } from "./square.ts";

const MAX_SHAPE_SQUARES = 12;

/** One rotation or reflection of a ship: its squares in reading order, relative to its bounding box. */
export interface Orientation {
  readonly squares: readonly Square[];
  readonly height: number;
  readonly width: number;
  /** Rows of `x` and `.` joined by slashes, as in `xxx/x..`. Equal orientations have equal drawings. */
  readonly drawing: string;
}

export function cornerOf(squares: readonly Square[]): Square {
  return { row: Math.min(...squares.map(({ row }) => row)), col: Math.min(...squares.map(({ col }) => col)) };
}

export function orientationOf(given: readonly Square[]): Orientation {
  const corner = cornerOf(given);
  const squares = given
    .map(({ row, col }) => ({ row: row - corner.row, col: col - corner.col }))
    .sort((a, b) => a.row - b.row || a.col - b.col);
  const height = 1 + Math.max(...squares.map(({ row }) => row));
  const width = 1 + Math.max(...squares.map(({ col }) => col));
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const { row, col } of squares) rows[row][col] = "x";
  return { squares, height, width, drawing: rows.map((marks) => marks.join("")).join("/") };
}

/** A quarter turn clockwise. */
export function turned({ squares }: Orientation): Orientation {
  return orientationOf(squares.map(({ row, col }) => ({ row: col, col: -row })));
}

/** Mirrored left to right. */
export function flipped({ squares }: Orientation): Orientation {
  return orientationOf(squares.map(({ row, col }) => ({ row, col: -col })));
}

/** Every distinct rotation and reflection, widest first. The order is the same whichever one is passed in. */
export function orientationsOf(orientation: Orientation): Orientation[] {
  const all = [orientation, flipped(orientation)];
  while (all.length < 8) all.push(turned(all[all.length - 2]));
  return [...new Map(all.map((each) => [each.drawing, each])).values()].sort(
    (a, b) => b.width - a.width || (a.drawing < b.drawing ? 1 : -1),
  );
}

export function squaresDrawn(drawing: string): Square[] {
  return drawing
    .toLowerCase()
    .split("/")
    .flatMap((marks, row) => [...marks].flatMap((mark, col) => (mark === "x" ? [{ row, col }] : [])));
}

function isJoined(squares: readonly Square[]): boolean {
  const reached = new Set([squares[0]]);
  for (const { row, col } of reached) {
    for (const other of squares)
      if (Math.abs(other.row - row) + Math.abs(other.col - col) === 1) reached.add(other);
  }
  return reached.size === squares.length;
}

export function shapeProblem(drawing: string): string | undefined {
  const name = `The shape "${drawing.slice(0, 40)}"`;
  if (!/^[x./]{1,200}$/i.test(drawing))
    return `${name} should be rows of x and . between slashes, as in xxx/x..`;
  const squares = squaresDrawn(drawing);
  if (squares.length === 0 || squares.length > MAX_SHAPE_SQUARES)
    return `${name} has ${squares.length} squares, and may have 1 to ${MAX_SHAPE_SQUARES}`;
  return isJoined(squares) ? undefined : `${name} is in pieces. Its squares must join edge to edge`;
}
