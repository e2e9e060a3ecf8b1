import type { Random } from "@flotilla/random";
import { type Candidates, hitsUnder } from "./candidates.ts";
import type { LayoutCount } from "./exact.ts";
import { LayoutTree } from "./layout-tree.ts";

/** A ship that explains several hits is far likelier than a ship for each, so walks favour it by this much a hit. */
const HIT_APPEAL = 8;

/**
 * An unbiased estimate of the counts, from random walks down the tree of layouts: each walk stands
 * for as many layouts as the product of the choices that it had. It is 0 if no walk found a layout.
 */
export function estimateLayouts(candidates: Candidates, maxWork: number, random: Random): LayoutCount {
  const tree = new LayoutTree(candidates);
  const covering = new Float64Array(candidates.hitIndex.length);
  let total = 0;
  let walks = 0;
  for (; tree.work <= maxWork; walks++) {
    let weight = 1;
    for (let branches = tree.branches(); branches.length > 0; branches = tree.branches()) {
      const appeal = branches.map(({ slot }) => HIT_APPEAL ** hitsUnder(slot, candidates));
      const choice = random.weighted(appeal);
      weight *= (branches[choice].ways * appeal.reduce((sum, each) => sum + each, 0)) / appeal[choice];
      tree.place(branches[choice]);
    }
    if (tree.shipsLeft === 0 && tree.hitsExplained) {
      total += weight;
      for (const { slot } of tree.placed) for (const cell of slot.cells) covering[cell] += weight;
    }
    while (tree.placed.length > 0) tree.undo();
    tree.work++;
  }
  return { layouts: total / walks, covering: covering.map((sum) => sum / walks) };
}
