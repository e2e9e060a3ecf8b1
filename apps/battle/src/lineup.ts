import { seedOrFresh, UsageError, withProgress, writeResult } from "@flotilla/command";
import { enemyOf, findLineup, makeRoster, type Ship, type Side } from "@flotilla/fleet";
import { lineupReport } from "@flotilla/fleet/report";
import { deliver, type ResultOptions } from "./results.ts";
import { hasBom, type LoadedRosters, rostersOf } from "./rosters.ts";
import { drawsOf, type TeamOptions } from "./teams.ts";

interface LineupOptions extends TeamOptions, ResultOptions {
  readonly side: Side;
  readonly repeats?: boolean;
  readonly budget?: number;
  readonly against?: string;
  readonly out?: string;
  readonly seed?: string;
}

/** The team stands in for the enemy's roster, so `--set` changes it too. */
function enemyTeam(
  { sheets, others: [against] }: LoadedRosters,
  { side, set }: LineupOptions,
): readonly Ship[] | undefined {
  return against && rostersOf({ ...sheets, [enemyOf(side)]: against }, set)[enemyOf(side)];
}

export async function runLineup(loaded: LoadedRosters, options: LineupOptions): Promise<void> {
  const { side, repeats = false, budget } = options;
  if (options.team === side)
    throw new UsageError(
      `lineup picks the ${side} team, so --team can name only its enemy. Add --side ${enemyOf(side)} to pick against it.`,
    );
  const [against, ships, seed] = [enemyTeam(loaded, options), drawsOf(options), seedOrFresh(options.seed)];
  const query = { rosters: loaded.rosters, side, ships, repeats, budget, against, seed };
  const lineup = withProgress((onProgress) => findLineup({ ...query, onProgress }));
  const json = { seed, side, ships, repeats, budget, ...lineup };
  await deliver(loaded, { json, report: lineupReport(query, lineup), chosen: { "--seed": seed } }, options);
  if (options.out) writeResult(options.out, makeRoster(lineup.team, { bom: options.bom || hasBom(loaded) }));
}
