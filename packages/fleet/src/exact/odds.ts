import { TooMuchWork } from "../fleet-error.ts";
import { type BySide, bySide, type Rosters } from "../ship.ts";
import { checkMatchup } from "../teams.ts";
import { type Mixture, mixture, ScoreTable } from "./score-table.ts";
import { exactChain, liveScores, mergeTransitions, shareDone, type Transitions } from "./transitions.ts";
import type { Watch } from "./watch.ts";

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

/** For each state, the states that lead to it. To arrive at one that a Rebel holds is a Rebel kill. */
function arrivalsAt(transitions: readonly Transitions[], rebelHolds: readonly number[]): Mixture[] {
  const sources = transitions.map((): number[] => []);
  const weights = transitions.map((): number[] => []);
  transitions.forEach(({ targets, chances }, source) => {
    for (let index = 0; index < targets.length; index++) {
      sources[targets[index]].push(source);
      weights[targets[index]].push(chances[index]);
    }
  });
  return sources.map((states, target) => mixture(states, weights[target], rebelHolds[target]));
}

/**
 * The odds for random teams of every size from 1 to `largest`, in one pass: a battle of N a side is
 * the start of any longer one, and ends when a side first has N kills.
 */
export function exactOdds(rosters: Rosters, largest: number, { onProgress }: Watch = {}): Odds[] {
  checkMatchup({ rosters, ships: largest });
  if (largest > MAX_ODDS_SHIPS) throw new TooMuchWork(`Exact odds stop at ${MAX_ODDS_SHIPS} ships a side.`);
  const chain = exactChain(rosters, 2 * largest - 1);
  const transitions = mergeTransitions(chain, largest);
  const rebelHolds = chain.states.map(({ side }) => Number(side === "rebel"));
  const survivors = Array.from({ length: largest + 1 }, () => bySide((): Record<number, number> => ({})));
  const firstStalemates = new Float64Array(largest + 1);

  const arrivals = arrivalsAt(transitions, rebelHolds);
  const overAll = (weights: readonly number[]): Mixture => mixture([...weights.keys()], weights);
  const stalemates = [overAll(transitions.map(({ stalemate }) => stalemate))];
  const holders = [overAll(rebelHolds.map((holds) => 1 - holds)), overAll(rebelHolds)];

  // The chance of each state with each number of Rebel kills, after the duels so far.
  const table = (rows: number): ScoreTable => new ScoreTable(rows, largest + 1);
  let [mass, spare] = [table(arrivals.length), table(arrivals.length)];
  for (const [kind, state] of chain.fresh.rebel.entries())
    mass.set(state, 0, mass.get(state, 0) + chain.shares.rebel[kind]);

  for (let duels = 0; duels < 2 * largest - 1; duels++) {
    onProgress?.(shareDone(duels, largest));
    const [first, last] = liveScores(duels, largest);
    const stuck = table(1).mix(mass, stalemates, first, last);
    [mass, spare] = [spare.mix(mass, arrivals, first, last), mass];
    const justKilled = table(2).mix(mass, holders, first, last + 1);
    for (let rebelKills = first; rebelKills <= last + 1; rebelKills++) {
      const imperialKills = duels + 1 - rebelKills;
      const lead = rebelKills - imperialKills;
      const chance = justKilled.get(Number(lead > 0), rebelKills);
      if (lead > 0 && chance > 0) survivors[rebelKills].rebel[lead] = chance;
      if (lead < 0 && chance > 0) survivors[imperialKills].imperial[-lead] = chance;
      if (rebelKills <= last)
        firstStalemates[Math.max(rebelKills, duels - rebelKills) + 1] += stuck.get(0, rebelKills);
    }
  }

  let stalemate = 0;
  return survivors.slice(1).map((bySize, index) => {
    stalemate += firstStalemates[index + 1];
    return summarise(bySize, stalemate);
  });
}
