import { peopleSampler } from "@flotilla/ai";
import {
  makeRules,
  placementsOf,
  RuleError,
  type Rules,
  type Sampler,
  samplerAmong,
  searchLayout,
  shapesOf,
  uniformSampler,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";

export const LAYOUT_STYLES = ["uniform", "spaced", "edges", "people", "packed"] as const;

/**
 * `spaced`: no two ships touch. `edges`: every ship touches the board's edge. Both are uniform among such
 * layouts. `people`: squares are used as often as people use them. `packed`: whatever a search finds, for a
 * fleet that is too crowded for the others.
 */
export type LayoutStyle = (typeof LAYOUT_STYLES)[number];

const SAMPLERS: Readonly<Record<LayoutStyle, (rules: Rules) => Sampler | undefined>> = {
  uniform: uniformSampler,
  spaced: (rules) => uniformSampler(makeRules({ ...rules, touching: false })),
  edges: (rules) =>
    samplerAmong(
      rules,
      shapesOf(rules).map((shape) => placementsOf(rules, shape).filter(({ isOnEdge }) => isOnEdge)),
    ),
  people: (rules) => peopleSampler(rules),
  packed: (rules) => (random) => searchLayout(rules, random),
};

/** Caches the last sampler, since setting one up can take longer than playing a block's games. */
let last: { key: string; sampler: Sampler } | undefined;

/** Throws if the fleet is too crowded for layouts of this style to be sampled without bias. */
export function samplerFor(rules: Rules, style: LayoutStyle): Sampler {
  const key = JSON.stringify([rules, style]);
  if (last?.key === key) return last.sampler;
  const sampler = SAMPLERS[style](rules);
  if (!sampler) {
    // If the fleet has no layout at all, this throws the error that says so.
    searchLayout(rules, new Random("trial"));
    throw new RuleError(
      `This fleet is too crowded for "${style}" layouts to be drawn fairly. Use a bigger board, a smaller fleet, or "packed" layouts, which a search finds and which are not uniform.`,
    );
  }
  last = { key, sampler };
  return sampler;
}
