import { type IndexedPlacement, kindsOf, type Rules } from "@flotilla/engine";
import type { Candidates } from "../inference/candidates.ts";
import { explainHits } from "../inference/explain-hits.ts";
import { isUniform, type Prior, priorWeight, UNIFORM_PRIOR } from "../inference/prior.ts";
import { peoplePrior } from "../people/people.ts";
import type { PriorName } from "../strategy.ts";
import { learnHabits, touchLikelihood } from "./habits.ts";
import type { PastGame } from "./memory.ts";

/** Before any evidence, the chance that a person likes the rim as much as most do, and doesn't just place at random. */
const LIKES_THE_RIM = 0.5;
/** Likewise the chance that they keep their ships apart, and the touch weight if they do. */
const KEEPS_APART = 0.3;
const APART = 0.2;

export interface Expectations {
  /** The prior, given the game so far. */
  expect(candidates: Candidates): Prior;
  /** Whether the prior uses nothing from earlier games. */
  readonly isFresh: boolean;
}

const weighed = (chance: number, ratio: number): number => (chance * ratio) / (chance * ratio + 1 - chance);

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

/**
 * A mixture: a person has each habit only with some probability, which each answer and each past game
 * updates. So little is lost against someone who places at random.
 */
function expectPeople(rules: Rules, past: readonly PastGame[]): Expectations["expect"] {
  const rim = peoplePrior(rules);
  const likesRim = past.reduce(
    (chance, { ships }) => weighed(chance, priorWeight(ships, rim)),
    LIKES_THE_RIM,
  );
  const apartRatio = (ships: readonly IndexedPlacement[]): number =>
    rules.touching ? touchLikelihood(rules, ships, APART) : 1;
  const keepsApart = past.reduce((chance, { ships }) => weighed(chance, apartRatio(ships)), KEEPS_APART);
  const placementWeights = new Map(
    kindsOf(rules).map((shape) => [shape, Float64Array.from(rim.placementWeights.get(shape) as number[])]),
  );

  return (candidates) => {
    const [habit, none] = [evidenceFor(rim, candidates), evidenceFor(UNIFORM_PRIOR, candidates)];
    const chance = weighed(likesRim, habit.likelihood / none.likelihood || 1);
    for (const [shape, weights] of placementWeights) {
      const liked = rim.placementWeights.get(shape) as number[];
      const group = candidates.groups.findLastIndex((each) => each.shape === shape);
      const scale = none.freeTotal[group] / habit.freeTotal[group] || 1;
      for (let placement = 0; placement < weights.length; placement++)
        weights[placement] = chance * scale * liked[placement] + 1 - chance;
    }
    const touchWeight = rules.touching
      ? 1 - (1 - APART) * weighed(keepsApart, apartRatio(candidates.pinned))
      : 1;
    return { placementWeights, touchWeight };
  };
}

/** A habit that past games have shown overrides what is assumed of a stranger. */
export function expectations(rules: Rules, prior: PriorName, past: readonly PastGame[]): Expectations {
  const learned = learnHabits(rules, past);
  if (prior === "uniform") return { expect: () => learned, isFresh: isUniform(learned) };
  const assume = expectPeople(rules, past);
  return {
    expect(candidates) {
      const assumed = assume(candidates);
      return {
        placementWeights:
          learned.placementWeights.size > 0 ? learned.placementWeights : assumed.placementWeights,
        touchWeight: Math.min(learned.touchWeight, assumed.touchWeight),
      };
    },
    isFresh: past.length === 0,
  };
}
