import { drawLikePeople } from "@flotilla/ai";
import {
  drawAmong,
  drawLayout,
  hullsOf,
  type Layout,
  makeRules,
  RuleError,
  type Rules,
  slotsOf,
} from "@flotilla/engine";
import type { Random } from "@flotilla/random";

export const LAYOUT_STYLES = ["uniform", "spaced", "edges", "people"] as const;

/**
 * `spaced`: no two ships touch. `edges`: every ship has a square on the rim. Each is uniform within
 * that. `people`: squares are used as often as people use them.
 */
export type LayoutStyle = (typeof LAYOUT_STYLES)[number];

export function drawInStyle(
  rules: Rules,
  style: LayoutStyle,
  random: Random,
): { layout: Layout; uniform: boolean } {
  if (style === "people") {
    const layout = drawLikePeople(rules, random);
    return layout ? { layout, uniform: true } : drawLayout(rules, random);
  }
  if (style !== "edges")
    return drawLayout(style === "spaced" ? makeRules({ ...rules, touching: false }) : rules, random);
  const layout = drawAmong(
    rules,
    hullsOf(rules).map((hull) => slotsOf(rules, hull).filter(({ isOnEdge }) => isOnEdge)),
    random,
  );
  if (!layout)
    throw new RuleError(
      "No layout was found with every ship on an edge. Use a bigger board or a smaller fleet.",
    );
  return { layout, uniform: true };
}
