import { addGroup, noMoments } from "@flotilla/batch";
import { type Duel, type GameRecord, playDuel, type Rules, type Side } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import type { Pause } from "../contest.ts";
import { type Entrant, entrantSeed, seatOf } from "../entrants/entrant.ts";
import { type Fault, isFault, logFault } from "../entrants/fault.ts";
import { Recorder } from "../recorder.ts";
import type { TournamentTally, TournamentTask } from "./contest.ts";

/** One game between two entrants, each hiding a fleet and hunting the other's. */
export function playGame(
  entrants: readonly Entrant[],
  rules: Rules,
  seed: string,
  label: string,
  first: Side,
): Promise<Duel<Fault>> {
  const players = entrants.map((entrant, side) =>
    entrant.startGame(rules, entrantSeed(streamSeed(seed, "seat", side)), `${label} ${side}`),
  );
  return playDuel(players, { rules, first, isFault });
}

/** Plays one block of a tournament: some matches between the two `entrants`. */
export async function playFixture(
  { tournament, fixture, pairing }: TournamentTask,
  entrants: readonly Entrant[],
  pause: Pause,
): Promise<TournamentTally> {
  const { rules, games } = tournament;
  const specs = pairing.map((entrant) => tournament.entrants[entrant]);
  const tally: TournamentTally = {
    games: fixture.matches * games,
    records: [],
    leads: { [fixture.pair]: noMoments() },
    voids: { [fixture.pair]: 0 },
    faults: { [pairing[0]]: {}, [pairing[1]]: {} },
    rows: tournament.rows && [],
  };
  const recorder = new Recorder(tournament, tally);

  const playOne = async (game: number, score: readonly [number, number]): Promise<Side | undefined> => {
    const seed = streamSeed(tournament.seed, ...pairing, game);
    const first = game % 2 === 1 ? 0 : 1;
    const seats = [seatOf(specs[0], entrants[0]), seatOf(specs[1], entrants[1])] as const;
    const { winner, faults, layouts, moves, shots } = await playGame(
      entrants,
      rules,
      seed,
      `${specs[0].name} ${specs[1].name} ${game}`,
      first,
    );
    for (const [side, fault] of faults.entries()) {
      if (fault) logFault(tally.faults[pairing[side]], fault, game);
      if (tournament.keepsLogs)
        await recorder.keepLog(
          pairing[side],
          entrants[side],
          `Game ${game} against ${specs[1 - side].name}`,
          fault,
        );
    }
    const kinds = faults.map((fault) => fault?.kind ?? null);
    tally.rows?.push({ game, pairing, first, winner: winner ?? null, shots, faults: kinds });
    const [one, other] = layouts;
    // A game forfeited while placing never began, and has no record.
    if (one && other) {
      const forfeit = faults[0]?.asForfeitBy(0) ?? faults[1]?.asForfeitBy(1);
      const record: GameRecord = {
        rules,
        seed,
        seats,
        score: [...score],
        first,
        layouts: [one, other],
        moves,
        ...forfeit,
      };
      recorder.saveGame(game, () => record, forfeit !== undefined);
    }
    return winner;
  };

  for (let match = fixture.firstMatch; match < fixture.firstMatch + fixture.matches; match++) {
    for (const entrant of entrants) entrant.startMatch();
    const score: [number, number] = [0, 0];
    for (let game = match * games + 1; game <= (match + 1) * games; game++) {
      const winner = await playOne(game, score);
      if (winner === undefined) tally.voids[fixture.pair]++;
      else score[winner]++;
      if (pause.isDue()) await pause.take();
    }
    addGroup(tally.leads[fixture.pair], score[0] - score[1], score[0] + score[1]);
  }
  return tally;
}
