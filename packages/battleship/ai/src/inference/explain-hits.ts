import type { Candidates } from "./candidates.ts";

/** A set of hits is stored as a bit mask in one 32-bit integer, which limits how many there can be. */
const MAX_OPEN_HITS = 31;
const MAX_STEPS = 300_000;

/** All of one group's placements that cover exactly the same hits. `hits` is a bit mask of `size` bits. */
interface Claim {
  readonly group: number;
  readonly hits: number;
  readonly size: number;
  weight: number;
  /** The total weight of the assignments of hits to ships that use this claim. */
  support: number;
}

export interface Weights {
  /** For each group, the weight of each covering placement. */
  readonly covering: readonly Float64Array[];
  /** For each group, the total weight of its free placements. */
  readonly freeTotal: readonly number[];
}

/** Groups the covering placements into claims, and indexes each claim by its lowest hit. */
function gatherClaims({ groups, hits, hitIndex }: Candidates): {
  byLowestHit: Claim[][];
  ofPlacement: Claim[][];
} {
  const byLowestHit: Claim[][] = hits.map(() => []);
  const ofPlacement = groups.map(({ covering }, group) =>
    covering.map(({ cells }) => {
      let mask = 0;
      let size = 0;
      for (const cell of cells) {
        if (hitIndex[cell] < 0) continue;
        mask |= 1 << hitIndex[cell];
        size++;
      }
      const filed = byLowestHit[lowestBit(mask)];
      for (const claim of filed) if (claim.group === group && claim.hits === mask) return claim;
      const claim = { group, hits: mask, size, weight: 0, support: 0 };
      filed.push(claim);
      return claim;
    }),
  );
  return { byLowestHit, ofPlacement };
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/**
 * Sums over every way to assign `candidates.hits` to ships, and replaces each weight in `weights.covering`
 * with that placement's probability. For speed, it ignores whether ships overlap on untried cells. Returns
 * the assignments' total weight, on a scale where all the layouts that cover no hit weigh 1 together. Returns
 * 0 if there are no assignments, or too many.
 */
export function explainHits(candidates: Candidates, weights: Weights): number {
  const { groups, hits } = candidates;
  if (hits.length > MAX_OPEN_HITS) return 0;
  const { byLowestHit, ofPlacement } = gatherClaims(candidates);
  // Dividing by the group's free total lets a ship that covers no hit contribute a factor of 1.
  const scale = weights.freeTotal.map((total) => (total > 0 ? 1 / total : 1));
  ofPlacement.forEach((claims, group) => {
    for (let placement = 0; placement < claims.length; placement++)
      claims[placement].weight += weights.covering[group][placement] * scale[group];
  });

  const unused = groups.map(({ count }) => count);
  let steps = 0;
  // `slack` is the unused ships' total size minus the number of hits left to explain.
  const explain = (unexplained: number, weight: number, slack: number): number => {
    if (unexplained === 0)
      return unused.some((count, group) => count > 0 && weights.freeTotal[group] === 0) ? 0 : weight;
    let total = 0;
    for (const claim of byLowestHit[lowestBit(unexplained)]) {
      const slackLeft = slack - groups[claim.group].shape.size + claim.size;
      if (unused[claim.group] === 0 || claim.hits & ~unexplained || slackLeft < 0 || ++steps > MAX_STEPS)
        continue;
      const ships = unused[claim.group]--;
      const support = explain(unexplained ^ claim.hits, weight * ships * claim.weight, slackLeft);
      unused[claim.group]++;
      claim.support += support;
      total += support;
    }
    return total;
  };
  const shipSquares = groups.reduce((sum, { shape, count }) => sum + shape.size * count, 0);
  const total = explain(2 ** hits.length - 1, 1, shipSquares - hits.length);
  // With many identical ships and no room for them away from the hits, the total can overflow.
  if (!(total > 0 && total < Number.POSITIVE_INFINITY) || steps > MAX_STEPS) return 0;

  ofPlacement.forEach((claims, group) => {
    for (let placement = 0; placement < claims.length; placement++) {
      weights.covering[group][placement] *=
        (scale[group] / claims[placement].weight) * (claims[placement].support / total);
    }
  });
  return total;
}
