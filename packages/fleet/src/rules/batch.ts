import { type BySide, bySide, SIDES } from "../ship.ts";
import { addEnding, addLosses, emptyTally } from "../tally.ts";
import { queueMaker, type TeamDraw, teamDraws } from "../team-draw.ts";
import type { Matchup } from "../teams.ts";
import { checkMatchup } from "./index.ts";
import type { Batch, CombatRule } from "./rule.ts";

/** Runs the rule's blow-by-blow `fight` and counts the results. This is slow, but works for any rule. */
export function plainBatch(
  matchup: Matchup,
  rule: CombatRule,
  draws = teamDraws(matchup, rule.keepsFileOrder),
): Batch {
  const makeQueues = queueMaker(matchup.rosters);
  const fight: Batch = (runs, random) => {
    const tally = emptyTally(runs);
    for (let run = 0; run < runs; run++) {
      const lines = bySide((side) => draws[side](random));
      const teams = makeQueues(lines);
      for (const event of rule.fight(teams, random, matchup.rounds)) {
        if (event.type !== "end") continue;
        addEnding(tally, event.winner, teams.rebel.size + teams.imperial.size);
        tally.rounds += event.rounds ?? 0;
      }
      for (const side of rule.hasRounds ? SIDES : [])
        for (const line of lines[side].slice(0, lines[side].length - teams[side].size))
          addLosses(tally, side, line, 1);
    }
    return tally;
  };
  return Object.assign(fight, { secondsPerShip: 5e-7, secondsPerShipPerRound: 5e-7 });
}

/** The fastest way that the matchup's rule has to fight many battles. */
export function batchFor(matchup: Matchup, draws?: BySide<TeamDraw>): Batch {
  const rule = checkMatchup(matchup);
  return rule.fastBatch?.(matchup, draws) ?? plainBatch(matchup, rule, draws);
}
