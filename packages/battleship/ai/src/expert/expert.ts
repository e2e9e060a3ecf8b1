import { REVEALS, type Rules, squareOf } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { isUniform } from "../inference/prior.ts";
import { expectOpponent } from "../learning/expectations.ts";
import { learnHabits } from "../learning/habits.ts";
import { hideFleet } from "../learning/hiding.ts";
import { recall, remember } from "../learning/memory.ts";
import { drawAssumption } from "../mixed/mixed-strategy.ts";
import { FULL_PROOF } from "../search/perfect-play.ts";
import type { BuiltIn } from "../strategy.ts";
import { Network } from "./network.ts";
import { bookFor } from "./opening-book.ts";
import { Policy, type Tactics } from "./policy.ts";
import trained from "./weights/network.json" with { type: "json" };

const QUICK_PROOF = { layouts: 60, cells: 16, work: 100_000 };
const SEARCHES: readonly Pick<Tactics, "playouts" | "proof">[] = [
  { playouts: 0 },
  { playouts: 300 },
  { playouts: 1000, proof: QUICK_PROOF },
  { playouts: 3000, proof: { layouts: 200, cells: 20, work: 1_000_000 } },
];
export const MAX_EFFORT = SEARCHES.length - 1;
/** Up to this many squares, the opening book can cache every proof, so the top effort plays perfectly. */
const SMALL_BOARD = 25;
const SEARCHED_BOARD = 36;

/** Created at the first game, so that a program that doesn't use the expert loads no WebAssembly. */
let network: Network | undefined;

/** With announced sinkings, searching pays only on small boards, where much of the game is endgame. */
function defaultEffort({ feedback, rows, cols }: Rules): number {
  return REVEALS[feedback].sinking && rows * cols > SEARCHED_BOARD ? 0 : 1;
}

function searchAt(effort: number, { rows, cols }: Rules): Pick<Tactics, "playouts" | "proof"> {
  if (effort < MAX_EFFORT) return SEARCHES[effort];
  return { ...SEARCHES[MAX_EFFORT], ...(rows * cols <= SMALL_BOARD && { proof: FULL_PROOF }) };
}

/** The strongest built-in strategy. Over a match it also learns where its opponent hides and shoots. */
export const expert: BuiltIn = {
  cost: 50,
  revision: 3,
  start({ rules, seed, memory, effort = defaultEffort(rules), prior = "uniform" }) {
    const past = recall(memory, rules);
    network ??= new Network(trained.layers);

    const learned = prior === "people" ? undefined : learnHabits(rules, past);
    const expect = learned ? () => learned : expectOpponent(rules, drawAssumption(rules, seed), past);
    // The opening book's moves are right only for the uniform prior.
    const book = learned && isUniform(learned) ? bookFor(rules, `${effort}`) : undefined;
    const policy = new Policy(rules, seed, expect, { network, book, ...searchAt(effort, rules) });
    return {
      place: () => hideFleet(rules, past, new Random(seed, "hiding")),
      shoot: (view) => squareOf(rules, policy.aim(view)),
    };
  },
  learn: remember,
};
