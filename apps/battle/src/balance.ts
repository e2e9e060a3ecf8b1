import { note, withProgress, writeResult } from "@flotilla/command";
import {
  type Balance,
  changeMatchup,
  compareRosters,
  findBalance,
  rewriteSheet,
  type Side,
  splitSetting,
  sweepOdds,
} from "@flotilla/fleet";
import { balanceReport, compareReport, sweepReport, theSide } from "@flotilla/fleet/report";
import { printable } from "@flotilla/report/text";
import { deliver, type ResultOptions } from "./results.ts";
import { type LoadedRosters, loadRosters, withSheets } from "./rosters.ts";
import type { SheetOptions } from "./sheets.ts";
import { matchupOf, type TeamOptions } from "./teams.ts";

type Options = ResultOptions & TeamOptions & SheetOptions;
type BalanceOptions = Options & { readonly vary?: string; readonly target?: number };

export async function runSweep(
  loaded: LoadedRosters,
  options: Options & { readonly vary: readonly string[] },
): Promise<void> {
  const { vary, set, seed } = options;
  const matchup = matchupOf(loaded.setup, options);
  const { ships } = matchup;
  const sweep = withProgress((onProgress) =>
    sweepOdds({ ...loaded.original, ships }, { vary, set, seed, onProgress }),
  );
  await deliver(
    loaded,
    { json: { ships, ...sweep }, report: sweepReport(matchup, sweep, vary.length) },
    options,
  );
}

/** The roster file for `--out`, with the best change made. If there is none, only `--set` is applied. */
function balancedRoster(
  { sheets, original }: LoadedRosters,
  { changes }: Balance,
  options: BalanceOptions,
): string {
  const { vary, set = [], bom, column, toHit } = options;
  const made = changes[0]?.set ?? set;
  const sideOf = (change: string): Side => splitSetting(change, original.names).parameter.side;
  const side = sideOf(vary ?? made.at(-1) ?? "rebel:attack");
  const own = made.filter((change) => sideOf(change) === side);
  const others = made.filter((change) => sideOf(change) !== side);
  note(
    printable(
      `The roster to write is ${theSide(original, side)} one, with ${own.join(" and ") || "no change"}.`,
    ),
  );
  if (others.length > 0)
    note(printable(`Those odds also need the other side's changes: ${others.join(" and ")}.`));
  const sheet = { ...sheets[side], bom: bom || sheets[side].bom };
  return rewriteSheet(sheet, changeMatchup(original, made).rosters[side], {
    columns: column,
    rule: original.rule,
    toHit,
  });
}

export async function runBalance(loaded: LoadedRosters, options: BalanceOptions): Promise<void> {
  const { vary, target, set, seed, out } = options;
  const matchup = matchupOf(loaded.setup, options);
  const { ships } = matchup;
  const balance = withProgress((onProgress) =>
    findBalance({ ...loaded.original, ships }, { vary, target, set, seed, onProgress }),
  );
  const roster = out && balancedRoster(loaded, balance, options);
  await deliver(
    loaded,
    { json: { ships, ...balance }, report: balanceReport(matchup, balance, vary !== undefined) },
    options,
  );
  if (out && roster) writeResult(out, roster);
}

export async function runCompare(
  [imperial, rebel, newImperial, newRebel]: readonly string[],
  options: Options,
): Promise<void> {
  const loaded = await loadRosters(imperial, rebel, options, [newImperial, newRebel]);
  const { rosters } = withSheets(
    loaded,
    { imperial: loaded.others[0], rebel: loaded.others[1] },
    options.set,
  );
  const matchup = matchupOf(loaded.setup, options);
  const comparison = withProgress((onProgress) =>
    compareRosters(matchup, rosters, { seed: options.seed, onProgress }),
  );
  await deliver(
    loaded,
    { json: { ships: matchup.ships, ...comparison }, report: compareReport(matchup, comparison) },
    options,
  );
}
