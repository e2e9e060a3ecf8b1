import { countUnder, type IndexedPlacement, kindsOf, placementsOf, type Rules } from "@flotilla/engine";
import { sum } from "d3-array";
import { type Prior, UNIFORM_PRIOR } from "../inference/prior.ts";
import type { PastGame } from "./memory.ts";

/** The possible strengths of each habit. The first in each list means no habit at all. */
const TOUCH_WEIGHTS = [1, 0.3, 0.1, 0.02];
const EDGE_WEIGHTS = [1, 0.03, 0.3, 3, 10, 100];
const REUSE_SHARES = [0, 0.2, 0.5, 0.8, 0.95];
/** Before any evidence, the chance that an opponent has a given habit. */
const CHANCE_OF_A_HABIT = 0.15;

/**
 * Estimates how strong a habit is, as a posterior mean. Until a habit is more likely present than absent it
 * is taken as absent, so that chance patterns in a random opponent's layouts don't mislead the expert.
 */
function inferStrength<T>(
  strengths: readonly number[],
  seen: readonly T[],
  likelihood: (each: T, strength: number) => number,
): number {
  const logOdds = strengths.map((strength, index) =>
    seen.reduce(
      (sum, each) => sum + Math.log(likelihood(each, strength)),
      Math.log(index === 0 ? 1 - CHANCE_OF_A_HABIT : CHANCE_OF_A_HABIT / (strengths.length - 1)),
    ),
  );
  const top = Math.max(...logOdds);
  const odds = logOdds.map((each) => Math.exp(each - top));
  const total = sum(odds);
  return odds[0] > total / 2 ? strengths[0] : sum(odds, (each, index) => (each / total) * strengths[index]);
}

/** One observation: whether a ship had some trait, and the share of its possible placements that have it. */
interface Choice {
  readonly has: boolean;
  readonly share: number;
}

function choiceLikelihood({ has, share }: Choice, weight: number): number {
  return (has ? weight : 1) / (weight * share + 1 - share);
}

/** For each ship of a game, whether it touched the ships before it. */
function touchChoices(rules: Rules, ships: readonly IndexedPlacement[]): Choice[] {
  const [BESIDE, TAKEN] = [1, 64];
  const states = new Array<number>(rules.rows * rules.cols).fill(0);
  const stateOf = (placement: IndexedPlacement): number => countUnder(placement, states);
  return ships.map((ship) => {
    let [possible, touching] = [0, 0];
    for (const placement of placementsOf(rules, ship.shape)) {
      const state = stateOf(placement);
      possible += Number(state < TAKEN);
      touching += Number(state > 0 && state < TAKEN);
    }
    const choice = { has: stateOf(ship) > 0, share: touching / (possible || 1) };
    for (const cell of ship.halo) states[cell] ||= BESIDE;
    for (const cell of ship.cells) states[cell] = TAKEN;
    return choice;
  });
}

/** How many times likelier the contacts between these ships are with this touch weight than with 1. */
export function touchLikelihood(rules: Rules, ships: readonly IndexedPlacement[], weight: number): number {
  if (ships.length < 2) return 1;
  return touchChoices(rules, ships).reduce(
    (product, choice) => product * choiceLikelihood(choice, weight),
    1,
  );
}

/** The prior learned from the opponent's past layouts: spacing, use of the edges, and reused placements. */
export function learnHabits(rules: Rules, past: readonly PastGame[]): Prior {
  if (past.length === 0) return UNIFORM_PRIOR;
  const touches = rules.touching ? past.flatMap(({ ships }) => touchChoices(rules, ships)) : [];
  const touchWeight = inferStrength(TOUCH_WEIGHTS, touches, choiceLikelihood);

  const kinds = kindsOf(rules).map((shape) => {
    const placements = placementsOf(rules, shape);
    const seen = past.flatMap(({ ships }) => ships.filter((ship) => ship.shape === shape));
    return {
      shape,
      placements,
      seen,
      edgeShare: placements.filter(({ isOnEdge }) => isOnEdge).length / placements.length,
    };
  });
  const edges = kinds.flatMap(({ seen, edgeShare }) =>
    seen.map((ship) => ({ has: ship.isOnEdge, share: edgeShare })),
  );
  const edgeWeight = inferStrength(EDGE_WEIGHTS, edges, choiceLikelihood);

  // Each habit's weights average 1 over a ship's placements, so that the edge and reuse habits can be mixed.
  const models = kinds.map(({ shape, placements, seen, edgeShare }) => {
    const usual = placements.map((placement) =>
      choiceLikelihood({ has: placement.isOnEdge, share: edgeShare }, edgeWeight),
    );
    const uses = placements.map(() => 0);
    const repeats = seen
      .map(({ index }, earlier) => ({
        usual: usual[index],
        reused: (uses[index]++ * placements.length) / earlier,
      }))
      .slice(1);
    return {
      shape,
      usual,
      repeats,
      reused: seen.length > 0 ? uses.map((count) => (count * placements.length) / seen.length) : usual,
    };
  });
  const mix = ({ usual, reused }: { usual: number; reused: number }, share: number): number =>
    (1 - share) * usual + share * reused;
  const reuse = inferStrength(
    REUSE_SHARES,
    models.flatMap(({ repeats }) => repeats),
    mix,
  );

  if (edgeWeight === 1 && reuse === 0) return { ...UNIFORM_PRIOR, touchWeight };
  const weights = models.map(
    ({ shape, usual, reused }) =>
      [
        shape,
        usual.map((weight, placement) => mix({ usual: weight, reused: reused[placement] }, reuse)),
      ] as const,
  );
  return { placementWeights: new Map(weights), touchWeight };
}
