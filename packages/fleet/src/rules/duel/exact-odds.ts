import { max } from "d3-array";
import { TooMuchWork } from "../../fleet-error.ts";
import type { WorkLimit } from "../../progress.ts";
import { type BySide, bySide, enemyOf, type Rosters, SIDES, type Side } from "../../ship.ts";
import { addWins, emptyTally, type Tally } from "../../tally.ts";
import { hasFixedTeam, inOrder, type Matchup, teamChoiceOf, teamSizes } from "../../teams.ts";
import { MarkovChain } from "./chain.ts";
import { givenTeamsOdds } from "./ordered-odds.ts";
import { RandomOdds } from "./random-odds.ts";
import { TeamEvaluator } from "./team-evaluator.ts";

/**
 * The sides whose team is listed ship by ship, and not drawn at random. A team that is bought on a budget has
 * no exact odds, so this then throws `TooMuchWork`, which makes the caller sample instead.
 */
export function givenSides(matchup: Matchup): Side[] {
  if (SIDES.some((side) => teamChoiceOf(matchup, side) === "budget"))
    throw new TooMuchWork("Teams that are bought at random have no exact odds.");
  return SIDES.filter((side) => hasFixedTeam(matchup, side));
}

export function chainFor(matchup: Matchup, maxSeconds?: number): MarkovChain {
  const { rebel, imperial } = teamSizes(matchup);
  return new MarkovChain(matchup.rosters, rebel + imperial - 1, maxSeconds);
}

/** The odds when `side` has a fixed team, and its enemy has a random one. */
function givenTeamOdds(matchup: Matchup, side: Side, { maxSeconds, onProgress }: WorkLimit): Tally {
  const [sizes, enemy] = [teamSizes(matchup), enemyOf(side)];
  const evaluator = new TeamEvaluator(chainFor(matchup, maxSeconds), side, sizes[enemy]);
  evaluator.checkWork(sizes[side]);
  const tally = emptyTally(1);
  let states = evaluator.opening();
  for (const [place, ship] of inOrder(matchup.rosters[side]).entries()) {
    onProgress?.(place / sizes[side]);
    states = evaluator.advance(states, ship);
    addWins(tally, side, sizes[side] - place, states[states.length - 1]);
    states[states.length - 1] = 0;
  }
  for (const [losses, chance] of evaluator.byLosses(states).entries())
    addWins(tally, enemy, sizes[enemy] - losses, chance);
  return { ...tally, stalemates: evaluator.stalemate };
}

export function duelOddsBySize(
  rosters: Rosters,
  sizes: readonly BySide<number>[],
  limit: WorkLimit,
): Tally[] {
  const largest = bySide((side) => max(sizes, (size) => size[side]) ?? 0);
  const odds = new RandomOdds(rosters, largest, limit);
  return sizes.map((size) => odds.at(size));
}

export function duelOdds(matchup: Matchup, limit: WorkLimit): Tally {
  const given = givenSides(matchup);
  if (given.length === SIDES.length) return givenTeamsOdds(matchup.rosters, limit);
  if (given.length === 1) return givenTeamOdds(matchup, given[0], limit);
  return duelOddsBySize(matchup.rosters, [teamSizes(matchup)], limit)[0];
}
