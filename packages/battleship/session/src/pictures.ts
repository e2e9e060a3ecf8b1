import { sunkPlacements } from "@flotilla/ai";
import {
  cellOf,
  type Layout,
  type Mark,
  type Position,
  REVEALS,
  type Rules,
  type Square,
  shapesOf,
  shipMark,
  shipName,
  squareOf,
  squaresOf,
  TrackingGrid,
} from "@flotilla/engine";
import type { SeatView } from "./seat.ts";

/** What a screen shows on a square. `ship` is a part of a ship that hasn't been hit. */
export type SquareMark = Mark | "ship";

export const MARK_WORDS: Readonly<Record<SquareMark, string>> = {
  unknown: "untried",
  clear: "ruled out",
  miss: "miss",
  hit: "hit",
  sunk: "sunk",
  ship: "ship",
};

/** A ship to draw. */
export interface ShownShip {
  readonly squares: readonly Square[];
  readonly isStraight: boolean;
  /** The ship's index in the fleet. */
  readonly ship: number;
}

/** The highest probability on any untried square. A heat map's colours are scaled to it. */
export function hottestOf(marks: readonly SquareMark[], chances: readonly number[]): number {
  return Math.max(0, ...chances.filter((_, cell) => marks[cell] === "unknown"));
}

export function shownFleet(rules: Rules, layout: Layout): ShownShip[] {
  return layout.map((placement, ship) => ({
    squares: squaresOf(placement, rules.fleet[ship]),
    isStraight: !placement.squares,
    ship,
  }));
}

/** The sunk ships whose placements can be deduced from the answers. */
export function shownWrecks({ rules, shots }: Position): ShownShip[] {
  return sunkPlacements({ rules, shots }).map(({ cells, shape }) => ({
    squares: cells.map((cell) => squareOf(rules, cell)),
    isStraight: shape.isStraight,
    ship:
      shots.find((shot) => shot.outcome === "sunk" && cells.includes(cellOf(rules, shot)))?.ship ??
      shapesOf(rules).indexOf(shape),
  }));
}

export interface ShipStatus {
  /** The ship's length, or the letter of its shape. */
  readonly mark: string;
  /** `undefined` for an enemy ship if the rules don't say which ship sank. */
  readonly sunk: boolean | undefined;
}

function shipCells(rules: Rules, layout: Layout): number[][] {
  return layout.map((placement, ship) =>
    squaresOf(placement, rules.fleet[ship]).map((square) => cellOf(rules, square)),
  );
}

/** Each cell's mark as the fleet's owner sees it, after `shots`. The layout may be incomplete. */
export function fleetMarks(rules: Rules, layout: Layout, shots: readonly Square[]): SquareMark[] {
  const marks = new Array<SquareMark>(rules.rows * rules.cols).fill("unknown");
  for (const shot of shots) marks[cellOf(rules, shot)] = "miss";
  for (const cells of shipCells(rules, layout)) {
    const damage = cells.every((cell) => marks[cell] === "miss") ? "sunk" : "hit";
    for (const cell of cells) marks[cell] = marks[cell] === "miss" ? damage : "ship";
  }
  return marks;
}

function enemyLayout({ end, side }: SeatView): Layout | undefined {
  return end?.record.layouts[1 - side];
}

/** Each cell's mark on the enemy's board, as the player knows it. After the game, every ship is shown. */
export function targetMarks(view: SeatView): readonly SquareMark[] {
  const revealed = enemyLayout(view);
  return revealed
    ? fleetMarks(view.rules, revealed, view.shots)
    : new TrackingGrid(view.rules, view.shots).marks;
}

export function enemyShips(view: SeatView): ShownShip[] {
  const revealed = enemyLayout(view);
  return revealed ? shownFleet(view.rules, revealed) : shownWrecks(view);
}

export function shipStatuses(view: SeatView, whose: "own" | "enemy"): ShipStatus[] {
  const { rules } = view;
  const [layout, shots] = whose === "own" ? [view.layout, view.incoming] : [enemyLayout(view), view.shots];
  const struck = new Set(shots.map((shot) => cellOf(rules, shot)));
  const known = layout && shipCells(rules, layout).map((cells) => cells.every((cell) => struck.has(cell)));
  return knownShips({ rules, shots }).map((status, ship) => ({
    ...status,
    sunk: known?.[ship] ?? status.sunk,
  }));
}

/** The status of each enemy ship, judged from the answers alone. */
export function knownShips({ rules, shots }: Position): ShipStatus[] {
  return rules.fleet.map((_, ship) => ({
    mark: shipMark(rules, ship),
    sunk: REVEALS[rules.feedback].sunkShip
      ? shots.some((shot) => shot.ship === ship && shot.outcome === "sunk")
      : undefined,
  }));
}

/** How many enemy ships have sunk, under rules that announce a sinking but don't name the ship. */
export function unnamedSinkings(view: Position & Pick<SeatView, "end">): number | undefined {
  const { sinking, sunkShip } = REVEALS[view.rules.feedback];
  return sinking && !sunkShip && !view.end
    ? view.shots.filter(({ outcome }) => outcome === "sunk").length
    : undefined;
}

/** Maps each hit cell to the ship that its answer named, for enemy ships still afloat. Empty after a game. */
export function namedHits({ rules, shots, end }: Position & Pick<SeatView, "end">): Map<number, string> {
  const sunk = new Set(shots.filter(({ outcome }) => outcome === "sunk").map(({ ship }) => ship));
  const named = shots.flatMap(({ ship, ...square }) =>
    ship === undefined || sunk.has(ship) || end ? [] : [{ square, ship }],
  );
  return new Map(named.map(({ square, ship }) => [cellOf(rules, square), shipName(rules, ship)]));
}
