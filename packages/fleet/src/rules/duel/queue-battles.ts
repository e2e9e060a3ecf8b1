import type { Random } from "@flotilla/random";
import { bySide, type Strength, type Winner } from "../../ship.ts";
import { addEnding, emptyTally } from "../../tally.ts";
import { queueMaker, teamDraws } from "../../team-draw.ts";
import type { Matchup, Teams } from "../../teams.ts";
import type { Batch } from "../rule.ts";
import { duel } from "./duel.ts";

function fightByDuels(teams: Teams, random: Random): Winner {
  let rebel: Strength | undefined = teams.rebel.front;
  let imperial: Strength | undefined = teams.imperial.front;
  while (rebel && imperial) {
    const left = duel(rebel, imperial, random.coin());
    if (left === 0) return "stalemate";
    (left > 0 ? teams.imperial : teams.rebel).dequeue();
    rebel = left > 0 ? { attack: rebel.attack, defense: left } : teams.rebel.front;
    imperial = left < 0 ? { attack: imperial.attack, defense: -left } : teams.imperial.front;
  }
  return rebel ? "rebel" : "imperial";
}

/** A batch that settles each duel in one step. It is slower than `vectorBattles`, but fits any matchup. */
export function queueBattles(matchup: Matchup, draws = teamDraws(matchup, false)): Batch {
  const makeQueues = queueMaker(matchup.rosters);
  const fight: Batch = (runs, random) => {
    const tally = emptyTally(runs);
    for (let run = 0; run < runs; run++) {
      const teams = makeQueues(bySide((side) => draws[side](random)));
      addEnding(tally, fightByDuels(teams, random), teams.rebel.size + teams.imperial.size);
    }
    return tally;
  };
  return Object.assign(fight, { secondsPerShip: 1e-7 });
}
