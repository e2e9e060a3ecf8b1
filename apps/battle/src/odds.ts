import { oddsOfEach, rankShips } from "@flotilla/fleet";
import { oddsReport, rankReport } from "@flotilla/fleet/report";
import { exactly } from "./exactly.ts";
import { deliver, type ResultOptions } from "./results.ts";
import type { LoadedRosters } from "./rosters.ts";
import { DEFAULT_SHIPS, drawsOf, parseSizes, type TeamOptions } from "./teams.ts";

type OddsOptions = ResultOptions &
  Omit<TeamOptions, "ships"> & { readonly ships?: ReturnType<typeof parseSizes> };

export async function runOdds(loaded: LoadedRosters, options: OddsOptions): Promise<void> {
  const { rosters } = loaded;
  const sizes = options.inOrder ? [undefined] : (options.ships ?? parseSizes(`1..${DEFAULT_SHIPS}`));
  const draws = sizes.map((ships) => drawsOf({ ...options, ships }));
  const results = exactly((watch) => oddsOfEach(rosters, draws, watch)).map((odds, index) => ({
    ships: draws[index],
    ...odds,
  }));
  await deliver(loaded, { json: { results }, report: oddsReport(rosters, results) }, options);
}

export async function runRank(loaded: LoadedRosters, options: ResultOptions & TeamOptions): Promise<void> {
  const { rosters } = loaded;
  const ships = drawsOf(options);
  const rankings = exactly((watch) => rankShips(rosters, ships, watch));
  await deliver(
    loaded,
    { json: { ships, ...rankings }, report: rankReport({ rosters, ships }, rankings) },
    options,
  );
}
