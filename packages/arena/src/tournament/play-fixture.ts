import { addGroup } from "@flotilla/batch";
import { type Duel, type GameRecord, playDuel, type Rules, type Side } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import type { Pause } from "../contest.ts";
import { type Entrant, entrantSeed, seatOf } from "../entrants/entrant.ts";
import { type Fault, isFault, logFault } from "../entrants/fault.ts";
import { emptyTally, type TournamentTally, type TournamentTask } from "./contest.ts";
import { roundRobin } from "./schedule.ts";

/** One game between two entrants, each hiding a fleet and hunting the other's. */
export function playGame(
  entrants: readonly Entrant[],
  rules: Rules,
  seed: string,
  first: Side,
): Promise<Duel<Fault>> {
  const players = entrants.map((entrant, side) =>
    entrant.startGame(rules, entrantSeed(streamSeed(seed, "seat", side))),
  );
  return playDuel(players, { rules, first, isFault });
}

export async function playFixture(
  { tournament, fixture }: TournamentTask,
  everyone: readonly Entrant[],
  pause: Pause,
): Promise<TournamentTally> {
  const { rules, games } = tournament;
  const tally = emptyTally(tournament);
  const pairing = roundRobin(everyone.length)[fixture.pair];
  const entrants = pairing.map((entrant) => everyone[entrant]);
  for (let match = fixture.firstMatch; match < fixture.firstMatch + fixture.matches; match++) {
    for (const entrant of entrants) entrant.startMatch();
    const score: [number, number] = [0, 0];
    for (let game = match * games + 1; game <= (match + 1) * games; game++) {
      const seed = streamSeed(tournament.seed, ...pairing, game);
      const first = game % 2 === 1 ? 0 : 1;
      const [one, other] = pairing.map((entrant) => seatOf(tournament.entrants[entrant], everyone[entrant]));
      const { winner, faults, layouts, moves } = await playGame(entrants, rules, seed, first);
      for (const [side, fault] of faults.entries())
        if (fault) logFault(tally.faults[pairing[side]], fault, game);
      if (tournament.record?.includes(game) && layouts[0] && layouts[1]) {
        const record: GameRecord = {
          rules,
          seed,
          seats: [one, other],
          score: [...score],
          first,
          layouts: [layouts[0], layouts[1]],
          moves,
          ...(faults[0]?.asForfeitBy(0) ?? faults[1]?.asForfeitBy(1)),
        };
        tally.records.push({ game, record });
      }
      if (winner === undefined) tally.voids[fixture.pair]++;
      else score[winner]++;
      if (pause.isDue()) await pause.take();
    }
    addGroup(tally.leads[fixture.pair], score[0] - score[1], score[0] + score[1]);
    tally.games += games;
  }
  return tally;
}
