import { addGroup, type Interval, noMoments } from "@flotilla/batch";
import { estimateOf, riskOfEach } from "@flotilla/batch/mean";
import { ranksOf } from "@flotilla/report/text";
import { forfeitScore } from "../bench/tally.ts";
import { pairResult } from "../tournament/pair-result.ts";
import { rateThoseLeft } from "../tournament/rate-those-left.ts";
import { matchKeys, pairsIn, type Student } from "./grade.ts";
import { GAMES_PER_MATCH } from "./grader.ts";
import type { ClassResults, ClassSettings, StudentResult } from "./results.ts";

export interface ClassStanding {
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly name: string;
  /** Mean shots, where a forfeited game counts as every square of the board. */
  readonly score: number;
  readonly interval: Interval | null;
  readonly games: number;
  /** The number of games forfeited. */
  readonly faults: number;
  /** Whether the gap to the next student could be chance. With 95% confidence, every `false` is right. */
  readonly withinNoiseOfNext: boolean;
  /** Present only if there was a round robin. It is null for a bot that can't play a two-sided game. */
  readonly roundRobin?: {
    readonly elo: number;
    readonly interval: Interval;
    readonly wins: number;
    readonly games: number;
  } | null;
}

/** Ranks by mean score. Everyone played the same layouts, so neighbours are compared game by game. */
export function rankScores(
  entries: readonly { name: string; scores: readonly number[]; faults: number }[],
): ClassStanding[] {
  const order = entries
    .map((entry) => ({ ...entry, ...estimateOf(entry.scores) }))
    .sort((a, b) => (a.mean ?? 0) - (b.mean ?? 0) || a.name.localeCompare(b.name, "en"));
  const ranks = ranksOf(order.map(({ mean }) => mean));
  // Any two students could have ended up adjacent, so the Bonferroni correction counts every pair.
  const risk = riskOfEach((order.length * (order.length - 1)) / 2);
  return order.map(({ name, scores, faults, mean, interval }, index) => {
    const gaps = order[index + 1]?.scores.map((score, game) => score - scores[game]);
    const withinNoiseOfNext = gaps !== undefined && !((estimateOf(gaps, risk).interval?.low ?? 0) > 0);
    return {
      rank: ranks[index],
      name,
      score: mean ?? 0,
      interval,
      games: scores.length,
      faults,
      withinNoiseOfNext,
    };
  });
}

function roundRobinOf(
  students: readonly Student[],
  results: ClassResults,
): Map<string, ClassStanding["roundRobin"]> {
  const pairs = [...pairsIn(students, results)];
  const players = new Map([...new Set(pairs.flat())].map((student, index) => [student, index]));
  const totals = [...players].map(() => ({ wins: 0, games: 0 }));
  const played = pairs.map((pair) => {
    const [first, second] = pair.map((student) => players.get(student) as number);
    const lead = noMoments();
    for (const key of matchKeys(...pair, results.settings as ClassSettings)) {
      const wins = results.matches.get(key) ?? [0, 0];
      addGroup(lead, wins[0] - wins[1], wins[0] + wins[1]);
      for (const [side, player] of [first, second].entries()) {
        totals[player].wins += wins[side];
        totals[player].games += GAMES_PER_MATCH;
      }
    }
    return pairResult([first, second], lead);
  });
  const ratings = rateThoseLeft(
    totals.map(() => false),
    played,
  );
  return new Map(
    [...players].map(([{ submission }, index]) => [submission.name, { ...ratings[index], ...totals[index] }]),
  );
}

/** Best first. Every student must have a result. */
export function classStandings(students: readonly Student[], results: ClassResults): ClassStanding[] {
  const { rules, matches } = results.settings as ClassSettings;
  const standings = rankScores(
    students.map(({ key, submission }) => {
      const { games } = results.students.get(key) as StudentResult;
      const scores = games.map((shots) => (typeof shots === "number" ? shots : forfeitScore(rules)));
      return {
        name: submission.name,
        scores,
        faults: games.filter((shots) => typeof shots !== "number").length,
      };
    }),
  );
  if (matches === 0) return standings;
  const roundRobin = roundRobinOf(students, results);
  return standings.map((standing) => ({ ...standing, roundRobin: roundRobin.get(standing.name) ?? null }));
}
