import {
  cellOf,
  type IndexedPlacement,
  type Position,
  type ShipShape,
  type Square,
  shapesOf,
} from "@flotilla/engine";
import { sum } from "d3-array";
import { type Candidates, findCandidates, hitsUnder } from "./inference/candidates.ts";

/** Why a square is as likely as it is. A "way" is one placement of one ship that the answers allow. */
export type Reason =
  | { readonly kind: "certain" | "impossible" }
  /** One ship is left. It has `of` placements, and `ways` cover the square. `ship` is its index, if known. */
  | {
      readonly kind: "last-ship";
      readonly ways: number;
      readonly of: number;
      readonly size: number;
      readonly ship?: number;
    }
  /** `ways` counts the placements that cover both the square and an earlier hit. */
  | { readonly kind: "wounded"; readonly ways: number }
  /** `ways` counts the placements of unhit ships that cover the square. */
  | { readonly kind: "room"; readonly ways: number };

/** The fleet index of the last ship, or `undefined` if it could be any of several ships of this shape. */
function onlyShipLike(shape: ShipShape, { rules, shots }: Position): number | undefined {
  const isSunk = (ship: number): boolean =>
    shots.some((shot) => shot.outcome === "sunk" && shot.ship === ship);
  const alike = shapesOf(rules).flatMap((other, ship) => (other === shape && !isSunk(ship) ? ship : []));
  return alike.length === 1 ? alike[0] : undefined;
}

/** The possible placements of the last ship, which must cover every unexplained hit by itself. */
function placesOfLastShip(candidates: Candidates): readonly IndexedPlacement[] {
  const [{ free, covering }] = candidates.groups;
  const hits = candidates.hits.length;
  return hits === 0 ? free : covering.filter((placement) => hitsUnder(placement, candidates) === hits);
}

/** `chance` is the square's chance of a ship. */
export function reasonFor(
  position: Position,
  square: Square,
  chance: number,
  candidates = findCandidates(position),
): Reason {
  if (chance === 0) return { kind: "impossible" };
  const { groups } = candidates;
  const cell = cellOf(position.rules, square);
  const waysAmong = (placements: readonly IndexedPlacement[]): number =>
    placements.filter(({ cells }) => cells.includes(cell)).length;

  if (groups.length === 1 && groups[0].count === 1) {
    const [{ shape }] = groups;
    const places = placesOfLastShip(candidates);
    return {
      kind: "last-ship",
      ways: waysAmong(places),
      of: places.length,
      size: shape.size,
      ship: onlyShipLike(shape, position),
    };
  }
  if (chance > 1 - 1e-9) return { kind: "certain" };
  const [wounded, unhit] = (["covering", "free"] as const).map((list) =>
    sum(groups, (group) => group.count * waysAmong(group[list])),
  );
  return wounded > 0 ? { kind: "wounded", ways: wounded } : { kind: "room", ways: unhit };
}
