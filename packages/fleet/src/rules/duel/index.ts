import type { CombatRule } from "../rule.ts";
import { DUEL_STATS } from "./duel.ts";
import { duelOdds, duelOddsBySize } from "./exact-odds.ts";
import { fightDuels } from "./fight.ts";
import { duelLeaders } from "./leaders.ts";
import { queueBattles } from "./queue-battles.ts";
import { bestDuelTeam } from "./team-search.ts";
import { vectorBattles } from "./vector-battles.ts";

/** The two front ships take turns to strike until one is destroyed. No attack ever misses. */
export const DUEL: CombatRule = {
  name: "duel",
  stats: DUEL_STATS,
  rollsDice: false,
  endings: ["rebel", "imperial", "stalemate"],
  hasRounds: false,
  keepsFileOrder: false,
  isSymmetric: true,
  fight: fightDuels,
  fastBatch: (matchup, draws) => (!draws && vectorBattles(matchup)) || queueBattles(matchup, draws),
  exactOdds: duelOdds,
  exactOddsBySize: duelOddsBySize,
  exactLeaders: duelLeaders,
  exactBestTeam: bestDuelTeam,
};
