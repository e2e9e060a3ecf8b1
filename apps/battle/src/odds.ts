import { bar, countOption, Failure, formatTable, percent, type Table, withProgress } from "@flotilla/command";
import { exactOdds, MAX_TEAM_SIZE, type Odds, orderedOdds, TooMuchWork } from "@flotilla/fleet";
import { InvalidArgumentError } from "commander";
import { fleetReport } from "./report.ts";
import { deliver, type ResultOptions } from "./results.ts";
import type { LoadedRosters } from "./rosters.ts";
import { describeTeams, survivorTable, WINNERS } from "./wording.ts";

interface Sizes {
  readonly from: number;
  readonly to: number;
}

interface OddsOptions extends ResultOptions {
  readonly ships: Sizes;
  readonly inOrder?: boolean;
}

type SizedOdds = Odds & { readonly ships: number | "in-order" };

export function parseSizes(text: string): Sizes {
  const [from, to = from, ...rest] = text.split(/\.\.|(?<=\d)-/).map(countOption(1, MAX_TEAM_SIZE));
  if (from > to || rest.length > 0)
    throw new InvalidArgumentError("A range goes from small to large, as in 1..20.");
  return { from, to };
}

/** Runs an exact calculation, and points to sampling if it is refused. */
export function exactly<T>(calculate: (onProgress: (share: number) => void) => T): T {
  try {
    return withProgress(calculate);
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    throw new Failure(`${error.message} To sample instead, run battle itself with --runs 1000000.`);
  }
}

function oddsTable(results: readonly SizedOdds[]): Table {
  return {
    head: ["Ships", "Rebel", "Imperial", "Stalemate", "Mean ships left", "Rebel chance"],
    key: "Mean ships left are the Rebels', and then the Empire's. A loss or a stalemate counts as 0.",
    rows: results.map((odds) => [
      String(odds.ships),
      ...WINNERS.map((winner) => percent(odds[winner], 4)),
      `${odds.meanSurvivors.rebel.toFixed(2)} / ${odds.meanSurvivors.imperial.toFixed(2)}`,
      bar(odds.rebel, 12),
    ]),
  };
}

function conclusionOf(results: readonly SizedOdds[]): string {
  const [first, last] = [results[0], results[results.length - 1]];
  return results.length > 1
    ? `The Rebels' chance goes from ${percent(first.rebel)} at ${first.ships} a side to ${percent(last.rebel)} at ${last.ships}.`
    : `The Rebels win ${percent(first.rebel)} of battles, and the Empire ${percent(first.imperial)}.`;
}

export async function runOdds(loaded: LoadedRosters, options: OddsOptions): Promise<void> {
  const { rosters } = loaded;
  const { from, to } = options.ships;
  const bySize = options.inOrder
    ? undefined
    : exactly((onProgress) => exactOdds(rosters, to, { onProgress }));
  const results: SizedOdds[] = bySize
    ? bySize.map((odds, index) => ({ ships: index + 1, ...odds })).slice(from - 1)
    : [{ ships: "in-order", ...exactly(() => orderedOdds(rosters)) }];
  const [first] = results;
  const teams =
    results.length > 1
      ? `${from} to ${to} random ships a side`
      : describeTeams({ rosters, ships: first.ships });
  const tables = [oddsTable(results), ...(results.length === 1 ? [survivorTable(first.survivors)] : [])];

  await deliver(
    {
      json: () => ({ results }),
      text: () => [`Exact odds, ${teams}`, ...tables.map(formatTable)].join("\n"),
      csv: () => [
        ["ships", ...WINNERS, "rebel_mean_survivors", "imperial_mean_survivors"],
        ...results.map((odds) => [
          odds.ships,
          ...WINNERS.map((winner) => odds[winner]),
          odds.meanSurvivors.rebel,
          odds.meanSurvivors.imperial,
        ]),
      ],
      report: () =>
        fleetReport(loaded, {
          title: "Exact fleet odds",
          conclusion: conclusionOf(results),
          settings: { Teams: teams },
          sections: [{ heading: "Who wins", table: tables[0] }],
          bySize: bySize ?? Math.max(rosters.rebel.length, rosters.imperial.length),
          survivors: bySize ? undefined : first.survivors,
        }),
    },
    options,
  );
}
