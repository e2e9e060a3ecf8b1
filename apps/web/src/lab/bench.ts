import { parseVersioned } from "@flotilla/engine";
import type { BySide, Draw } from "@flotilla/fleet";
import { readText, watchKeys, writeText } from "@flotilla/storage/browser";
import * as v from "valibot";

const LAB_FORMAT = { format: "flotilla-lab", version: 1 };

/** A roster's cells as they are typed, which may not be ships yet. */
export interface Grid {
  readonly rows: readonly (readonly string[])[];
  /** Which row names the columns. */
  readonly header: number;
  readonly separator: string;
  readonly note?: string;
}

/** All that the designer has set up. */
export interface Bench {
  readonly grids: BySide<Grid>;
  readonly ships: BySide<Draw>;
}

const gridSchema = v.object({
  rows: v.array(v.array(v.string())),
  header: v.number(),
  separator: v.string(),
  note: v.optional(v.string()),
});
const drawSchema = v.union([v.number(), v.literal("in-order")]);
const benchSchema = v.object({
  grids: v.object({ rebel: gridSchema, imperial: gridSchema }),
  ships: v.object({ rebel: drawSchema, imperial: drawSchema }),
});

export function loadBench(): Bench | undefined {
  const text = readText(LAB_FORMAT.format);
  return text === undefined ? undefined : parseVersioned(text, LAB_FORMAT, benchSchema);
}

export function watchBench(listener: () => void): () => void {
  return watchKeys(LAB_FORMAT.format, listener);
}

export function storeBench(bench: Bench): void {
  writeText(LAB_FORMAT.format, JSON.stringify({ ...LAB_FORMAT, ...bench }));
}
