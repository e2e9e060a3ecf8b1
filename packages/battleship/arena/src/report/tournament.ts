import { Z_95 } from "@flotilla/batch";
import { riskOfEach, zQuantile } from "@flotilla/batch/mean";
import { describeRules } from "@flotilla/engine";
import { count, INTERVAL_KEY, percent, ranksOf, type Table } from "@flotilla/report/text";
import type { TournamentResult } from "../tournament/summary.ts";
import {
  type ContestReport,
  FAULT_KEY,
  faultCounts,
  faultLines,
  flagged,
  interruptionLines,
  sequentialLines,
} from "./contest.ts";

type Standing = TournamentResult["standings"][number];

const signed = (value: number): string => (Math.round(value) > 0 ? "+" : "") + String(Math.round(value) || 0);

/** Whether the leader beat the runner-up significantly head to head, or has a significantly higher rating. */
function hasClearLeader({ standings, pairs }: TournamentResult): boolean {
  const [first, second] = standings;
  const met = pairs.find((pair) =>
    [first, second].every(({ name }) => name === pair.first || name === pair.second),
  );
  // The leader was picked as the best of many, so the intervals are widened for that many comparisons
  // (Bonferroni).
  const stretch = zQuantile(riskOfEach(standings.length)) / Z_95;
  const lowest = first.elo - stretch * (first.elo - first.eloInterval.low);
  const highest = second.elo + stretch * (second.eloInterval.high - second.elo);
  return met?.better === first.name || (standings.length > 2 && first.wins > 0 && lowest > highest);
}

function standingsTable(result: TournamentResult): Table {
  const { standings } = result;
  return {
    head: ["Strategy", "Elo", "95% interval", "Games", "Wins", "Share", "Faults"],
    ranks: ranksOf(standings.map(({ elo, withdrawn }) => (withdrawn ? "withdrawn" : elo.toFixed(6)))),
    rows: standings.map(({ name, elo, eloInterval, games, wins, faults, withdrawn }) => [
      flagged(standings, name),
      ...(withdrawn
        ? ["-", "-"]
        : [signed(elo), `${signed(eloInterval.low)} to ${signed(eloInterval.high)}`]),
      count(games),
      count(wins),
      percent(wins / (games || 1), 1),
      count(faults),
    ]),
    best: hasClearLeader(result) ? 0 : undefined,
    key: `Ratings average 0, and a lead of 100 wins about 64% of games. ${INTERVAL_KEY}${standings.some(({ faults }) => faults > 0) ? ` ${FAULT_KEY}` : ""}`,
  };
}

/** A matrix of each player's share of the wins against each other player, with NaN if they didn't meet. */
export function winShares({ pairs }: TournamentResult, players: readonly Standing[]): number[][] {
  const placeOf = new Map(players.map(({ name }, place) => [name, place]));
  const shares = players.map(() => players.map(() => Number.NaN));
  for (const { first, second, games, wins, losses } of pairs) {
    const [a, b] = [placeOf.get(first), placeOf.get(second)];
    if (a !== undefined && b !== undefined) [shares[a][b], shares[b][a]] = [wins / games, losses / games];
  }
  return shares;
}

export function crossTable(result: TournamentResult): Table {
  const names = result.standings.map(({ name }) => flagged(result.standings, name));
  return {
    head: ["Wins against", ...names],
    rows: winShares(result, result.standings).map((shares, row) => [
      names[row],
      ...shares.map((share) => (Number.isNaN(share) ? "-" : percent(share, 1))),
    ]),
  };
}

function conclusionOf(result: TournamentResult): string {
  const [first, second] = result.standings;
  if (first.wins === 0) return "No game was won.";
  if (second.withdrawn) return `Only ${first.name} could play.`;
  const lead = `${first.name} leads, with a rating of ${signed(first.elo)}`;
  return hasClearLeader(result)
    ? `${lead}, clear of ${second.name}.`
    : `${lead}, but its lead over ${second.name} could be just noise.`;
}

export function tournamentReport(result: TournamentResult): ContestReport {
  const { rules, games, matchLength, seed, standings, sequential } = result;
  return {
    settings: {
      Rules: describeRules(rules),
      Games: `${count(games)} in all, in matches of ${count(matchLength)}`,
      Seed: seed,
    },
    conclusion: conclusionOf(result),
    warnings: interruptionLines(result),
    table: standingsTable(result),
    findings: sequentialLines(
      sequential,
      `${percent(sequential?.margin ?? 0, 1)} from an even score`,
      standings,
    ),
    faults: faultLines(standings),
    faultCounts: faultCounts(standings),
  };
}
