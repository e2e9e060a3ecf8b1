import { note, writeResult } from "@flotilla/command";
import type { Balance, ColumnChoices, Side } from "@flotilla/fleet";
import { compareRosters, findBalance, rewriteSheet, splitSetting, sweepOdds } from "@flotilla/fleet";
import { balanceReport, compareReport, SIDE_NAMES, sweepReport } from "@flotilla/fleet/report";
import { printable } from "@flotilla/report/text";
import { exactly } from "./exactly.ts";
import { deliver, type ResultOptions } from "./results.ts";
import { type LoadedRosters, loadRosters, rostersOf } from "./rosters.ts";
import { drawsOf, type TeamOptions } from "./teams.ts";

type Options = ResultOptions & TeamOptions & { readonly column?: ColumnChoices };
type BalanceOptions = Options & { readonly vary?: string; readonly target?: number; readonly out?: string };

export async function runSweep(
  loaded: LoadedRosters,
  options: Options & { readonly vary: readonly string[] },
): Promise<void> {
  const { vary, set } = options;
  const ships = drawsOf(options);
  const sweep = exactly((watch) =>
    sweepOdds({ rosters: rostersOf(loaded.sheets), ships }, { vary, set, ...watch }),
  );
  await deliver(
    loaded,
    { json: { ships, ...sweep }, report: sweepReport({ ...loaded, ships }, sweep, vary.length) },
    options,
  );
}

/** The roster that the first change is to, as a file. In a fair fight there is no such change, and only `--set` is made. */
function balancedRoster({ sheets }: LoadedRosters, { changes }: Balance, options: BalanceOptions): string {
  const { vary, set = [], bom, column } = options;
  const made = changes[0]?.set ?? set;
  const sideOf = (change: string): Side => splitSetting(change).parameter.side;
  const side = sideOf(vary ?? made.at(-1) ?? "rebel:attack");
  const own = made.filter((change) => sideOf(change) === side);
  const others = made.filter((change) => sideOf(change) !== side);
  note(
    printable(
      `The roster to write is the ${SIDE_NAMES[side]} one, with ${own.join(" and ") || "no change"}.`,
    ),
  );
  if (others.length > 0)
    note(printable(`Those odds also need the other side's changes: ${others.join(" and ")}.`));
  const sheet = { ...sheets[side], bom: bom || sheets[side].bom };
  return rewriteSheet(sheet, rostersOf(sheets, made)[side], { columns: column });
}

export async function runBalance(loaded: LoadedRosters, options: BalanceOptions): Promise<void> {
  const { vary, target, set, out } = options;
  const ships = drawsOf(options);
  const balance = exactly((watch) =>
    findBalance({ rosters: rostersOf(loaded.sheets), ships }, { vary, target, set, ...watch }),
  );
  const roster = out && balancedRoster(loaded, balance, options);
  await deliver(
    loaded,
    { json: { ships, ...balance }, report: balanceReport({ ...loaded, ships }, balance, vary !== undefined) },
    options,
  );
  if (out && roster) writeResult(out, roster);
}

export async function runCompare(
  [imperial, rebel, newImperial, newRebel]: readonly string[],
  options: Options,
): Promise<void> {
  const loaded = await loadRosters(imperial, rebel, options, [newImperial, newRebel]);
  const newRosters = rostersOf({ imperial: loaded.others[0], rebel: loaded.others[1] }, options.set);
  const matchup = { rosters: loaded.rosters, ships: drawsOf(options) };
  const comparison = exactly((watch) => compareRosters(matchup, newRosters, watch));
  await deliver(
    loaded,
    { json: { ships: matchup.ships, ...comparison }, report: compareReport(matchup, comparison) },
    options,
  );
}
