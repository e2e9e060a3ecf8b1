// A tab keeps its own seat token in sessionStorage, to survive a reload. Every token is also kept in
// localStorage, so that a seat can be resumed after its tab is closed.

import { makeSeats } from "@flotilla/net/client";
import { parseSeats } from "@flotilla/net/tokens";
import { keysStarting, readText, removeText, writeText } from "./texts.ts";

const seatsKey = (room: string): string => `flotilla-seats ${room}`;
const thisTab = (): Storage => sessionStorage;

function tokensIn(room: string, storage?: () => Storage): string[] {
  try {
    return [...parseSeats(readText(seatsKey(room), storage) ?? "").tokens];
  } catch {
    // Without a stored token, the player can still take a free seat.
    return [];
  }
}

export function seatsHeld(room: string): { own?: string; former: string[] } {
  return { own: tokensIn(room, thisTab)[0], former: tokensIn(room) };
}

export function holdSeatInTab(room: string, token: string): void {
  writeText(seatsKey(room), makeSeats([token]), thisTab);
}

export function holdSeatInBrowser(room: string, token: string): void {
  writeText(seatsKey(room), makeSeats([token, ...tokensIn(room)]));
}

/** Every room in which this browser has taken a seat. */
export function roomsHeld(): { room: string; tokens: string[] }[] {
  return keysStarting(seatsKey("")).flatMap((key) => {
    const room = key.slice(seatsKey("").length);
    const tokens = tokensIn(room);
    return tokens.length > 0 ? { room, tokens } : [];
  });
}

export function forgetSeats(room: string): void {
  removeText(seatsKey(room));
}
