import { type IndexedPlacement, REVEALS } from "@flotilla/engine";
import { type Candidates, hitsUnder } from "../inference/candidates.ts";
import { LayoutTree, walkLayouts } from "../inference/layout-tree.ts";
import { isUniform, type Prior, priorWeight } from "../inference/prior.ts";
import { tagOf } from "./tags.ts";

/**
 * Several layouts can merge into one ending, so `listEndings` visits up to `most` times this many layouts.
 */
const DUPLICATES = 4;
const WORK_PER_LAYOUT = 60;
/** A shape has at most this many placements for each cell. */
const MOST_ORIENTATIONS = 8;

/**
 * One way that the game can end: a layout that is still possible, reduced to the ships with squares left to
 * hit.
 */
export interface Ending {
  readonly ships: readonly IndexedPlacement[];
  /** The untried cells of `ships`. */
  readonly cells: readonly number[];
  weight: number;
}

function endingOf({ placed, candidates }: LayoutTree, weight: number): Ending {
  const ships: IndexedPlacement[] = [];
  const cells: number[] = [];
  for (const { placement } of placed) {
    if (hitsUnder(placement, candidates) === placement.shape.size) continue;
    ships.push(placement);
    for (const cell of placement.cells) if (!candidates.isHit[cell]) cells.push(cell);
  }
  return { ships, cells, weight };
}

/**
 * One ship's term in a layout's hash. Layouts with the same hash merge into one ending. They do so if they
 * have the same ships afloat or, when sinkings aren't announced, the same untried ship cells.
 */
function hashTerm(placement: IndexedPlacement, candidates: Candidates): number {
  const { rules, groups, isHit } = candidates;
  const { cells, shape, index } = placement;
  if (REVEALS[rules.feedback].sinking) {
    const kind = groups.findIndex((group) => group.shape === shape);
    return hitsUnder(placement, candidates) < shape.size
      ? tagOf(kind * MOST_ORIENTATIONS * isHit.length + index)
      : 0;
  }
  let sum = 0;
  for (let step = 0; step < cells.length; step++) if (!isHit[cells[step]]) sum += tagOf(cells[step]);
  return sum;
}

/**
 * Lists the possible layouts, merging those that would answer every shot alike. Returns `undefined` if there
 * are more than `most` endings, or if listing them takes too much work.
 */
export function listEndings(candidates: Candidates, prior: Prior, most: number): Ending[] | undefined {
  const tree = new LayoutTree(candidates);
  const endings = new Map<number, Ending>();
  let seen = 0;
  const complete = walkLayouts(tree, most * DUPLICATES * WORK_PER_LAYOUT, () => {
    let weight = 1;
    let key = 0;
    for (const { placement, ways } of tree.placed) {
      weight *= ways;
      key += hashTerm(placement, candidates);
    }
    if (!isUniform(prior))
      weight *= priorWeight([...candidates.pinned, ...tree.placed.map(({ placement }) => placement)], prior);

    const alike = endings.get(key);
    if (alike) alike.weight += weight;
    else endings.set(key, endingOf(tree, weight));
    return endings.size <= most && ++seen <= most * DUPLICATES;
  });
  return complete ? [...endings.values()] : undefined;
}
