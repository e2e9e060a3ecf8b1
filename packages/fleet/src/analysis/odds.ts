import { FleetError } from "../fleet-error.ts";
import { noSurvivors, type Odds, summarise } from "../odds.ts";
import type { ProgressOptions } from "../progress.ts";
import { MarkovChain } from "../rules/duel/chain.ts";
import { orderedOdds } from "../rules/duel/ordered-odds.ts";
import { RandomOdds } from "../rules/duel/random-odds.ts";
import { TeamEvaluator } from "../rules/duel/team-evaluator.ts";
import { bySide, enemyOf, type Rosters, SIDES, type Side } from "../ship.ts";
import { checkMatchup, drawOf, inOrder, isGiven, type Matchup, teamSizes } from "../teams.ts";

/** Against a given team each size takes a pass of its own. */
const MAX_SIZES_AGAINST_A_TEAM = 100;

function givenTeamOdds(matchup: Matchup, side: Side, { onProgress }: ProgressOptions): Odds {
  const { rosters } = matchup;
  const sizes = teamSizes(matchup);
  const evaluator = new TeamEvaluator(
    new MarkovChain(rosters, sizes.rebel + sizes.imperial - 1),
    side,
    sizes[enemyOf(side)],
  );
  evaluator.checkWork(sizes[side]);
  const survivors = noSurvivors();
  let front = evaluator.opening();
  for (const [place, ship] of inOrder(rosters[side]).entries()) {
    onProgress?.(place / sizes[side]);
    front = evaluator.advance(front, ship);
    const victory = front[front.length - 1];
    if (victory > 0) survivors[side][sizes[side] - place] = victory;
    front[front.length - 1] = 0;
  }
  for (const [losses, chance] of evaluator.byLosses(front).entries())
    if (chance > 0) survivors[enemyOf(side)][sizes[enemyOf(side)] - losses] = chance;
  return summarise(survivors, evaluator.stalemate);
}

/** The exact odds of any matchup. */
export function battleOdds(matchup: Matchup, watch: ProgressOptions = {}): Odds {
  checkMatchup(matchup);
  const given = SIDES.filter((side) => isGiven(matchup, side));
  if (given.length === SIDES.length) return orderedOdds(matchup.rosters);
  if (given.length === 1) return givenTeamOdds(matchup, given[0], watch);
  return new RandomOdds(matchup.rosters, teamSizes(matchup), watch).at(teamSizes(matchup));
}

/** The odds of several matchups of the same rosters, which differ only in how many ships are drawn. */
export function oddsOfEach(
  rosters: Rosters,
  draws: readonly Matchup["ships"][],
  { onProgress }: ProgressOptions = {},
): Odds[] {
  const matchups = draws.map((ships) => ({ rosters, ships }));
  if (matchups.length === 1) return [battleOdds(matchups[0], { onProgress })];
  if (SIDES.some((side) => isGiven(matchups[0], side))) {
    if (matchups.length > MAX_SIZES_AGAINST_A_TEAM)
      throw new FleetError(`Against a given team, a range has at most ${MAX_SIZES_AGAINST_A_TEAM} sizes.`);
    // The largest goes first, so that a refusal comes at once.
    const oddsAt = (matchup: Matchup, index: number): Odds =>
      battleOdds(matchup, { onProgress: (share) => onProgress?.((index + share) / matchups.length) });
    return matchups.toReversed().map(oddsAt).reverse();
  }
  const sizes = draws.map((ships) => bySide((side) => drawOf({ ships }, side) as number));
  const largest = bySide((side) => sizes.reduce((most, size) => Math.max(most, size[side]), 0));
  checkMatchup({ rosters, ships: largest });
  const odds = new RandomOdds(rosters, largest, { onProgress });
  return sizes.map((size) => odds.at(size));
}

/** The odds for random teams of every size from 1 to `largest`. */
export function exactOdds(rosters: Rosters, largest: number, watch: ProgressOptions = {}): Odds[] {
  checkMatchup({ rosters, ships: largest });
  return oddsOfEach(
    rosters,
    Array.from({ length: largest }, (_, index) => index + 1),
    watch,
  );
}
