import { TooMuchWork } from "../../fleet-error.ts";
import { noSurvivors, type Odds, summarise } from "../../odds.ts";
import { bySide, type Rosters } from "../../ship.ts";
import { checkMatchup, inOrder } from "../../teams.ts";
import { duel } from "./duel.ts";

/** About a second. How far the battle branches can't be told without following it. */
const MAX_POSITIONS = 4_000_000;

/** By Rebel kills, then by the last winner's defense, signed as `duel` signs it: the chance of being there. */
type Positions = Map<number, Map<number, number>>;

function add(positions: Positions, rebelKills: number, left: number, chance: number): void {
  const holders = positions.get(rebelKills) ?? new Map<number, number>();
  positions.set(rebelKills, holders.set(left, (holders.get(left) ?? 0) + chance));
}

/** The odds for two given teams, each fighting in the order listed. */
export function orderedOdds(rosters: Rosters): Odds {
  checkMatchup({ rosters, ships: "in-order" });
  const teams = bySide((side) => inOrder(rosters[side]));
  const survivors = noSurvivors();
  let stalemate = 0;
  let visited = 0;
  let positions: Positions = new Map([[0, new Map([[teams.rebel[0].defense, 1]])]]);

  for (let duels = 0; positions.size > 0; duels++) {
    const after: Positions = new Map();
    for (const [rebelKills, holders] of positions) {
      const rebelsLeft = teams.rebel.length - (duels - rebelKills);
      const imperialsLeft = teams.imperial.length - rebelKills;
      if (rebelsLeft === 0 || imperialsLeft === 0) {
        const chance = [...holders.values()].reduce((sum, part) => sum + part, 0);
        survivors[rebelsLeft > 0 ? "rebel" : "imperial"][rebelsLeft + imperialsLeft] = chance;
        continue;
      }
      visited += holders.size;
      if (visited > MAX_POSITIONS)
        throw new TooMuchWork("These teams can fight in too many ways for an exact answer.");
      const [rebel, imperial] = [teams.rebel[duels - rebelKills], teams.imperial[rebelKills]];
      for (const [held, chance] of holders) {
        const ours = { attack: rebel.attack, defense: held > 0 ? held : rebel.defense };
        const theirs = { attack: imperial.attack, defense: held < 0 ? -held : imperial.defense };
        for (const rebelOpensLast of [true, false]) {
          const left = duel(ours, theirs, rebelOpensLast);
          if (left === 0) stalemate += chance / 2;
          else add(after, rebelKills + Number(left > 0), left, chance / 2);
        }
      }
    }
    positions = after;
  }
  return summarise(survivors, stalemate);
}
