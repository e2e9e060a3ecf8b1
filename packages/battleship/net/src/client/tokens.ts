import { parseVersioned } from "@flotilla/engine";
import * as v from "valibot";
import { secretSchema } from "../protocol.ts";

const SEATS_FORMAT = { format: "flotilla-seats", version: 2 };
const SEATS_PER_ROOM = 2;

/** What a device stores about one room. */
export interface HeldSeats {
  /** The tokens of the seats that this device has taken, newest first. */
  readonly tokens: readonly string[];
  /** The server's address. It is missing in a browser, and in version 1 of the format. */
  readonly server?: string;
}

export function makeSeats(tokens: readonly string[], server?: string): string {
  return `${JSON.stringify({ ...SEATS_FORMAT, tokens: [...new Set(tokens)].slice(0, SEATS_PER_ROOM), server })}\n`;
}

export function parseSeats(text: string): HeldSeats {
  return parseVersioned(
    text,
    SEATS_FORMAT,
    v.object({ tokens: v.array(secretSchema), server: v.optional(v.string()) }),
  );
}
