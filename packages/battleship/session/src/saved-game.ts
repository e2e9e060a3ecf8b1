import { type Labels, layoutSchema, parseVersioned, RECORD_FIELDS, squareSchema } from "@flotilla/engine";
import * as v from "valibot";
import { GameTable, type TableState } from "./game-table.ts";
import { labelsSchema } from "./position-code.ts";
import type { Draft } from "./session.ts";

const SAVED_GAME_FORMAT = { format: "flotilla-kept", version: 1 };

/** One game as a browser stores it, with all that is needed to restore its screen. */
export interface SavedGame {
  /** When the game last changed, in milliseconds since 1970. */
  readonly at: number;
  /** Missing for an online game until it is over. */
  readonly state?: TableState;
  readonly drafts: readonly Draft[];
  /** Set only for an online game. */
  readonly remote?: { readonly room: string; readonly opponent: string; readonly labels?: Labels };
}

const layoutOrNone = v.nullable(layoutSchema);
const savedGameSchema: v.GenericSchema<unknown, SavedGame> = v.object({
  at: v.number(),
  state: v.optional(v.object({ ...RECORD_FIELDS, layouts: v.strictTuple([layoutOrNone, layoutOrNone]) })),
  drafts: v.array(
    v.object({ placed: v.optional(layoutSchema), picked: v.array(squareSchema), showsHeat: v.boolean() }),
  ),
  remote: v.optional(v.object({ room: v.string(), opponent: v.string(), labels: v.optional(labelsSchema) })),
});

export function makeSavedGame(game: SavedGame): string {
  return JSON.stringify({ ...SAVED_GAME_FORMAT, ...game });
}

/** Throws if the text is malformed, or if replaying the game finds an illegal move. */
export function parseSavedGame(text: string): SavedGame {
  const game = parseVersioned(text, SAVED_GAME_FORMAT, savedGameSchema);
  if (game.state) new GameTable(game.state);
  return game;
}
