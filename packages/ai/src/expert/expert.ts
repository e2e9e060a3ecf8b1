import { squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { isUniform } from "../inference/prior.ts";
import { learnHabits } from "../learning/habits.ts";
import { hideFleet } from "../learning/hiding.ts";
import { recall, remember } from "../learning/memory.ts";
import type { BuiltIn } from "../strategy.ts";
import { Gunner } from "./gunner.ts";
import { Network } from "./network.ts";
import { bookFor } from "./opening-book.ts";
import namedWeights from "./weights/named.json" with { type: "json" };
import silentWeights from "./weights/silent.json" with { type: "json" };

/** At each effort, the most layouts that the endgame search takes on. */
const SEARCH_LAYOUTS = [0, 300, 1000, 3000];
/** Where sinkings are told, the search gains too little to be worth its time unless it is asked for. */
export const DEFAULT_EFFORT = { named: 0, silent: 1 };
export const MAX_EFFORT = SEARCH_LAYOUTS.length - 1;

const NETWORKS = { named: new Network(namedWeights), silent: new Network(silentWeights) };

/** The strongest shooter here. Over a match it also learns where its opponent hides and where it shoots. */
export const expert: BuiltIn = {
  cost: 50,
  options: ["effort"],
  start({ rules, seed, memory, effort: asked }) {
    const told = rules.feedback === "silent" ? "silent" : "named";
    const effort = asked ?? DEFAULT_EFFORT[told];
    const past = recall(memory, rules);
    const prior = learnHabits(rules, past);
    const gunner = new Gunner(rules, seed, prior, {
      network: NETWORKS[told],
      searchLayouts: SEARCH_LAYOUTS[Math.min(effort, MAX_EFFORT)],
      book: isUniform(prior) ? bookFor(rules, effort) : undefined,
    });
    return {
      place: () => hideFleet(rules, past, new Random(seed, "hiding")),
      shoot: (view) => squareOf(rules, gunner.aim(view)),
    };
  },
  learn: remember,
};
