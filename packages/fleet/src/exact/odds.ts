import { FleetError } from "../fleet-error.ts";
import { bySide, enemyOf, type Rosters, SIDES, type Side } from "../ship.ts";
import { checkMatchup, drawOf, inOrder, isGiven, type Matchup, teamSizes } from "../teams.ts";
import { Chain } from "./chain.ts";
import { Gauntlet } from "./gauntlet.ts";
import { orderedOdds } from "./ordered-odds.ts";
import { noSurvivors, type Odds, summarise } from "./outcome.ts";
import { RandomOdds } from "./random-odds.ts";
import type { Watch } from "./watch.ts";

/** Against a given team each size takes a pass of its own. */
const MAX_SIZES_AGAINST_A_TEAM = 100;

function givenTeamOdds(matchup: Matchup, side: Side, { onProgress }: Watch): Odds {
  const { rosters } = matchup;
  const sizes = teamSizes(matchup);
  const gauntlet = new Gauntlet(
    new Chain(rosters, sizes.rebel + sizes.imperial - 1),
    side,
    sizes[enemyOf(side)],
  );
  gauntlet.checkWork(sizes[side]);
  const survivors = noSurvivors();
  let front = gauntlet.opening();
  for (const [place, ship] of inOrder(rosters[side]).entries()) {
    onProgress?.(place / sizes[side]);
    front = gauntlet.advance(front, ship);
    const victory = front[front.length - 1];
    if (victory > 0) survivors[side][sizes[side] - place] = victory;
    front[front.length - 1] = 0;
  }
  for (const [losses, chance] of gauntlet.byLosses(front).entries())
    if (chance > 0) survivors[enemyOf(side)][sizes[enemyOf(side)] - losses] = chance;
  return summarise(survivors, gauntlet.stalemate);
}

/** The exact odds of any matchup. */
export function battleOdds(matchup: Matchup, watch: Watch = {}): Odds {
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
  { onProgress }: Watch = {},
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
export function exactOdds(rosters: Rosters, largest: number, watch: Watch = {}): Odds[] {
  checkMatchup({ rosters, ships: largest });
  return oddsOfEach(
    rosters,
    Array.from({ length: largest }, (_, index) => index + 1),
    watch,
  );
}
