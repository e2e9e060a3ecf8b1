import type { CombatRule } from "../rule.ts";
import { volleyBatch } from "./batch.ts";
import { volleyOdds } from "./exact-odds.ts";
import { fightVolleys } from "./fight.ts";

/** The rule for dice games: each round, every ship fires at once, and hits land on the enemy's front ship. */
export const VOLLEY: CombatRule = {
  name: "volley",
  stats: ["attack", "defense", "accuracy", "shots", "armor", "shields", "absorb", "vs"],
  rollsDice: true,
  endings: ["rebel", "imperial", "stalemate", "draw", "undecided"],
  hasRounds: true,
  keepsFileOrder: true,
  isSymmetric: true,
  fight: fightVolleys,
  fastBatch: volleyBatch,
  exactOdds: volleyOdds,
};
