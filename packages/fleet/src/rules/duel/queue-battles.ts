import type { Random } from "@flotilla/random";
import type { Strength, Winner } from "../../ship.ts";
import { addWins, emptyTally, type Tally } from "../../tally.ts";
import { type Matchup, type Teams, teamDrawer } from "../../teams.ts";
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

/** The general path: two queues and one step a duel. It serves any matchup. */
export function queueBattles(matchup: Matchup): (runs: number, random: Random) => Tally {
  const drawTeams = teamDrawer(matchup);
  return (runs, random) => {
    const tally = { ...emptyTally(), runs };
    for (let run = 0; run < runs; run++) {
      const teams = drawTeams(random);
      const winner = fightByDuels(teams, random);
      if (winner === "stalemate") tally.stalemates++;
      else addWins(tally, winner, teams[winner].size, 1);
    }
    return tally;
  };
}
