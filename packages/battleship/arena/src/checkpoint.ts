import type { Moments } from "@flotilla/batch";
import type { Bounds } from "@flotilla/batch/mean";
import { type GameRecord, parseVersioned, RuleError } from "@flotilla/engine";
import * as v from "valibot";
import { sha256 } from "#sha256";
import type { BenchPlan } from "./bench/contest.ts";
import { type BenchTally, forfeitScore, pairsOf } from "./bench/tally.ts";
import type { Tally } from "./contest.ts";

const CHECKPOINT_FORMAT = { format: "flotilla-checkpoint", version: 3 };

/** A run so far, as it is stored. */
export interface Checkpoint<Sum extends Tally = Tally> {
  /**
   * Everything that decides the result. It is only compared with the new run's settings, and never used to
   * run anything.
   */
  readonly settings: { readonly seed: string; readonly [name: string]: unknown };
  /** The revision of each built-in strategy that has one. */
  readonly revisions: Readonly<Record<string, number>>;
  /** For each bot, the hash of each file that its code refers to. Missing before format version 3. */
  readonly helpers?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly blocks: number;
  readonly tally: Sum;
  /** For each output file (CSV, games, logs), how much had been written when the checkpoint was made. */
  readonly written: Readonly<Record<string, { bytes: number; sha256?: string; isAll?: boolean }>>;
}

interface OldCheckpoint extends Pick<Checkpoint, "settings" | "blocks" | "tally"> {
  readonly release?: string;
  readonly csvBytes: number;
  readonly streamedBytes?: Readonly<Record<string, number>>;
}

const checksumOf = (run: unknown): string => sha256(JSON.stringify(run ?? null), "hex");

export function makeCheckpoint(run: Checkpoint): string {
  return `${JSON.stringify({ ...CHECKPOINT_FORMAT, checksum: checksumOf(run), run })}\n`;
}

/** Version 1 recorded only one game, without its number, and didn't count games that both sides forfeited. */
function fromVersion1({ settings, tally, ...run }: OldCheckpoint): OldCheckpoint {
  const game = settings.record as number;
  const records = (tally.records as unknown as GameRecord[]).map((record) => ({ game, record }));
  const voids = (tally as { leads?: unknown[] }).leads?.map(() => 0);
  return {
    ...run,
    settings: { ...settings, record: game && [game] },
    tally: { ...tally, records, ...(voids && { voids }) },
  };
}

/**
 * Adds the games that an old checkpoint left out of `known`, each with the value `mean`. Their matches are
 * unknown, so the largest possible variance is assumed. An interval may then be too wide, but never too
 * narrow.
 */
function withMissingGames(
  known: Moments,
  games: number,
  mean: number,
  { reach, groupSize }: Bounds,
): Moments {
  const missing = games - known.trials;
  if (missing === 0) return { ...known };
  const sum = known.sum + missing * mean;
  return {
    groups: Math.ceil(games / groupSize),
    trials: games,
    sum,
    sumSquared: known.sumSquared + missing * (2 * groupSize - 1) * reach ** 2,
    trialsSquared: games * groupSize,
    sumByTrials: sum * groupSize,
  };
}

/** Version 2 left forfeited games out of a benchmark's means and differences. */
function withScores({ crowded, ...tally }: BenchTally & { crowded?: number }, plan: BenchPlan): BenchTally {
  if (crowded)
    throw new RuleError(
      "This run mixed uniform layouts with others, so its result can't be trusted. Start it afresh.",
    );
  const bounds = { reach: forfeitScore(plan.rules), groupSize: plan.matchLength };
  const shooters = tally.shooters.map((shooter) => ({
    ...shooter,
    scores: withMissingGames(shooter.shots, tally.games, bounds.reach, bounds),
  }));
  const differences = pairsOf(shooters.length).map(([a, b], pair) => {
    const known = tally.differences[pair];
    const rest = shooters[a].scores.sum - shooters[b].scores.sum - known.sum;
    return withMissingGames(known, tally.games, rest / (tally.games - known.trials), bounds);
  });
  return { ...tally, shooters, differences };
}

function fromVersion2({
  release,
  csvBytes,
  streamedBytes,
  settings,
  blocks,
  tally,
}: OldCheckpoint): Checkpoint {
  const lengths = Object.entries({ ...streamedBytes, csv: csvBytes });
  return {
    settings,
    revisions: { expert: release === "1.1.0" ? 2 : 1 },
    blocks,
    tally: "shooters" in tally ? withScores(tally as BenchTally, settings as unknown as BenchPlan) : tally,
    written: Object.fromEntries(lengths.map(([role, bytes]) => [role, { bytes }])),
  };
}

/** A damaged digit would still pass the schema, so the run is also checked against a checksum. */
export function parseCheckpoint(text: string): Checkpoint {
  const { version, checksum, run } = parseVersioned(
    text,
    CHECKPOINT_FORMAT,
    v.object({ version: v.number(), checksum: v.string(), run: v.unknown() }),
  );
  if (checksum !== checksumOf(run))
    throw new RuleError("This checkpoint is damaged: its checksum doesn't match.");
  if (version === CHECKPOINT_FORMAT.version) return run as Checkpoint;
  return fromVersion2(version === 1 ? fromVersion1(run as OldCheckpoint) : (run as OldCheckpoint));
}

export function settingsThatDiffer(stored: Checkpoint["settings"], wanted: Checkpoint["settings"]): string[] {
  const names = new Set([...Object.keys(stored), ...Object.keys(wanted)]);
  return [...names].filter((name) => JSON.stringify(stored[name]) !== JSON.stringify(wanted[name]));
}
