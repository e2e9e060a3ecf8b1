import { sum } from "d3-array";
import { FleetError } from "../../fleet-error.ts";
import type { WorkLimit } from "../../progress.ts";
import {
  type BySide,
  bySide,
  countOf,
  enemyOf,
  inService,
  type Ship,
  SIDES,
  type Side,
  totalCount,
} from "../../ship.ts";
import { inOrder, type Matchup, teamSizes } from "../../teams.ts";
import type { Leaders } from "../rule.ts";
import { chainFor, givenSides } from "./exact-odds.ts";
import { shareDone } from "./random-odds.ts";
import { ScoreTable } from "./score-table.ts";
import { TeamEvaluator } from "./team-evaluator.ts";

const withinBounds = (chance: number): number => Math.min(1, Math.max(0, chance));

function ofRandomTeam(roster: readonly Ship[], chanceOf: (ship: Ship) => number, without: number): Leaders {
  const lines = inService(roster).map((ship) => ({ ship, winChance: withinBounds(chanceOf(ship)), without }));
  const baseline = sum(lines, ({ ship, winChance }) => countOf(ship) * winChance) / totalCount(roster);
  return { baseline, lines };
}

/**
 * Works backward from the last duel to the first, which gives the win chance for every possible first ship in
 * one pass.
 */
function randomLeaders(matchup: Matchup, { maxSeconds, onProgress }: WorkLimit): BySide<Leaders> {
  const sizes = teamSizes(matchup);
  const mostDuels = sizes.rebel + sizes.imperial - 1;
  const chain = chainFor(matchup, maxSeconds);
  const table = new ScoreTable(chain, sizes);
  return bySide((side) => {
    const enemy = enemyOf(side);
    let without = 0;
    for (let duels = mostDuels - 1; duels >= 0; duels--) {
      const finalScore = { rebel: sizes.imperial, imperial: duels + 1 - sizes.rebel };
      for (const winner of SIDES.filter((each) => finalScore[each] >= 0)) {
        for (let state = 0; state < chain.states[winner]; state++)
          table.set(winner, state, finalScore[winner], Number(winner === side));
      }
      // Being one ship short is the same as having lost the first duel without harming the enemy.
      for (const kind of duels === 0 ? chain.kinds[enemy] : [])
        without += kind.chance * table.get(enemy, chain.freshState(enemy, kind), Number(enemy === "rebel"));
      table.stepBack(duels);
      onProgress?.((SIDES.indexOf(side) + 1 - shareDone(duels, mostDuels)) / SIDES.length);
    }
    return ofRandomTeam(
      matchup.rosters[side],
      (ship) => table.get(side, chain.freshState(side, ship), 0),
      without,
    );
  });
}

/** For a matchup in which side `given` has a fixed team. Each of its ships is tried at the front in turn. */
function leadersWithTeam(
  matchup: Matchup,
  given: Side,
  { maxSeconds, onProgress }: WorkLimit,
): BySide<Leaders> {
  const { rosters } = matchup;
  const [sizes, drawn] = [teamSizes(matchup), enemyOf(given)];
  const chain = chainFor(matchup, maxSeconds);
  const evaluator = new TeamEvaluator(chain, given, sizes[drawn]);
  const lines = inService(rosters[given]);
  evaluator.checkWork((lines.length + 2) * sizes[given]);
  const valuesOf = (team: readonly Ship[], winner: Side): Float64Array =>
    team.reduceRight((after, ship) => evaluator.stepBack(after, ship), evaluator.ending(winner));
  const [team, opening] = [inOrder(lines), evaluator.opening()];

  let place = 0;
  const moved = lines.map((ship) => {
    onProgress?.(place / team.length);
    const rest = valuesOf(team.toSpliced(place, 1), given);
    place += countOf(ship);
    const winChance = withinBounds(evaluator.join(evaluator.advance(opening, ship), rest));
    return { ship, winChance, without: evaluator.join(opening, rest) };
  });
  const values = valuesOf(team, drawn);
  const oneLost = values.subarray(chain.states[drawn]);
  const without = sizes[drawn] > 1 ? evaluator.join(opening.subarray(0, chain.states[drawn]), oneLost) : 0;
  const random = ofRandomTeam(rosters[drawn], (ship) => values[chain.freshState(drawn, ship)], without);
  return bySide((side) => (side === drawn ? random : { baseline: moved[0].winChance, lines: moved }));
}

export function duelLeaders(matchup: Matchup, limit: WorkLimit): BySide<Leaders> {
  const given = givenSides(matchup);
  if (given.length > 1) throw new FleetError("To rank ships, at least one side must draw its team.");
  return given.length > 0 ? leadersWithTeam(matchup, given[0], limit) : randomLeaders(matchup, limit);
}
