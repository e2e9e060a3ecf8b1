import type { Chain } from "../chain.ts";
import { type BySide, bySide, type Rosters, type Ship, SIDES, type Side } from "../ship.ts";
import { checkMatchup } from "../teams.ts";
import { mixture, ScoreTable } from "./score-table.ts";
import { exactChain, liveScores, mergeTransitions, shareDone, type Transitions } from "./transitions.ts";
import type { Watch } from "./watch.ts";

export interface ShipWorth extends Ship {
  /** Its side's chance to win when it leads an otherwise random team. */
  readonly winChance: number;
  /** That chance less the baseline. */
  readonly gain: number;
}

export interface Ranking {
  /** The side's chance to win with a wholly random team. */
  readonly baseline: number;
  /** Best first. */
  readonly ships: readonly ShipWorth[];
  /** The mean over the ships of each type, best first. */
  readonly types: readonly { type: string; ships: number; winChance: number; gain: number }[];
}

/** Works back from the last duel to the first, and returns `side`'s chance to win from each state at 0-0. */
function winChances(
  chain: Chain,
  transitions: readonly Transitions[],
  side: Side,
  ships: number,
  { onProgress }: Watch,
): number[] {
  const holds = chain.states.map((state) => Number(state.side === side));
  const outcomes = transitions.map(({ targets, chances }, state) => mixture(targets, chances, -holds[state]));
  // The score leaves out the holder's latest kill, so that all of a duel's outcomes lie at the same score.
  const scoreOf = (state: number, kills: number): number => kills + 1 - holds[state];
  let [value, spare] = [new ScoreTable(holds.length, ships + 2), new ScoreTable(holds.length, ships + 2)];
  for (let duels = 2 * ships - 2; duels >= 0; duels--) {
    onProgress?.(1 - shareDone(duels, ships));
    for (const state of holds.keys()) value.set(state, scoreOf(state, ships), 1);
    const [first, last] = liveScores(duels, ships);
    [value, spare] = [spare.mix(value, outcomes, first + 1, last + 1), value];
  }
  return holds.map((_, state) => value.get(state, scoreOf(state, 0)));
}

const meanChance = (ships: readonly { winChance: number }[]): number =>
  ships.reduce((sum, { winChance }) => sum + winChance, 0) / ships.length;

function bestFirst<T extends { winChance: number }>(
  entries: readonly T[],
  baseline: number,
): (T & { gain: number })[] {
  return entries
    .map((entry) => ({ ...entry, gain: entry.winChance - baseline }))
    .sort((a, b) => b.winChance - a.winChance);
}

/** What each ship is worth at the head of a team of this size. */
export function rankShips(rosters: Rosters, ships: number, { onProgress }: Watch = {}): BySide<Ranking> {
  checkMatchup({ rosters, ships });
  const chain = exactChain(rosters, 2 * ships - 1);
  const transitions = mergeTransitions(chain, ships);
  return bySide((side) => {
    const chances = winChances(chain, transitions, side, ships, {
      onProgress: (share) => onProgress?.((SIDES.indexOf(side) + share) / SIDES.length),
    });
    const leaders = rosters[side].map((ship, index) => ({
      ...ship,
      winChance: chances[chain.fresh[side][chain.kinds[side][index]]],
    }));
    const byType = new Map(leaders.map(({ type }) => [type, [] as typeof leaders]));
    for (const leader of leaders) byType.get(leader.type)?.push(leader);
    const types = [...byType].map(([type, alike]) => ({
      type,
      ships: alike.length,
      winChance: meanChance(alike),
    }));
    const baseline = meanChance(leaders);
    return { baseline, ships: bestFirst(leaders, baseline), types: bestFirst(types, baseline) };
  });
}
