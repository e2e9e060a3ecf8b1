import {
  cellOf,
  isOnGrid,
  neighboursOf,
  type ShipShape,
  type Square,
  shapesOf,
  squareOf,
  type View,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import type { BuiltIn } from "../strategy.ts";
import { OpenCells } from "./open-cells.ts";

/** An open neighbour of a hit on a ship afloat, preferably one that extends a line of hits. */
function findTarget({ rules, shots }: View, open: OpenCells): number | undefined {
  const isLiveHit = (square: Square): boolean =>
    isOnGrid(rules, square) && open.trackingGrid.marks[cellOf(rules, square)] === "hit";
  let beside: number | undefined;
  for (const hit of shots.filter(isLiveHit)) {
    for (const neighbour of neighboursOf(rules, hit)) {
      const cell = cellOf(rules, neighbour);
      if (!open.has(cell)) continue;
      const behind = { row: 2 * hit.row - neighbour.row, col: 2 * hit.col - neighbour.col };
      if (isLiveHit(behind) && open.trackingGrid.shipAt(cellOf(rules, behind)) === hit.ship) return cell;
      beside ??= cell;
    }
  }
  return beside;
}

/** The fewest diagonals that the ship can span. For a straight ship, that is its length. */
function diagonalsUnder({ orientations }: ShipShape): number {
  return Math.min(
    ...orientations.map(({ squares }) => new Set(squares.map(({ row, col }) => row + col)).size),
  );
}

/** Follows lines of hits. It hunts on diagonals spaced so that the smallest ship afloat must cross one. */
export const parity: BuiltIn = {
  cost: 1,
  start({ rules, seed }) {
    const open = new OpenCells(rules, seed);
    const offset = new Random(seed, "lattice").below(2 ** 30);
    const widths = rules.shapes ? shapesOf(rules).map(diagonalsUnder) : rules.fleet;
    const hunt = (): number => {
      const smallest = Math.min(...widths.filter((_, ship) => open.trackingGrid.afloat[ship]));
      const isOnLattice = (cell: number): boolean =>
        (Math.floor(cell / rules.cols) + (cell % rules.cols) + offset) % smallest === 0;
      return open.find(isOnLattice) ?? open.any();
    };
    return {
      shoot(view) {
        open.update(view);
        return squareOf(rules, findTarget(view, open) ?? hunt());
      },
    };
  },
};
