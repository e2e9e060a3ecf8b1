import { rollup } from "d3-array";
import { MAX_SECONDS } from "../progress.ts";
import { ruleOf } from "../rules/index.ts";
import { countOf, inService, type Ship, SIDES, type Side, totalCount } from "../ship.ts";
import { type Stat, statsIn } from "../stats.ts";
import { hasFixedTeam, type Matchup, teamChoiceOf } from "../teams.ts";
import { type Parameter, parameterOf, shipsAffectedBy } from "./change.ts";
import { ifQuickEnough } from "./estimate.ts";

const TYPES_PER_SIDE = 4;
/**
 * `balance` tries changing this many of each side's most important ships, one ship at a time. Under a rule
 * that keeps the file's order, it tries every ship if the roster has at most `SHORT_ROSTER` lines.
 */
const SHIPS_PER_SIDE = 2;
const SHORT_ROSTER = 6;

/** Sorts a side's ships by importance: their exact effect on the odds or, if too slow, attack * defense. */
function byImportance(matchup: Matchup): (side: Side) => readonly Ship[] {
  const leaders = SIDES.every((side) => hasFixedTeam(matchup, side))
    ? undefined
    : ifQuickEnough(() => ruleOf(matchup).exactLeaders?.(matchup, { maxSeconds: MAX_SECONDS / 4 }));
  return (side) => {
    const weighed = leaders
      ? leaders[side].lines.map(({ ship, winChance }) => ({
          ship,
          weight: Math.abs(winChance - leaders[side].baseline),
        }))
      : inService(matchup.rosters[side]).map((ship) => ({ ship, weight: ship.attack * ship.defense }));
    return weighed
      .sort((a, b) => countOf(b.ship) * b.weight - countOf(a.ship) * a.weight)
      .map(({ ship }) => ship);
  };
}

/** Attack and defense, and under the volley rule whatever else a designer would usually adjust. */
function usualStats(matchup: Matchup, side: Side): Stat[] {
  const rule = ruleOf(matchup);
  const written = statsIn([...matchup.rosters.rebel, ...matchup.rosters.imperial]);
  const inUse = (["accuracy", "shots", "armor"] as const).filter(
    (stat) => rule.stats.includes(stat) && written.includes(stat),
  );
  const draw = teamChoiceOf(matchup, side);
  return [
    "attack",
    "defense",
    ...inUse,
    ...(draw === "in-order" && rule.keepsFileOrder ? (["count"] as const) : []),
    ...(draw === "budget" ? (["cost"] as const) : []),
  ];
}

/** What `balance` varies by default: the stats of whole sides, their commonest types and their key ships. */
export function usualParameters(matchup: Matchup): Parameter[] {
  const shipsOf = byImportance(matchup);
  return SIDES.flatMap((side) => {
    const ships = shipsOf(side);
    const types = [...rollup(ships, totalCount, ({ type }) => type)]
      .sort((a, b) => b[1] - a[1])
      .slice(0, TYPES_PER_SIDE)
      .map(([type]) => type);
    const triesAll = ruleOf(matchup).keepsFileOrder && ships.length <= SHORT_ROSTER;
    const names = ships.slice(0, triesAll ? undefined : SHIPS_PER_SIDE).map(({ name }) => name);
    // Skip a type that covers only one ship, or every ship, as it duplicates that ship or the whole side.
    const groups = new Map<string, string | undefined>();
    for (const ship of [undefined, ...names, ...types.filter(Boolean)]) {
      const members = inService(
        shipsAffectedBy(matchup.rosters, parameterOf(side, "attack", ship, matchup.names)),
      );
      const key = `${totalCount(members)} ${members[0]?.name}`;
      if (!groups.has(key)) groups.set(key, ship);
    }
    return [...groups.values()].flatMap((ship) =>
      usualStats(matchup, side).map((stat) => parameterOf(side, stat, ship, matchup.names)),
    );
  });
}
