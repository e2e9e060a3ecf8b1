import type { Random } from "@flotilla/random";
import { Tqueue } from "@flotilla/tqueue";
import { cumsum } from "d3-array";
import { type BySide, bySide, countOf, oneOf, type Rosters, type Ship, totalCount } from "./ship.ts";
import { countUpTo } from "./sorted.ts";
import { type Matchup, type Teams, teamChoiceOf, withRoundingRoom } from "./teams.ts";

/** Draws one side's team. Returns the roster index of each ship, in fighting order. */
export type TeamDraw = (random: Random) => readonly number[];

function runningTotals(roster: readonly Ship[]): number[] {
  return [...cumsum(roster, countOf)];
}

/** Each ship is drawn with replacement, in proportion to the lines' counts. */
export function randomDraw(roster: readonly Ship[], size: number): TeamDraw {
  const [ends, total] = [runningTotals(roster), totalCount(roster)];
  return (random) => {
    const lines: number[] = [];
    while (lines.length < size) lines.push(countUpTo(ends, random.below(total)));
    return lines;
  };
}

/** Like `randomDraw`, but draws only from the ships that are still affordable, and stops when none is. */
function budgetDraw(roster: readonly Ship[], budget: number): TeamDraw {
  const costOf = (line: number): number => roster[line].cost ?? 0;
  const cheapestFirst = [...roster.keys()]
    .filter((line) => countOf(roster[line]) > 0)
    .sort((a, b) => costOf(a) - costOf(b));
  const costs = cheapestFirst.map(costOf);
  const ends = runningTotals(cheapestFirst.map((line) => roster[line]));
  return (random) => {
    const lines: number[] = [];
    for (let left = withRoundingRoom(budget); left >= costs[0]; ) {
      const choice = countUpTo(ends, random.below(ends[countUpTo(costs, left) - 1]));
      lines.push(cheapestFirst[choice]);
      left -= costs[choice];
    }
    return lines;
  };
}

export function linesInOrder(roster: readonly Ship[]): number[] {
  return roster.flatMap((ship, line) => new Array<number>(countOf(ship)).fill(line));
}

export function inFileOrder(draw: TeamDraw): TeamDraw {
  return (random) => draw(random).toSorted((a, b) => a - b);
}

/** Each side's `TeamDraw`. With `keepsFileOrder`, a random team is sorted into its roster's order. */
export function teamDraws(matchup: Matchup, keepsFileOrder: boolean): BySide<TeamDraw> {
  return bySide((side) => {
    const [roster, draw] = [matchup.rosters[side], teamChoiceOf(matchup, side)];
    if (draw === "in-order") {
      const lines = linesInOrder(roster);
      return () => lines;
    }
    const random = draw === "budget" ? budgetDraw(roster, matchup.budget ?? 0) : randomDraw(roster, draw);
    return keepsFileOrder ? inFileOrder(random) : random;
  });
}

/** Returns a function that turns each side's roster indexes into a queue of ships. */
export function queueMaker(rosters: Rosters): (lines: BySide<readonly number[]>) => Teams {
  const ships = bySide((side) => rosters[side].map(oneOf));
  return (lines) => bySide((side) => new Tqueue(lines[side].map((line) => ships[side][line])));
}
