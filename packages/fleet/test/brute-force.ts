import { Tqueue } from "@flotilla/tqueue";
import { fightDuels } from "../src/rules/duel/fight.ts";
import { bySide, type Rosters, type Ship } from "../src/ship.ts";

/** The chance of each result, such as `rebel 2` or `stalemate`. */
export type Outcomes = Map<string, number>;

/** Fights two teams round by round under every possible sequence of coins. */
export function everyCoinSequence(teams: Rosters, weight = 1, outcomes: Outcomes = new Map()): Outcomes {
  const unexplored: boolean[][] = [[]];
  for (const coins of unexplored) {
    let tossed = 0;
    const coin = (): boolean => {
      if (tossed === coins.length) {
        unexplored.push([...coins, false]);
        coins.push(true);
      }
      return coins[tossed++];
    };
    const queues = bySide((side) => new Tqueue(teams[side]));
    for (const event of fightDuels(queues, { coin })) {
      if (event.type !== "end") continue;
      const result =
        event.winner === "stalemate" ? event.winner : `${event.winner} ${queues[event.winner].size}`;
      outcomes.set(result, (outcomes.get(result) ?? 0) + weight / 2 ** tossed);
    }
  }
  return outcomes;
}

/** Every ordered team of this size, with repeats. */
export function everyTeam(roster: readonly Ship[], size: number): Ship[][] {
  return size === 0
    ? [[]]
    : everyTeam(roster, size - 1).flatMap((team) => roster.map((ship) => [...team, ship]));
}
