import { type Chances, marginOf } from "../chances.ts";
import { ruleOf } from "../rules/index.ts";
import type { Leaders } from "../rules/rule.ts";
import { type BySide, bySide, countOf, oneOf, type Ship, type Side, totalCount } from "../ship.ts";
import { inFileOrder, randomDraw, type TeamDraw, teamDraws } from "../team-draw.ts";
import { hasFixedTeam, type Matchup, teamChoiceOf } from "../teams.ts";
import { type OddsOptions, OddsSearch } from "./estimate.ts";

type Trial = { readonly winChance: Chances; readonly without: Chances };

const NO_WIN = { rebel: 0, imperial: 0, stalemate: 0 };

function withRoster(matchup: Matchup, side: Side, roster: readonly Ship[]): Matchup {
  return { ...matchup, rosters: { ...matchup.rosters, [side]: roster } };
}

/** Tests a ship of a fixed team by moving it to the front, or by adding a copy if the order is fixed. */
function givenTrials(
  matchup: Matchup,
  side: Side,
  search: OddsSearch,
  baseline: Chances,
): (line: number) => Trial {
  const roster = matchup.rosters[side];
  const oddsWith = (team: readonly Ship[]): Chances =>
    totalCount(team) > 0 ? search.compare(withRoster(matchup, side, team)) : NO_WIN;
  return (line) => {
    const recounted = (change: number): Ship[] =>
      roster.with(line, { ...roster[line], count: countOf(roster[line]) + change });
    return ruleOf(matchup).keepsFileOrder
      ? { winChance: oddsWith(recounted(1)), without: baseline }
      : { winChance: oddsWith([oneOf(roster[line]), ...recounted(-1)]), without: oddsWith(recounted(-1)) };
  };
}

/** Tests a ship in a random team. It replaces the first ship drawn, or is added free to a bought team. */
function randomTrials(
  matchup: Matchup,
  side: Side,
  search: OddsSearch,
  baseline: Chances,
): (line: number) => Trial {
  const { keepsFileOrder } = ruleOf(matchup);
  const [draws, size] = [teamDraws(matchup, keepsFileOrder), teamChoiceOf(matchup, side)];
  const others = typeof size === "number" ? randomDraw(matchup.rosters[side], size - 1) : draws[side];
  const oddsWith = (draw: TeamDraw): Chances =>
    search.compare(matchup, { ...draws, [side]: keepsFileOrder ? inFileOrder(draw) : draw });
  const without = size === 1 ? NO_WIN : size === "budget" ? baseline : oddsWith(others);
  return (line) => ({ winChance: oddsWith((random) => [line, ...others(random)]), without });
}

/** Measures each ship's effect on its side's chance, one ship at a time. This works under any rule. */
export function leadersByTrial(
  matchup: Matchup,
  { seed, onProgress }: OddsOptions,
): BySide<Leaders & { margin?: number }> {
  const lineCount = matchup.rosters.rebel.length + matchup.rosters.imperial.length;
  const search = new OddsSearch(lineCount + 1, seed);
  const baseline = search.compare(matchup);
  let done = 0;
  return bySide((side) => {
    const tryLine = (hasFixedTeam(matchup, side) ? givenTrials : randomTrials)(
      matchup,
      side,
      search,
      baseline,
    );
    let margin = marginOf(baseline, side);
    // Only numbers are kept from each trial, since its full odds list the losses of every ship.
    const lines = matchup.rosters[side].flatMap((ship, line) => {
      onProgress?.(done++ / lineCount);
      if (countOf(ship) === 0) return [];
      const { winChance, without } = tryLine(line);
      margin = Math.max(margin, marginOf(winChance, side));
      return { ship, winChance: winChance[side], without: without[side] };
    });
    return { baseline: baseline[side], lines, margin };
  });
}
