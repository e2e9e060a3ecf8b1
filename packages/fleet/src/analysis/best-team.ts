import { Random } from "@flotilla/random";
import type { Chances } from "../chances.ts";
import type { BestTeam, TeamSearchOptions } from "../rules/rule.ts";
import { bySide, enemyOf } from "../ship.ts";
import type { Kind, Places, ShipPool } from "../ship-pool.ts";
import { type Matchup, teamChoiceOf } from "../teams.ts";
import { OddsSearch } from "./estimate.ts";

const MOST_TEAMS_TRIED = 1500;
/** Each trial reads the enemy's whole roster, so there are fewer trials against a very long one. */
const MOST_LINES_READ = 3_000_000;
/** The most starting teams. Each is built around one kind of ship, and the search continues from the best. */
const MOST_STARTS = 100;
/** An improvement smaller than this is only rounding error. */
const NOISE = 1e-12;

interface Scored {
  readonly places: Places;
  readonly odds: Chances;
}

/** Every team that has no room for another ship. */
function* fullTeams(pool: ShipPool, start: readonly Kind[] = []): Generator<Places> {
  const choices = pool.choicesAfter(start);
  if (choices.length === 0) yield start;
  for (const kind of choices) yield* fullTeams(pool, [...start, kind]);
}

/** The team with one random change: two ships swapped, or a few replaced by others that fit. */
function neighbourOf(pool: ShipPool, places: Places, random: Random): Places {
  const team = places.filter((kind) => kind !== undefined);
  const [one, other] = [random.below(team.length), random.below(team.length)];
  if (random.coin()) return team.with(one, team[other]).with(other, team[one]);
  const newcomer = random.pick(pool.kinds);
  let rest = team.toSpliced(one, 1);
  while (rest.length > 0 && !pool.mayAdd(rest, newcomer)) rest = rest.toSpliced(random.below(rest.length), 1);
  const place = Math.min(one, rest.length);
  for (const kind of [newcomer, ...random.shuffled(pool.kinds.slice(0, MOST_STARTS))])
    while (rest.length < pool.size && pool.mayAdd(rest, kind)) rest = rest.toSpliced(place, 0, kind);
  return rest;
}

/** Searches for the best team by computing the odds of each candidate. This works under any rule. */
export function bestTeamByTrial(
  matchup: Matchup,
  { side, pool, seed, exhaustive, onProgress }: TeamSearchOptions,
): BestTeam & Pick<Chances, "sampled"> {
  const enemyLines = matchup.rosters[enemyOf(side)].length;
  const mostTeams = Math.min(MOST_TEAMS_TRIED, Math.ceil(MOST_LINES_READ / enemyLines));
  const teamCount =
    exhaustive && pool.size <= MOST_STARTS ? pool.countTeams(mostTeams) : Number.POSITIVE_INFINITY;
  const trials = Math.min(teamCount, mostTeams);
  const search = new OddsSearch(trials, seed);
  const matchupWith = (places: Places): Matchup => ({
    ...matchup,
    rosters: { ...matchup.rosters, [side]: pool.shipsOf(places) },
    ships: bySide((each) => (each === side ? "in-order" : teamChoiceOf(matchup, each))),
  });
  const indexOf = new Map(pool.kinds.map((kind, index) => [kind, index]));
  const tried = new Set<string>();
  let best: Scored | undefined;
  let wasSampled = false;
  const consider = (places: Places): void => {
    const key = places.flatMap((kind) => (kind ? indexOf.get(kind) : [])).join();
    if (tried.has(key)) return;
    tried.add(key);
    onProgress?.(tried.size / (trials + 1));
    const odds = search.compare(matchupWith(places));
    wasSampled ||= odds.sampled !== undefined;
    if (!best || odds[side] > best.odds[side] + NOISE) best = { places, odds };
  };

  const triesAll = teamCount <= mostTeams;
  if (triesAll) for (const places of fullTeams(pool)) consider(places);
  else {
    const random = new Random(seed, "lineup");
    const strongestFirst = pool.kinds.toSorted(
      (a, b) => b.ship.attack * b.ship.defense - a.ship.attack * a.ship.defense,
    );
    for (const kind of strongestFirst.slice(0, Math.min(MOST_STARTS, trials)))
      consider(pool.fill([kind, ...strongestFirst]));
    // The steps are limited too, or the loop would never end once a small team has no untried neighbours.
    for (let step = 0; tried.size < trials && step < 10 * trials; step++) {
      let { places } = best as Scored;
      // Now and then several changes are made at once, to escape a team that no single change improves.
      do places = neighbourOf(pool, places, random);
      while (random.below(3) === 0);
      consider(places);
    }
  }
  const { places, odds } = best as Scored;
  const { [side]: winChance, sampled } = search.confirm(matchupWith(places), odds);
  return {
    team: pool.shipsOf(places),
    winChance,
    proved: triesAll && !wasSampled,
    ...(sampled && { sampled }),
  };
}
