import { shipSquaresLeft, type View } from "@flotilla/engine";
import type { Features } from "../src/expert/features.ts";
import { STAGES, sumOfSquares } from "../src/expert/search-plan.ts";
import { SIZE_CLASSES, sizeClassOf } from "../src/expert/wounds.ts";

/** Search lengths, in shots, are divided by this to bring them near 1. */
const SEARCH = 30;

/** The expected number of ship squares not yet hit, and their uncertainty: the sum of p(1 - p) over cells. */
function squaresAndDoubt(chances: Float64Array, isHit: readonly number[]): [number, number] {
  let [squares, doubt] = [0, 0];
  for (let cell = 0; cell < chances.length; cell++) {
    if (isHit[cell]) continue;
    squares += chances[cell];
    doubt += chances[cell] * Math.max(0, 1 - chances[cell]);
  }
  return [squares, doubt];
}

/**
 * The critics' extra inputs for a position, beyond the move's features. Call `Features.describe` first. Each
 * figure is divided by its typical size in a classic game, to bring it near 1.
 */
export function describeSituation(
  { rules, shots, pending }: View,
  { beliefState, plans, wounds }: Features,
): number[] {
  const { belief, candidates } = beliefState;
  const cells = rules.rows * rules.cols;

  const [squares, doubt] = squaresAndDoubt(belief.woundedChance, candidates.isHit);
  let open = 0;
  for (let cell = 0; cell < cells; cell++) if (belief.unhitChance[cell] > 0) open++;
  const situation = [
    shipSquaresLeft({ rules, shots }) / 17,
    shots.length / (0.6 * cells),
    pending.length / 4,
    open / 100,
    squares / 4,
    doubt / 3,
    Math.min(1, doubt),
  ];
  for (const sizeClass of SIZE_CLASSES.keys()) {
    let [struck, unhit, room, search] = [0, 0, 0, 0];
    for (const group of belief.groups) {
      const { shape, count, free } = group.ships;
      if (sizeClassOf(shape) !== sizeClass) continue;
      struck += count - group.unhit;
      unhit += group.unhit;
      room += (Math.min(1, group.unhit) * free.length) / 150;
      search +=
        (Math.min(1, group.unhit) * shape.size * group.unhit ** 2) / (1e-12 + sumOfSquares(group.density));
    }
    const [ownSquares, ownDoubt] = squaresAndDoubt(wounds.bySize[sizeClass], candidates.isHit);
    situation.push(struck, unhit, room, search / SEARCH, ownSquares / 3, ownDoubt / 2);
  }
  for (const plan of plans) {
    const share = Math.min(1, plan.group?.unhit ?? 0);
    const { leastLength, leastCells } = plan.lattices;
    for (const length of [...STAGES.map((stage) => plan.length(stage)), leastLength, leastCells])
      situation.push((share * length) / SEARCH);
    situation.push(Math.min(1.5, 3 * plan.peak));
  }
  return situation;
}
