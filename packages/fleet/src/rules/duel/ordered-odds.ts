import { sum } from "d3-array";
import { TooMuchWork } from "../../fleet-error.ts";
import type { WorkLimit } from "../../progress.ts";
import { bySide, type Rosters } from "../../ship.ts";
import { addWins, emptyTally, type Tally } from "../../tally.ts";
import { inOrder } from "../../teams.ts";
import { duel } from "./duel.ts";

/** The number of positions isn't known in advance, so the time limit is checked by counting them. */
const POSITIONS_PER_SECOND = 4_000_000;
/** More positions than this would take too much memory. */
const MAX_POSITIONS = 4_000_000;

/**
 * The chance of each position. The outer key is the Rebels' kills. The inner key is the defense left to the
 * last duel's winner: positive for a Rebel ship, and negative for an Imperial one.
 */
type Positions = Map<number, Map<number, number>>;

function add(positions: Positions, rebelKills: number, left: number, chance: number): void {
  const holders = positions.get(rebelKills) ?? new Map<number, number>();
  positions.set(rebelKills, holders.set(left, (holders.get(left) ?? 0) + chance));
}

/** The odds for two fixed teams, each fighting in the order listed. */
export function givenTeamsOdds(rosters: Rosters, { maxSeconds }: WorkLimit): Tally {
  const mostPositions = Math.min(MAX_POSITIONS, maxSeconds * POSITIONS_PER_SECOND);
  const teams = bySide((side) => inOrder(rosters[side]));
  const tally = emptyTally(1);
  let visited = 0;
  let positions: Positions = new Map([[0, new Map([[teams.rebel[0].defense, 1]])]]);

  for (let duels = 0; positions.size > 0; duels++) {
    const after: Positions = new Map();
    for (const [rebelKills, holders] of positions) {
      const rebelsLeft = teams.rebel.length - (duels - rebelKills);
      const imperialsLeft = teams.imperial.length - rebelKills;
      if (rebelsLeft === 0 || imperialsLeft === 0) {
        const chance = sum(holders.values());
        addWins(tally, rebelsLeft > 0 ? "rebel" : "imperial", rebelsLeft + imperialsLeft, chance);
        continue;
      }
      visited += holders.size;
      if (visited > mostPositions)
        throw new TooMuchWork("These teams can fight in too many ways for an exact answer.");
      const [rebel, imperial] = [teams.rebel[duels - rebelKills], teams.imperial[rebelKills]];
      for (const [held, chance] of holders) {
        const ours = { attack: rebel.attack, defense: held > 0 ? held : rebel.defense };
        const theirs = { attack: imperial.attack, defense: held < 0 ? -held : imperial.defense };
        for (const rebelOpensLast of [true, false]) {
          const left = duel(ours, theirs, rebelOpensLast);
          if (left === 0) tally.stalemates += chance / 2;
          else add(after, rebelKills + Number(left > 0), left, chance / 2);
        }
      }
    }
    positions = after;
  }
  return tally;
}
