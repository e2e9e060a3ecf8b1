import { makeTokens, parseTokens, RemoteSeat, type SeatRequest } from "@flotilla/net/client";
import type { Sitting } from "./sitting.ts";

const keyOf = (room: string): string => `flotilla-seats ${room}`;

function tokensIn(storage: () => Storage, room: string | undefined): string[] {
  try {
    const text = room && storage().getItem(keyOf(room));
    return text ? parseTokens(text) : [];
  } catch {
    // With storage blocked, the player can still take a free seat.
    return [];
  }
}

/** A tab keeps its own token, for reloads. The browser keeps all of them, for a tab that was closed. */
export async function sitRemotely(request: Omit<SeatRequest, "openSocket">): Promise<Sitting> {
  const [token] = tokensIn(() => sessionStorage, request.room);
  const formerTokens = tokensIn(() => localStorage, request.room);
  const seat = await RemoteSeat.take({
    ...request,
    token,
    formerTokens,
    openSocket: (address) => new WebSocket(address),
  });
  let warning: string | undefined;
  try {
    sessionStorage.setItem(keyOf(seat.room), makeTokens([seat.token]));
    localStorage.setItem(keyOf(seat.room), makeTokens([seat.token, ...formerTokens]));
  } catch {
    warning = "This browser won't store your seat, so a reload would lose it.";
  }
  return { seat, route: `#${seat.room}`, invitation: seat.link, warning: () => seat.lost ?? warning };
}
