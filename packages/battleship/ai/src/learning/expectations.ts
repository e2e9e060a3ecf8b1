import { type IndexedPlacement, kindsOf, type Rules } from "@flotilla/engine";
import type { Candidates } from "../inference/candidates.ts";
import { explainHits } from "../inference/explain-hits.ts";
import { type Prior, priorWeight, UNIFORM_PRIOR } from "../inference/prior.ts";
import type { Assumption } from "../mixed/mixed-strategy.ts";
import { peoplePrior } from "../people/people.ts";

import { learnHabits, touchLikelihood } from "./habits.ts";
import type { PastGame } from "./memory.ts";

/** The prior probability that a person favours the board's edge, rather than placing at random. */
const LIKES_THE_RIM = 0.5;
/** The prior probability that a person keeps their ships apart. `APART` is the `touchWeight` if they do. */
const KEEPS_APART = 0.18;
const APART = 0.2;

/** Gives the prior, which may depend on the game so far. */
export type Expectation = (candidates: Candidates) => Prior;

/** Bayes' rule: updates `chance` on evidence whose likelihood ratio is `ratio`. */
const afterEvidence = (chance: number, ratio: number): number =>
  (chance * ratio) / (chance * ratio + 1 - chance);

/** The likelihood of the answers so far under a prior. It ignores overlaps between unhit ships. */
function evidenceFor(prior: Prior, candidates: Candidates): { likelihood: number; freeTotal: number[] } {
  const weightOf = ({ shape, index }: IndexedPlacement): number =>
    prior.placementWeights.get(shape)?.[index] ?? 1;
  const { groups, pinned } = candidates;
  const freeTotal = groups.map(({ free }) => free.reduce((sum, placement) => sum + weightOf(placement), 0));
  const covering = groups.map((group) => Float64Array.from(group.covering.map(weightOf)));
  const unhit = groups.reduce(
    (product, { count, free }, group) => product * (freeTotal[group] / free.length || 1) ** count,
    1,
  );
  return {
    likelihood: priorWeight(pinned, prior) * unhit * explainHits(candidates, { covering, freeTotal }),
    freeTotal,
  };
}

/** Makes a function that gives the prior's `touchWeight`, from the chance that a person keeps ships apart. */
function expectSpacing(
  rules: Rules,
  past: readonly PastGame[],
  atFirst = KEEPS_APART,
): (candidates: Candidates) => number {
  if (!rules.touching) return () => 1;
  const apartRatio = (ships: readonly IndexedPlacement[]): number => touchLikelihood(rules, ships, APART);
  const keepsApart = past.reduce((chance, { ships }) => afterEvidence(chance, apartRatio(ships)), atFirst);
  // The weight changes only when another sunk ship is located (pinned), so it is cached by their number.
  const byShipsPinned: number[] = [];
  return ({ pinned }) => {
    byShipsPinned[pinned.length] ??= 1 - (1 - APART) * afterEvidence(keepsApart, apartRatio(pinned));
    return byShipsPinned[pinned.length];
  };
}

/**
 * The prior for an unknown person's fleet. It is a mixture: the person has each habit only with some
 * probability, which each answer updates.
 */
export function expectPeople(rules: Rules): Expectation {
  const rim = peoplePrior(rules);
  const spacing = expectSpacing(rules, []);
  const placementWeights = new Map(
    kindsOf(rules).map((shape) => [shape, Float64Array.from(rim.placementWeights.get(shape) as number[])]),
  );

  return (candidates) => {
    const [habit, none] = [evidenceFor(rim, candidates), evidenceFor(UNIFORM_PRIOR, candidates)];
    const chance = afterEvidence(LIKES_THE_RIM, habit.likelihood / none.likelihood || 1);
    for (const [shape, weights] of placementWeights) {
      const liked = rim.placementWeights.get(shape) as number[];
      const group = candidates.groups.findLastIndex((each) => each.shape === shape);
      const scale = none.freeTotal[group] / habit.freeTotal[group] || 1;
      for (let placement = 0; placement < weights.length; placement++)
        weights[placement] = chance * scale * liked[placement] + 1 - chance;
    }
    return { placementWeights, touchWeight: spacing(candidates) };
  };
}

/** The prior that the expert uses against a person. Habits learned from `past` games override `assume`. */
export function expectOpponent(
  rules: Rules,
  assume: Assumption,
  past: readonly PastGame[],
  keepsApart?: number,
): Expectation {
  const learned = learnHabits(rules, past);
  const spacing = expectSpacing(rules, past, keepsApart);
  return (candidates) => ({
    placementWeights:
      learned.placementWeights.size > 0 ? learned.placementWeights : assume(candidates.pinned),
    touchWeight: Math.min(learned.touchWeight, spacing(candidates)),
  });
}
