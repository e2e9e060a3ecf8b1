import { addGroup } from "@flotilla/batch";
import type { GameRecord } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { logFault } from "../bots/fault.ts";
import type { Contender } from "../contender.ts";
import { type Pause, seatOf } from "../contest.ts";
import { emptyTally, type TournamentTally, type TournamentTask } from "./contest.ts";
import { playDuel } from "./duel.ts";
import { roundRobin } from "./schedule.ts";

export async function playFixture(
  { tournament, fixture }: TournamentTask,
  everyone: readonly Contender[],
  pause: Pause,
): Promise<TournamentTally> {
  const { rules, entrants, games } = tournament;
  const tally = emptyTally(tournament);
  const pairing = roundRobin(entrants.length)[fixture.pair];
  const contenders = pairing.map((entrant) => everyone[entrant]);

  for (let match = fixture.firstMatch; match < fixture.firstMatch + fixture.matches; match++) {
    for (const contender of contenders) contender.startMatch();
    const score: [number, number] = [0, 0];
    for (let game = match * games + 1; game <= (match + 1) * games; game++) {
      const seed = streamSeed(tournament.seed, ...pairing, game);
      const first = game % 2 === 1 ? 0 : 1;
      const [one, other] = pairing.map((entrant) => seatOf(entrants[entrant], everyone[entrant].memory));
      const { winner, faults, layouts, moves } = await playDuel(contenders, rules, seed, first);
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
