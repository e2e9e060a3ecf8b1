import { squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { learnHabits } from "../learning/habits.ts";
import { hideFleet } from "../learning/hiding.ts";
import { recall, remember } from "../learning/memory.ts";
import type { Strategy } from "../strategy.ts";
import { Gunner } from "./gunner.ts";
import { Network } from "./network.ts";
import namedWeights from "./weights/named.json" with { type: "json" };
import silentWeights from "./weights/silent.json" with { type: "json" };

/** At each effort, the most layouts that the endgame search takes on. */
const SEARCH_LAYOUTS = [0, 300, 1000, 3000];
export const DEFAULT_EFFORT = 1;
export const MAX_EFFORT = SEARCH_LAYOUTS.length - 1;

const NETWORKS = { named: new Network(namedWeights), silent: new Network(silentWeights) };

/** The strongest shooter here. Over a match it also learns where its opponent hides and where it shoots. */
export const expert: Strategy = {
  start({ rules, seed, memory, effort = DEFAULT_EFFORT }) {
    const past = recall(memory, rules);
    const gunner = new Gunner(rules, seed, learnHabits(rules, past), {
      network: NETWORKS[rules.feedback],
      searchLayouts: SEARCH_LAYOUTS[Math.min(effort, MAX_EFFORT)],
    });
    return {
      place: () => hideFleet(rules, past, new Random(seed, "hiding")),
      shoot: (view) => squareOf(rules, gunner.aim(view)),
    };
  },
  learn: remember,
};
