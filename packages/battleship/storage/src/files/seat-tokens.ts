import { existsSync, readdirSync, statSync } from "node:fs";
import { readFileWith, writeFileSafely } from "@flotilla/command";
import { type HeldRoom, LIFETIMES, makeSeats } from "@flotilla/net/client";
import { type HeldSeats, parseSeats } from "@flotilla/net/tokens";
import { dataPath, withFolder } from "./data-folder.ts";

const pathOf = (room: string): string => dataPath("seats", `${room}.json`);

/** The seats taken in a room from this machine, so that `join` can come back to one. */
export async function seatsHeld(room: string): Promise<HeldSeats> {
  return existsSync(pathOf(room)) ? readFileWith(pathOf(room), parseSeats) : { tokens: [] };
}

export async function holdSeat(server: string, room: string, token: string): Promise<void> {
  writeFileSafely(withFolder(pathOf(room)), makeSeats([token, ...(await seatsHeld(room)).tokens], server));
}

/** The rooms that this machine has a seat in and that may still exist, by server. */
export async function roomsHeld(): Promise<Map<string, HeldRoom[]>> {
  const byServer = new Map<string, HeldRoom[]>();
  for (const name of existsSync(dataPath("seats")) ? readdirSync(dataPath("seats")) : []) {
    const room = /^([\da-f]{32})\.json$/.exec(name)?.[1];
    // Skip rooms that have probably expired. The lifetime is doubled, as the opponent's visits extend it.
    if (!room || Date.now() - statSync(pathOf(room)).mtimeMs > 2 * LIFETIMES.gameMs) continue;
    const { server, tokens } = await seatsHeld(room);
    if (server) byServer.set(server, [...(byServer.get(server) ?? []), { room, tokens }]);
  }
  return byServer;
}
