import { proportionInterval } from "@flotilla/batch";
import { sum } from "d3-array";
import { eloOfShare, type Rating, rate } from "./elo.ts";
import type { PairResult } from "./pair-result.ts";

/** The rating of a player who lost every game to opponents rated 0. One imaginary draw keeps it finite. */
function ratingWithoutWins(games: number): Rating {
  const eloAgainstZero = (share: number): number => 2 * eloOfShare(share);
  const { high } = proportionInterval(0, games);
  return {
    elo: eloAgainstZero(0.5 / (games + 1)),
    interval: { low: eloAgainstZero(0), high: eloAgainstZero(high) },
  };
}

/** Ratings from the games among the players that weren't withdrawn, as if the others had never entered. */
export function rateThoseLeft(isWithdrawn: readonly boolean[], results: readonly PairResult[]): Rating[] {
  const real = results.filter(({ pairing }) => pairing.every((player) => !isWithdrawn[player]));
  const rated = [...new Set(real.flatMap(({ pairing }) => pairing))].sort((a, b) => a - b);
  const placeOf = new Map(rated.map((player, place) => [player, place]));
  const renumbered = real.map((result): PairResult => {
    const [a, b] = result.pairing.map((player) => placeOf.get(player) as number);
    return { ...result, pairing: [a, b] };
  });
  const ratings = rated.length > 0 ? rate(rated.length, renumbered) : [];
  // If all of a player's opponents were withdrawn, its rating is unknown.
  const unknown = { elo: 0, interval: { low: 2 * eloOfShare(0), high: 2 * eloOfShare(1) } };
  return isWithdrawn.map((isOut, player) => {
    if (!isOut) return ratings[placeOf.get(player) ?? -1] ?? unknown;
    const own = results.filter(({ pairing }) => pairing.includes(player));
    return ratingWithoutWins(sum(own, ({ games }) => games));
  });
}
