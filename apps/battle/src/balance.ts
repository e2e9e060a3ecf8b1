import { note, writeResult } from "@flotilla/command";
import { compareRosters, findBalance, parseChange, rewriteSheet, sweepOdds } from "@flotilla/fleet";
import { balanceReport, compareReport, SIDE_NAMES, sweepReport } from "@flotilla/report/fleet";
import { printable } from "@flotilla/text";
import { exactly } from "./exactly.ts";
import { deliver, type ResultOptions } from "./results.ts";
import { type LoadedRosters, loadRosters, readSheet, rostersOf } from "./rosters.ts";
import { drawsOf, type TeamOptions } from "./teams.ts";

type Options = ResultOptions & TeamOptions;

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

export async function runBalance(
  loaded: LoadedRosters,
  options: Options & { readonly vary?: string; readonly target?: number; readonly out?: string },
): Promise<void> {
  const { vary, target, set, out } = options;
  const ships = drawsOf(options);
  const balance = exactly((watch) =>
    findBalance({ rosters: rostersOf(loaded.sheets), ships }, { vary, target, set, ...watch }),
  );
  await deliver(
    loaded,
    { json: { ships, ...balance }, report: balanceReport({ ...loaded, ships }, balance, vary !== undefined) },
    options,
  );
  if (!out) return;
  const changes = balance.changes[0].set;
  const { side } = parseChange(changes[changes.length - 1]);
  note(
    printable(
      `The roster to write is the ${SIDE_NAMES[side]} one, with ${changes.filter((change) => parseChange(change).side === side).join(" and ")}.`,
    ),
  );
  const others = changes.filter((change) => parseChange(change).side !== side);
  if (others.length > 0)
    note(printable(`Those odds also need the other side's changes: ${others.join(" and ")}.`));
  writeResult(out, rewriteSheet(loaded.sheets[side], rostersOf(loaded.sheets, changes)[side], options));
}

export async function runCompare(
  [imperial, rebel, newImperial, newRebel]: readonly string[],
  options: Options,
): Promise<void> {
  const loaded = await loadRosters(imperial, rebel, options, [newImperial, newRebel]);
  const newRosters = rostersOf(
    { imperial: await readSheet(newImperial), rebel: await readSheet(newRebel) },
    options.set,
  );
  const matchup = { rosters: loaded.rosters, ships: drawsOf(options) };
  const comparison = exactly((watch) => compareRosters(matchup, newRosters, watch));
  await deliver(
    loaded,
    { json: { ships: matchup.ships, ...comparison }, report: compareReport(matchup, comparison) },
    options,
  );
}
