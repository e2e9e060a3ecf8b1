import { seedOrFresh, UsageError, withProgress, writeResult } from "@flotilla/command";
import { enemyOf, findLineup, makeRoster } from "@flotilla/fleet";
import { lineupReport } from "@flotilla/fleet/report";
import { deliver, type ResultOptions } from "./results.ts";
import { hasBom, type LoadedRosters, withSheets } from "./rosters.ts";
import { drawsOf, sideFrom, type TeamOptions } from "./teams.ts";

interface LineupOptions extends TeamOptions, ResultOptions {
  readonly side: string;
  readonly repeats?: boolean;
}

export async function runLineup(loaded: LoadedRosters, options: LineupOptions): Promise<void> {
  const { repeats = false, team } = options;
  // In `lineup`, the budget limits only the team being picked. The enemy doesn't buy its team.
  const { budget, ...setup } = loaded.setup;
  const side = sideFrom("--side", options.side, setup);
  const enemy = enemyOf(side);
  if (team !== undefined && sideFrom("--team", team, setup) === side) {
    throw new UsageError(
      `lineup picks the ${options.side} team, so --team can name only its enemy. Add --side ${setup.names?.[enemy] ?? enemy} to pick against it.`,
    );
  }
  // A team given by --against replaces the enemy's roster, so --set changes it too.
  const against =
    loaded.others[0] && withSheets(loaded, { [enemy]: loaded.others[0] }, options.set).rosters[enemy];
  const [ships, seed] = [drawsOf(options, setup), seedOrFresh(options.seed)];
  const query = { ...setup, side, ships, repeats, budget, against, seed };
  const lineup = withProgress((onProgress) => findLineup({ ...query, onProgress }));
  const json = { seed, side, ships, repeats, budget, ...lineup };
  await deliver(loaded, { json, report: lineupReport(query, lineup), chosen: { "--seed": seed } }, options);
  if (options.out) writeResult(options.out, makeRoster(lineup.team, { bom: options.bom || hasBom(loaded) }));
}
