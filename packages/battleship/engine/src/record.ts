import * as v from "valibot";
import { Game, type GameSetup, type Side } from "./game.ts";
import { layoutSchema } from "./geometry/layout.ts";
import { type Square, squareSchema } from "./geometry/square.ts";
import type { Labels } from "./labels.ts";
import { RuleError } from "./rule-error.ts";
import { rulesSchema } from "./rules.ts";
import { parseVersioned, wholeNumber } from "./schema.ts";

export interface SeatRecord {
  readonly name: string;
  /** The built-in strategy that plays this seat. A person or an outside bot has none. */
  readonly strategy?: string;
  /** Set for an outside bot. Its command is never stored, so opening a record can't run anything. */
  readonly bot?: boolean;
  /** Set once a person has had a hint or the heat map. */
  readonly aided?: boolean;
  readonly effort?: number;
  readonly prior?: "uniform" | "people";
  /** What the strategy remembered of its opponent when the game began. */
  readonly memory?: unknown;
}

/**
 * Everything that defines a game. The game's state is rebuilt by replaying the record, so saving, resuming
 * and reviewing share one mechanism. The labels are stored so that B7 names the same square after a resume.
 */
export interface GameRecord extends GameSetup, Labels {
  readonly seed: string;
  readonly seats: readonly [SeatRecord, SeatRecord];
  /** Each side's wins in the earlier games of this session. */
  readonly score: readonly [number, number];
  readonly moves: readonly (readonly Square[])[];
  readonly resigned?: Side;
  /** What a bot did wrong, if `resigned` records a forfeit. */
  readonly fault?: string;
  /** In an exported game: when its last move was made, in milliseconds since 1970. */
  readonly playedAt?: number;
}

const RECORD_FORMAT = { format: "flotilla-game", version: 2 };

const sideSchema = v.picklist([0, 1]);
const winsSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const seatSchema = v.object({
  name: v.string(),
  strategy: v.optional(v.string()),
  bot: v.optional(v.boolean()),
  aided: v.optional(v.boolean()),
  effort: v.optional(wholeNumber(0, 100)),
  prior: v.optional(v.picklist(["uniform", "people"])),
  memory: v.optional(v.unknown()),
});

/** A record's fields, for other stored formats to reuse. */
export const RECORD_FIELDS = {
  rules: rulesSchema("refuse"),
  seed: v.string(),
  seats: v.strictTuple([seatSchema, seatSchema]),
  score: v.strictTuple([winsSchema, winsSchema]),
  first: sideSchema,
  solo: v.optional(v.boolean()),
  layouts: v.strictTuple([layoutSchema, layoutSchema]),
  moves: v.array(v.array(squareSchema)),
  resigned: v.optional(sideSchema),
  fault: v.optional(v.string()),
  playedAt: v.optional(wholeNumber(0, 8e15)),
  columnsFrom: v.optional(v.picklist([0, 1])),
  letters: v.optional(v.picklist(["rows", "columns"])),
};

export const recordSchema: v.GenericSchema<unknown, GameRecord> = v.object(RECORD_FIELDS);

/** The game as it stands after the record's last move. */
export function replay(record: GameRecord): Game {
  const game = new Game(record);
  for (const [index, move] of record.moves.entries()) {
    try {
      game.fire(move);
    } catch (error) {
      throw new RuleError(`Move ${index + 1} is illegal. ${(error as Error).message}`);
    }
  }
  if (record.resigned !== undefined) game.resign(record.resigned);
  return game;
}

export function makeRecord(record: GameRecord): string {
  return `${JSON.stringify({ ...RECORD_FORMAT, ...record })}\n`;
}

/** Reads a record, and refuses it unless its layouts and every move are legal. */
export function parseRecord(text: string): GameRecord {
  const record = parseVersioned(text, RECORD_FORMAT, recordSchema);
  replay(record);
  return record;
}
