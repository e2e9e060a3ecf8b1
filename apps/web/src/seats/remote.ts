import type { Labels } from "@flotilla/engine";
import { type Dialler, makeTokens, parseTokens, RemoteSeat, type SeatRequest } from "@flotilla/net/client";
import { type Notify, Sitting } from "@flotilla/play";
import { thinker } from "../thinking/think.ts";
import { freshSeed } from "./seed.ts";

const keyOf = (room: string): string => `flotilla-seats ${room}`;

/** A page is never told why a socket failed, but can see whether its server is there at all. */
const dialler: Dialler = {
  open: (address) => new WebSocket(address),
  explainFailure: () =>
    fetch("./", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(3000) }).then(
      ({ ok }) =>
        ok
          ? `The server is running, but refused a game from ${location.origin}. Its keeper should start it with --public-url ${location.origin}, and have any proxy pass WebSockets on.`
          : undefined,
      () => undefined,
    ),
};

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
export async function sitRemotely(
  request: Omit<SeatRequest, "dialler">,
  labels: Labels,
  notify: Notify,
): Promise<Sitting> {
  const [token] = tokensIn(() => sessionStorage, request.room);
  const formerTokens = tokensIn(() => localStorage, request.room);
  const seat = await RemoteSeat.take({
    ...request,
    token,
    formerTokens,
    dialler,
  });

  try {
    sessionStorage.setItem(keyOf(seat.room), makeTokens([seat.token]));
    localStorage.setItem(keyOf(seat.room), makeTokens([seat.token, ...formerTokens]));
  } catch {
    notify("This browser won't store your seat, so a reload would lose it.");
  }
  return new Sitting({ seats: [seat], labels, thinker, seed: freshSeed(), invitation: seat.link });
}
