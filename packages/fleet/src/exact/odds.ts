import { TooMuchWork } from "../fleet-error.ts";
import { type BySide, bySide, type Rosters } from "../ship.ts";
import { checkMatchup } from "../teams.ts";
import { addScaled, exactChain, liveScores, mergeTransitions } from "./transitions.ts";

const MAX_ODDS_SHIPS = 1000;

export interface Odds extends BySide<number> {
  readonly stalemate: number;
  /** A loss or a stalemate counts as 0. */
  readonly meanSurvivors: BySide<number>;
  /** For each side, the chance that it wins with each number of ships left. Impossible numbers are left out. */
  readonly survivors: BySide<Readonly<Record<number, number>>>;
}

export function summarise(survivors: Odds["survivors"], stalemate: number): Odds {
  const sum = (worth: (shipsLeft: number) => number): BySide<number> =>
    bySide((side) =>
      Object.entries(survivors[side]).reduce(
        (total, [left, chance]) => total + worth(Number(left)) * chance,
        0,
      ),
    );
  return { ...sum(() => 1), stalemate, meanSurvivors: sum((shipsLeft) => shipsLeft), survivors };
}

/**
 * The odds for random teams of every size from 1 to `largest`, in one pass: a battle of N a side is
 * the start of any longer one, and ends when a side first has N kills.
 */
export function exactOdds(rosters: Rosters, largest: number): Odds[] {
  checkMatchup({ rosters, ships: largest });
  if (largest > MAX_ODDS_SHIPS) throw new TooMuchWork(`Exact odds stop at ${MAX_ODDS_SHIPS} ships a side.`);
  const chain = exactChain(rosters, 2 * largest - 1);
  const transitions = mergeTransitions(chain, largest);
  const rebelHolds = chain.states.map(({ side }) => Number(side === "rebel"));
  const survivors = Array.from({ length: largest + 1 }, () => bySide((): Record<number, number> => ({})));
  const firstStalemates = new Float64Array(largest + 1);

  // mass[state * width + k] is the chance of that state with k Rebel kills, after the duels so far.
  const width = largest + 1;
  let mass = new Float64Array(chain.states.length * width);
  let nextMass = new Float64Array(mass.length);
  for (const [kind, state] of chain.fresh.rebel.entries()) mass[state * width] += chain.shares.rebel[kind];

  for (let duels = 0; duels < 2 * largest - 1; duels++) {
    const [first, last] = liveScores(duels, largest);
    const stuck = new Float64Array(width);
    nextMass.fill(0);
    transitions.forEach(({ targets, chances, stalemate }, state) => {
      const from = state * width + first;
      for (let index = 0; index < targets.length; index++) {
        const into = targets[index] * width + first + rebelHolds[targets[index]];
        addScaled(nextMass, into, mass, from, chances[index], last - first + 1);
      }
      addScaled(stuck, first, mass, from, stalemate, last - first + 1);
    });
    [mass, nextMass] = [nextMass, mass];

    const justKilled = [new Float64Array(width), new Float64Array(width)];
    for (const [state, holder] of rebelHolds.entries())
      addScaled(justKilled[holder], 0, mass, state * width, 1, width);
    for (let rebelKills = first; rebelKills <= last + 1; rebelKills++) {
      const imperialKills = duels + 1 - rebelKills;
      const lead = rebelKills - imperialKills;
      const chance = justKilled[Number(lead > 0)][rebelKills];
      if (lead > 0 && chance > 0) survivors[rebelKills].rebel[lead] = chance;
      if (lead < 0 && chance > 0) survivors[imperialKills].imperial[-lead] = chance;
      if (rebelKills <= last)
        firstStalemates[Math.max(rebelKills, duels - rebelKills) + 1] += stuck[rebelKills];
    }
  }

  let stalemate = 0;
  return survivors.slice(1).map((bySize, index) => {
    stalemate += firstStalemates[index + 1];
    return summarise(bySize, stalemate);
  });
}
