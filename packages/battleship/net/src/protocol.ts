import {
  checked,
  layoutSchema,
  MAX_SHIPS,
  parseJson,
  RuleError,
  recordSchema,
  rulesSchema,
  shotSchema,
  squareSchema,
  wholeNumber,
} from "@flotilla/engine";
import type { Action, SeatView } from "@flotilla/session";
import * as v from "valibot";

/** Sent in the `v` field of every message. */
const PROTOCOL_VERSION = 1;
/** The server sends a message at least this often, so that a client soon notices a dead connection. */
export const HEARTBEAT_MS = 2000;
/** How often the server pings a client. It is also the longest heartbeat interval that a client accepts. */
export const PING_MS = 15_000;
export const MAX_ROOMS_PER_LOOK = 50;
export const MAX_NAME_LENGTH = 24;

/** A room's id or a seat's token: 128 random bits. */
export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, "must be 32 hexadecimal digits"));

/** Text from the other end is shown to people, so it may not hold control characters. */
const PLAIN_TEXT = /^[^\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]*$/u;
const plainText = v.pipe(v.string(), v.regex(PLAIN_TEXT, "may not hold control characters"));
export const nameSchema = v.pipe(
  plainText,
  v.trim(),
  v.nonEmpty("may not be empty"),
  v.maxLength(MAX_NAME_LENGTH, `may have at most ${MAX_NAME_LENGTH} characters`),
);

const counter = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const actionSchema: v.GenericSchema<unknown, Action> = v.variant("type", [
  v.object({ type: v.literal("place"), layout: layoutSchema }),
  v.object({ type: v.literal("fire"), squares: v.pipe(v.array(squareSchema), v.maxLength(MAX_SHIPS)) }),
  v.object({ type: v.literal("resign") }),
  v.object({ type: v.literal("rematch") }),
  v.object({ type: v.literal("decline") }),
]);

const arrival = { token: secretSchema, name: v.optional(nameSchema) };

export const clientMessageSchema = v.variant("type", [
  v.object({ type: v.literal("create"), rules: rulesSchema("ignore"), ...arrival }),
  v.object({ type: v.literal("join"), room: secretSchema, ...arrival }),
  /** Asks for the status of these rooms, without taking a seat. */
  v.object({
    type: v.literal("look"),
    rooms: v.pipe(
      v.array(v.object({ room: secretSchema, tokens: v.pipe(v.array(secretSchema), v.maxLength(2)) })),
      v.maxLength(MAX_ROOMS_PER_LOOK),
    ),
  }),
  v.object({ type: v.literal("act"), id: counter, round: counter, move: counter, action: actionSchema }),
]);

const viewSchema: v.GenericSchema<unknown, SeatView> = v.object({
  rules: rulesSchema("ignore"),
  side: v.picklist([0, 1]),
  opponent: nameSchema,
  round: counter,
  score: v.object({ own: counter, opponent: counter }),
  phase: v.picklist(["placing", "firing", "over"]),
  layout: v.optional(layoutSchema),
  move: counter,
  shotsDue: wholeNumber(0, MAX_SHIPS),
  shots: v.array(shotSchema),
  incoming: v.array(shotSchema),
  turns: v.array(v.boolean()),
  end: v.optional(
    v.object({
      won: v.boolean(),
      resigned: v.boolean(),
      record: v.pipe(
        recordSchema,
        v.check(({ seats }) => seats.every(({ name }) => v.is(nameSchema, name))),
      ),
      rematch: v.object({ own: v.boolean(), opponent: v.boolean(), declined: v.optional(v.boolean()) }),
    }),
  ),
  link: v.optional(v.picklist(["connected", "waiting", "opponent-away"])),
});

const seatSummarySchema = v.object({
  token: secretSchema,
  side: v.picklist([0, 1]),
  name: nameSchema,
  /** Missing until a friend has joined. */
  opponent: v.optional(nameSchema),
  isConnected: v.boolean(),
  round: counter,
  status: v.picklist(["to-place", "to-fire", "to-answer-rematch", "waiting", "won", "lost", "called-off"]),
});

const roomSummarySchema = v.object({
  room: secretSchema,
  rules: rulesSchema("ignore"),
  host: nameSchema,
  isFull: v.boolean(),
  isCalledOff: v.boolean(),
  /** When the room will be deleted unless someone visits it, in milliseconds since 1970. */
  endsAt: v.number(),
  /** Only the seats whose tokens came with the request. */
  seats: v.array(seatSummarySchema),
});

export type SeatSummary = v.InferOutput<typeof seatSummarySchema>;
export type RoomSummary = v.InferOutput<typeof roomSummarySchema>;

export const serverMessageSchema = v.variant("type", [
  v.object({ type: v.literal("seated"), room: secretSchema, token: secretSchema }),
  /** The reply to `look`, without any rooms that don't exist. The server then closes the connection. */
  v.object({ type: v.literal("rooms"), rooms: v.array(roomSummarySchema) }),
  v.object({ type: v.literal("view"), view: viewSchema }),
  v.object({ type: v.literal("done"), id: counter }),
  /** The action was meant for an earlier game or move, or was already done. Nothing changed. */
  v.object({ type: v.literal("stale"), id: counter }),
  v.object({ type: v.literal("refused"), id: counter, reason: plainText }),
  /** A final error. The client should not reconnect. */
  v.object({ type: v.literal("goodbye"), reason: plainText }),
  v.object({ type: v.literal("heartbeat"), nextInMs: v.optional(wholeNumber(1000, PING_MS)) }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;

export function makeMessage(message: ClientMessage | ServerMessage): string {
  return JSON.stringify({ v: PROTOCOL_VERSION, ...message });
}

export function parseMessage<Message>(schema: v.GenericSchema<unknown, Message>, text: string): Message {
  const data = parseJson(text);
  if (!v.is(v.object({ v: v.literal(PROTOCOL_VERSION) }), data)) {
    throw new RuleError(
      `The two ends speak different protocols; this one speaks version ${PROTOCOL_VERSION}. Upgrade the older.`,
    );
  }
  return checked(schema, data);
}
