import { existsSync } from "node:fs";
import { readFileWith, writeFileSafely } from "@flotilla/command";
import { makeTokens, parseTokens } from "@flotilla/net/tokens";
import { dataPath, withFolder } from "./data-folder.ts";

const pathOf = (room: string): string => dataPath("seats", `${room}.json`);

/** The tokens of the seats taken in a room from this machine, so that `join` can come back to one. */
export async function formerTokens(room: string): Promise<string[]> {
  return existsSync(pathOf(room)) ? readFileWith(pathOf(room), parseTokens) : [];
}

export async function keepToken(room: string, token: string): Promise<void> {
  writeFileSafely(withFolder(pathOf(room)), makeTokens([token, ...(await formerTokens(room))]));
}
