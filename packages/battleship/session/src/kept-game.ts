import { layoutSchema, parseVersioned, RECORD_FIELDS, squareSchema } from "@flotilla/engine";
import * as v from "valibot";
import type { Draft } from "./sitting.ts";
import { Table, type TableState } from "./table.ts";

const KEPT_FORMAT = { format: "flotilla-kept", version: 1 };

/** One game as a browser keeps it, with all that is needed to bring its screen back. */
export interface KeptGame {
  /** When it last changed, in milliseconds since 1970. */
  readonly at: number;
  /** A game over a network has none until it is over. */
  readonly state?: TableState;
  readonly drafts: readonly Draft[];
  /** For a game over a network. */
  readonly remote?: { readonly room: string; readonly opponent: string };
}

const layoutOrNone = v.nullable(layoutSchema);
const keptSchema: v.GenericSchema<unknown, KeptGame> = v.object({
  at: v.number(),
  state: v.optional(v.object({ ...RECORD_FIELDS, layouts: v.strictTuple([layoutOrNone, layoutOrNone]) })),
  drafts: v.array(
    v.object({ placed: v.optional(layoutSchema), picked: v.array(squareSchema), showsHeat: v.boolean() }),
  ),
  remote: v.optional(v.object({ room: v.string(), opponent: v.string() })),
});

export function makeKeptGame(game: KeptGame): string {
  return JSON.stringify({ ...KEPT_FORMAT, ...game });
}

/** Refuses a game with an illegal move. */
export function parseKeptGame(text: string): KeptGame {
  const game = parseVersioned(text, KEPT_FORMAT, keptSchema);
  if (game.state) new Table(game.state);
  return game;
}
