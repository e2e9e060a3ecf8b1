import { habitsIn, LEVELS, levelOf, skillOf } from "@flotilla/ai";
import { type Rules, replay } from "@flotilla/engine";
import { groups, mean, min } from "d3-array";
import { MISTAKE_WORDS, type MistakeKind, studyGame } from "./mistakes.ts";
import { opponentIn, type PlayedGame, rulesName } from "./my-games.ts";

/** Only this many of the latest games are graded, for each set of rules. */
const GAMES_GRADED = 50;
/** The user's aim in this many latest games is compared with the same number of games before them. */
const RECENT = 5;

export interface Result {
  /** The name of the strategy, bot or friend that the user played. */
  readonly opponent: string;
  readonly won: boolean;
  /** How many shots the user fired. Set only if they sank the fleet and the game counts in averages. */
  readonly shots?: number;
}

export interface LevelRecord {
  readonly level: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  /** This and `fewestShots` cover only the games in which the user sank the whole fleet. */
  readonly meanShots: number | null;
  readonly fewestShots: number | null;
}

/** How the user has done under one set of rules. Games with hints count only in `aidedGames`. */
export interface Progress {
  readonly name: string;
  readonly rules: Rules;
  readonly aidedGames: number;
  readonly levels: readonly LevelRecord[];
  /** Oldest first. Aim is judged on what the player knew, so luck plays no part in it. */
  readonly games: readonly { readonly at: number; readonly aim: number; readonly luck: number }[];
  /** The kinds of shot that lowered the user's aim, commonest first. */
  readonly mistakes: readonly { readonly kind: MistakeKind; readonly count: number }[];
  /** `shares` holds, for each cell, the fraction of the expert's remembered games with a ship found there. */
  readonly habits: { readonly games: number; readonly shares: readonly number[] };
}

/** Wins and losses against each level from easy upwards, and then against any other opponent played. */
export function recordByLevel(results: readonly Result[]): LevelRecord[] {
  const opponents = new Set([
    ...LEVELS.filter(({ name }) => name !== "beginner").map(({ strategy }) => strategy),
    ...results.map(({ opponent }) => opponent),
  ]);
  return [...opponents].map((opponent) => {
    const played = results.filter((result) => result.opponent === opponent);
    const wins = played.filter(({ won }) => won).length;
    const shots = played.flatMap((result) => result.shots ?? []);
    return {
      level: levelOf(opponent),
      games: played.length,
      wins,
      losses: played.length - wins,
      meanShots: mean(shots) ?? null,
      fewestShots: min(shots) ?? null,
    };
  });
}

/** The user's result, or `undefined` if the game is unfinished or is not the user's own. */
export function resultOf({ record }: Pick<PlayedGame, "record">): Result | undefined {
  const [game, opponent] = [replay(record), opponentIn(record)];
  if (game.winner === undefined || opponent === undefined) return undefined;
  const won = game.winner === 0;
  return { opponent, won, shots: won && record.resigned === undefined ? game.shotsBy(0).length : undefined };
}

function progressUnder(name: string, all: readonly PlayedGame[], memory: unknown): Progress {
  const { rules } = all[0].record;
  const unaided = all.filter(({ record }) => !record.seats[0].aided);
  const studied = unaided
    .slice(-GAMES_GRADED)
    .map(({ at, record }) => ({ at, ...studyGame(record, ({ lowersAim }) => lowersAim) }));
  const made = studied.flatMap(({ mistakes }) => mistakes);
  return {
    name,
    rules,
    aidedGames: all.length - unaided.length,
    levels: recordByLevel(unaided.flatMap((game) => resultOf(game) ?? [])),
    games: studied
      .filter(({ shots }) => shots.length > 0)
      .map(({ at, shots }) => ({ at, aim: skillOf(shots, 0).accuracy, luck: skillOf(shots, 0).luck })),
    mistakes: (Object.keys(MISTAKE_WORDS) as MistakeKind[])
      .map((kind) => ({ kind, count: made.filter((mistake) => mistake.kind === kind).length }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count),
    habits: habitsIn(memory, rules),
  };
}

/** The progress under each set of rules with a finished game: classic first, then the most played. */
export function progressOf(games: readonly PlayedGame[], memory: unknown): Progress[] {
  const finished = games.filter(resultOf).sort((a, b) => a.at - b.at);
  const weight = ([name, { length }]: [string, PlayedGame[]]): number =>
    name === "classic" ? games.length : length;
  return groups(finished, ({ record }) => rulesName(record.rules))
    .sort((a, b) => weight(b) - weight(a))
    .map(([name, alike]) => progressUnder(name, alike, memory));
}

export function progressWords({ games, mistakes: [commonest], aidedGames }: Progress): string[] {
  const aimOver = (some: Progress["games"]): string =>
    `${Math.round(100 * (mean(some, ({ aim }) => aim) ?? 0))}%`;
  const [recent, earlier] = [games.slice(-RECENT), games.slice(-2 * RECENT, -RECENT)];
  const span = recent.length === 1 ? "game" : `${recent.length} games`;
  return [
    recent.length > 0 &&
      `Your aim was ${aimOver(recent)} over your last ${span}${earlier.length > 0 ? `, and ${aimOver(earlier)} before that` : ""}. Luck plays no part in it: 0% is firing anywhere, and 100% is always the likeliest square.`,
    commonest &&
      `What lowers your aim most often is ${MISTAKE_WORDS[commonest.kind]} (${commonest.count === 1 ? "once" : `${commonest.count} times`}).`,
    aidedGames > 0 &&
      `${aidedGames === 1 ? "One game with hints is" : `${aidedGames} games with hints are`} left out.`,
  ].filter((line) => typeof line === "string");
}

export function habitWords({ habits: { games } }: Progress): string {
  return `Where the expert has found your ships, in percent of the ${games === 1 ? "one game" : `${games} games`} that it remembers`;
}

export function levelTable({ levels }: Pick<Progress, "levels">): { head: string[]; rows: string[][] } {
  const rank = ({ level }: LevelRecord): number => {
    const index = LEVELS.findIndex(({ name }) => name === level);
    return index < 0 ? LEVELS.length : index;
  };
  const played = levels.filter(({ games }) => games > 0).sort((a, b) => rank(a) - rank(b));
  return {
    head: ["Level", "Games", "Won", "Lost", "Share", "Shots a win", "Fewest"],
    rows: played.map(({ level, games, wins, losses, meanShots, fewestShots }) => [
      level,
      ...[games, wins, losses].map(String),
      `${Math.round((100 * wins) / games)}%`,
      meanShots?.toFixed(1) ?? "-",
      `${fewestShots ?? "-"}`,
    ]),
  };
}
