import { type IndexedPlacement, isClearUnder, zoneOf } from "@flotilla/engine";
import type { Candidates } from "./candidates.ts";

/** A choice of placement for the next ship. `ways` is how many of the group's ships could take it. */
export interface Branch {
  readonly group: number;
  readonly placement: IndexedPlacement;
  readonly ways: number;
}

/**
 * A tree in which each layout that agrees with a position is exactly one leaf. Each level places one ship.
 * While a hit is unexplained (no placed ship covers it), the next ship must cover the first such hit. The
 * other ships are then placed in turn. Exact counting, sampling and listing all walk this tree.
 */
export class LayoutTree {
  /** Placements looked at so far: a measure of work that doesn't depend on the clock. */
  work = 0;
  /** For each group, its ships still to be placed. */
  readonly unplaced: number[];
  readonly placed: Branch[] = [];
  readonly #ships: number;
  /** For each cell, how many placed ships cover it or, under the no-touch rule, lie beside it. */
  readonly #blocked: number[];
  /** For each of `candidates.hits`, the placements that cover it. */
  readonly #through: { group: number; placement: IndexedPlacement }[][];

  constructor(readonly candidates: Candidates) {
    const { groups, hits, hitIndex } = candidates;
    this.unplaced = groups.map(({ count }) => count);
    this.#ships = this.unplaced.reduce((sum, count) => sum + count, 0);
    this.#blocked = hitIndex.map(() => 0);
    this.#through = hits.map(() => []);
    for (const [group, { covering }] of groups.entries()) {
      for (const placement of covering) {
        for (const cell of placement.cells)
          if (hitIndex[cell] >= 0) this.#through[hitIndex[cell]].push({ group, placement });
      }
    }
  }

  get shipsLeft(): number {
    return this.#ships - this.placed.length;
  }

  get hitsExplained(): boolean {
    return this.#unexplainedHit() < 0;
  }

  /**
   * The group to place next once the hits are explained, or -1 if all are placed or one has nowhere to go.
   * Rectangular ships go last, since `LastShips` can count the last few rectangles without placing them.
   */
  get nextGroup(): number {
    const { groups } = this.candidates;
    if (groups.some(({ free }, group) => free.length === 0 && this.unplaced[group] > 0)) return -1;
    const bent = this.unplaced.findLastIndex((count, group) => count > 0 && !groups[group].shape.isBox);
    return bent >= 0 ? bent : this.unplaced.findLastIndex((count) => count > 0);
  }

  /** The children of this node. There are none at a dead end, or once every ship is placed. */
  branches(): Branch[] {
    const hit = this.#unexplainedHit();
    if (hit >= 0) {
      const through = this.#through[hit];
      const branches: Branch[] = [];
      this.work += through.length + 1;
      for (let index = 0; index < through.length; index++) {
        const { group, placement } = through[index];
        const ways = this.unplaced[group];
        if (ways > 0 && this.fits(placement)) branches.push({ group, placement, ways });
      }
      return branches;
    }
    const group = this.nextGroup;
    return group < 0 ? [] : this.freePlacements(group).map((placement) => ({ group, placement, ways: 1 }));
  }

  /** The group's placements that cover no hit and clash with no placed ship. */
  freePlacements(group: number): IndexedPlacement[] {
    const { free } = this.candidates.groups[group];
    this.work += free.length + 1;
    return free.filter((placement) => this.fits(placement));
  }

  place(branch: Branch): void {
    this.placed.push(branch);
    this.#mark(branch, 1);
  }

  undo(): void {
    this.#mark(this.placed.pop() as Branch, -1);
  }

  #mark({ group, placement }: Branch, change: number): void {
    this.unplaced[group] -= change;
    const zone = zoneOf(this.candidates.rules, placement);
    for (let step = 0; step < zone.length; step++) this.#blocked[zone[step]] += change;
  }

  fits(placement: IndexedPlacement): boolean {
    return isClearUnder(placement, this.#blocked);
  }

  /**
   * The index of the first hit that no placed ship covers, or -1. Under the no-touch rule `#blocked` also
   * marks the cells beside a ship, but none is a hit, because `findCandidates` drops such placements.
   */
  #unexplainedHit(): number {
    const { hits } = this.candidates;
    for (let hit = 0; hit < hits.length; hit++) if (this.#blocked[hits[hit]] === 0) return hit;
    return -1;
  }
}

/**
 * Calls `visit` at each complete layout. Returns true if the whole tree was walked, and false if the walk
 * stopped early because `visit` returned false or the work passed `maxWork`.
 */
export function walkLayouts(tree: LayoutTree, maxWork: number, visit: () => boolean): boolean {
  if (tree.shipsLeft === 0 && tree.hitsExplained) return visit();
  return tree.branches().every((branch) => {
    tree.place(branch);
    const goOn = tree.work <= maxWork && walkLayouts(tree, maxWork, visit);
    tree.undo();
    return goOn;
  });
}
