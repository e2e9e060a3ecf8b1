import type { ProgressOptions, WorkLimit } from "../../progress.ts";
import { type BySide, bySide, countOf, inService, type Ship, SIDES, totalCount } from "../../ship.ts";
import {
  addEnding,
  addLosses,
  addTally,
  addWins,
  battlesEnding,
  emptyTally,
  type Tally,
} from "../../tally.ts";
import { linesInOrder } from "../../team-draw.ts";
import { hasFixedTeam, type Matchup, teamChoiceOf, teamSizes } from "../../teams.ts";
import { BattleChain } from "./battle-chain.ts";
import { endingWith, type Profile, profileOf } from "./profile.ts";
import { Work } from "./work.ts";

/** Setting up a chain costs about this many steps, however small it is. */
const STEPS_PER_CHAIN = 50_000;

interface PossibleTeam {
  /** Each ship's line in the roster. */
  readonly lines: readonly number[];
  readonly chance: number;
}

/** How many teams of `size` can be drawn from `lines` roster lines. Their order is fixed by the file. */
function countTeams(lines: number, size: number): number {
  let teams = 1;
  for (let line = 1; line < lines; line++) teams *= (size + line) / line;
  return teams;
}

/** Every team that drawing `size` ships can give, with its multinomial probability. */
function randomTeams(roster: readonly Ship[], size: number): PossibleTeam[] {
  const total = totalCount(roster);
  let teams = [{ lines: [] as number[], chance: 1, lastRun: 0 }];
  for (let drawn = 1; drawn <= size; drawn++) {
    teams = teams.flatMap(({ lines, chance, lastRun }) =>
      roster.flatMap((ship, line) => {
        if (line < (lines.at(-1) ?? 0) || countOf(ship) === 0) return [];
        const run = line === lines.at(-1) ? lastRun + 1 : 1;
        return {
          lines: [...lines, line],
          chance: (chance * (countOf(ship) / total) * drawn) / run,
          lastRun: run,
        };
      }),
    );
  }
  return teams;
}

/** The chances for one pair of teams. */
function fightExactly(
  teams: BySide<readonly Profile[]>,
  lines: BySide<readonly number[]>,
  rounds: number | undefined,
  { work, onProgress }: ProgressOptions & { readonly work: Work },
): Tally {
  work.spend(STEPS_PER_CHAIN);
  const tally = emptyTally(1);
  /** For each side, the chance that it ends with each number of ships lost. */
  const lost = bySide((side) => new Float64Array(teams[side].length + 1));
  const chain = new BattleChain(teams, work, (rebelsLost, imperialsLost, chance) => {
    const [rebels, imperials] = [teams.rebel.length - rebelsLost, teams.imperial.length - imperialsLost];
    const unfinished = rounds === undefined ? "stalemate" : "undecided";
    addEnding(
      tally,
      rebels > 0 && imperials > 0 ? unfinished : endingWith(rebels, imperials),
      rebels + imperials,
      chance,
    );
    lost.rebel[rebelsLost] += chance;
    lost.imperial[imperialsLost] += chance;
  });
  if (rounds === undefined) chain.runToTheEnd(onProgress);
  else chain.runFor(rounds, onProgress);
  tally.rounds = chain.rounds;
  for (const side of SIDES) {
    let chanceDestroyed = 0;
    for (let ship = lines[side].length - 1; ship >= 0; ship--) {
      chanceDestroyed += lost[side][ship + 1];
      addLosses(tally, side, lines[side][ship], chanceDestroyed);
    }
    // If tiny chances were dropped, a side with no wins may still be able to win. `Number.MIN_VALUE` keeps
    // its win from being reported as impossible.
    const canWin = chain.hasDropped && teams[side].some(({ accuracy }) => accuracy > 0);
    if (canWin && battlesEnding(tally, side) === 0) addWins(tally, side, 1, Number.MIN_VALUE);
  }
  return tally;
}

/** The exact odds. For random teams, that is the sum over every pair of teams that can be drawn. */
export function volleyOdds(matchup: Matchup, { maxSeconds, onProgress }: WorkLimit): Tally {
  const { rosters, rounds } = matchup;
  const [work, sizes] = [new Work(maxSeconds), teamSizes(matchup)];
  const teamCounts = bySide((side) => {
    const [draw, lines] = [teamChoiceOf(matchup, side), inService(rosters[side]).length];
    if (draw === "in-order" || lines === 1) return 1;
    return draw === "budget" ? Number.POSITIVE_INFINITY : countTeams(lines, draw);
  });
  const pairs = teamCounts.rebel * teamCounts.imperial;
  work.check(pairs * (STEPS_PER_CHAIN + sizes.rebel ** 2 + sizes.imperial ** 2));

  const profiles = bySide((side) => rosters[side].map(profileOf));
  const possible = bySide((side) =>
    hasFixedTeam(matchup, side)
      ? [{ lines: linesInOrder(rosters[side]), chance: 1 }]
      : randomTeams(rosters[side], sizes[side]),
  );
  const total = emptyTally();
  let done = 0;
  for (const rebel of possible.rebel) {
    for (const imperial of possible.imperial) {
      const lines = { rebel: rebel.lines, imperial: imperial.lines };
      const teams = bySide((side) => lines[side].map((line) => profiles[side][line]));
      const progress = (share: number): void => onProgress?.((done + share) / pairs);
      addTally(
        total,
        fightExactly(teams, lines, rounds, { work, onProgress: progress }),
        rebel.chance * imperial.chance,
      );
      // The pairs all cost about the same, so the first shows whether there is time for the rest.
      if (++done === 1) work.checkRepeats(pairs - 1);
    }
  }
  return { ...total, runs: 1 };
}
