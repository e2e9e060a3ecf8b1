import { withProgress } from "@flotilla/command";
import { oddsOfEach, rankShips } from "@flotilla/fleet";
import { oddsReport, rankReport } from "@flotilla/fleet/report";
import { deliver, type ResultOptions } from "./results.ts";
import type { LoadedRosters } from "./rosters.ts";
import { DEFAULT_SHIPS, drawsOf, matchupOf, needsNoSize, parseSizes, type TeamOptions } from "./teams.ts";

type OddsOptions = ResultOptions &
  Omit<TeamOptions, "ships"> & { readonly ships?: ReturnType<typeof parseSizes> };

export async function runOdds(loaded: LoadedRosters, options: OddsOptions): Promise<void> {
  const { setup } = loaded;
  const unsized = { ...options, ships: undefined };
  const sizes =
    options.ships ?? (needsNoSize(unsized, setup) ? [undefined] : parseSizes(`1..${DEFAULT_SHIPS}`));
  const draws = sizes.map((ships) => drawsOf({ ...options, ships }, setup));
  const odds = withProgress((onProgress) => oddsOfEach(setup, draws, { seed: options.seed, onProgress }));
  const results = odds.map((each, index) => ({ ships: draws[index], ...each }));
  await deliver(loaded, { json: { results }, report: oddsReport(setup, results) }, options);
}

export async function runRank(loaded: LoadedRosters, options: ResultOptions & TeamOptions): Promise<void> {
  const matchup = matchupOf(loaded.setup, options);
  const { rosters, ships, ...settings } = matchup;
  const rankings = withProgress((onProgress) =>
    rankShips(rosters, ships, { ...settings, seed: options.seed, onProgress }),
  );
  await deliver(loaded, { json: { ships, ...rankings }, report: rankReport(matchup, rankings) }, options);
}
