import { type GameRecord, parseVersioned, RuleError } from "@flotilla/engine";
import * as v from "valibot";
import { sha256 } from "#sha256";
import type { Tally } from "./contest.ts";

const CHECKPOINT_FORMAT = { format: "flotilla-checkpoint", version: 2 };

/** A run so far, as it is stored. */
export interface Checkpoint<Sum extends Tally = Tally> {
  /** Everything that decides the result. It is only ever compared, never acted on. */
  readonly settings: { readonly seed: string; readonly [name: string]: unknown };
  /** The release that began the run. A later one goes on with it, though its strategies may play differently. */
  readonly release?: string;
  readonly blocks: number;
  readonly tally: Sum;
  /** How much of the per-game CSV file belongs to those blocks. */
  readonly csvBytes: number;
  /** Likewise for the other files that the run streams, by what each is for. */
  readonly streamedBytes?: Readonly<Record<string, number>>;
}

const checksumOf = (run: unknown): string => sha256(JSON.stringify(run ?? null), "hex");

export function makeCheckpoint(run: Checkpoint): string {
  return `${JSON.stringify({ ...CHECKPOINT_FORMAT, checksum: checksumOf(run), run })}\n`;
}

/** Version 1 kept only one game's records, so they had no numbers, and gave every game a winner. */
function fromVersion1({ settings, tally, ...run }: Checkpoint): Checkpoint {
  const game = settings.record as number;
  const records = (tally.records as unknown as GameRecord[]).map((record) => ({ game, record }));
  const voids = (tally as { leads?: unknown[] }).leads?.map(() => 0);
  return {
    ...run,
    settings: { ...settings, record: game && [game] },
    tally: { ...tally, records, ...(voids && { voids }) },
  };
}

/** A changed digit in a tally would pass any schema, so the whole run is held to a checksum. */
export function parseCheckpoint(text: string): Checkpoint {
  const { version, checksum, run } = parseVersioned(
    text,
    CHECKPOINT_FORMAT,
    v.object({ version: v.number(), checksum: v.string(), run: v.unknown() }),
  );
  if (checksum !== checksumOf(run))
    throw new RuleError("This checkpoint is damaged: its checksum doesn't match.");
  return version === 1 ? fromVersion1(run as Checkpoint) : (run as Checkpoint);
}

export function settingsThatDiffer(stored: Checkpoint["settings"], wanted: Checkpoint["settings"]): string[] {
  const names = new Set([...Object.keys(stored), ...Object.keys(wanted)]);
  return [...names].filter((name) => JSON.stringify(stored[name]) !== JSON.stringify(wanted[name]));
}
