import { parseVersioned } from "@flotilla/engine";
import * as v from "valibot";
import { secretSchema } from "../protocol.ts";

const SEATS_FORMAT = { format: "flotilla-seats", version: 1 };
const SEATS_A_ROOM = 2;

/** The stored form of a device's tokens for one room, the newest first. */
export function makeTokens(tokens: readonly string[]): string {
  return `${JSON.stringify({ ...SEATS_FORMAT, tokens: [...new Set(tokens)].slice(0, SEATS_A_ROOM) })}\n`;
}

export function parseTokens(text: string): string[] {
  return parseVersioned(text, SEATS_FORMAT, v.object({ tokens: v.array(secretSchema) })).tokens;
}
