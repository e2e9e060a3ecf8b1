import { NewerFormat, parseRecord } from "@flotilla/engine";
import {
  type KeptGame,
  makeKeptGame,
  type PlayedGame,
  parseKeptGame,
  recordOf,
  roundOf,
} from "@flotilla/session";
import { isUnsaved, keysStarting, readText, removeText, writeText } from "./texts.ts";

const PREFIX = "flotilla-kept ";
/** Release 1.0 kept one game here, as a saved game's file has it. */
const FIRST_RELEASE = { key: "flotilla-game", sitting: "computer" };
const DAMAGED = "This saved game is damaged, and has been left as it is. My games can export or delete it.";

/** A game's name is its sitting's id, a dot, and its round. */
export const nameOf = (sitting: string, round: number): string => `${sitting}.${round}`;
const sittingOf = (name: string): string => name.split(".")[0];

export const keyOf = (name: string): string =>
  name === FIRST_RELEASE.sitting ? FIRST_RELEASE.key : PREFIX + name;

export interface Listed {
  readonly name: string;
  /** There is none if it is damaged. */
  readonly game?: KeptGame;
}

export function keepGame(name: string, game: Omit<KeptGame, "at">, at = Date.now()): void {
  writeText(keyOf(name), makeKeptGame({ at, ...game }));
}

export function readGame(name: string): KeptGame {
  const text = readText(keyOf(name));
  if (text === undefined)
    throw new Error(
      "This browser has no such game. A game stays on the device that played it, unless it is exported.",
    );
  try {
    return parseKeptGame(text);
  } catch (error) {
    throw error instanceof NewerFormat ? error : new Error(DAMAGED);
  }
}

/** The old copy goes only once the new one is safe. */
function moveFirstReleaseGame(): void {
  const text = readText(FIRST_RELEASE.key);
  try {
    if (text === undefined) return;
    const state = parseRecord(text);
    const name = nameOf(FIRST_RELEASE.sitting, roundOf(state));
    if (isUnsaved(keyOf(name))) return;
    keepGame(name, { state, drafts: [] });
    removeText(FIRST_RELEASE.key);
  } catch {
    // It is listed as damaged, or else the game's own screen says that it can't be stored.
  }
}

function gameNames(): string[] {
  moveFirstReleaseGame();
  const names = keysStarting(PREFIX).map((key) => key.slice(PREFIX.length));
  const isLeftBehind =
    readText(FIRST_RELEASE.key) !== undefined &&
    !names.some((name) => sittingOf(name) === FIRST_RELEASE.sitting);
  return isLeftBehind ? [...names, FIRST_RELEASE.sitting] : names;
}

/** The name of a sitting's latest game. */
export function latestOf(sitting: string): string {
  const names = gameNames().filter((name) => sittingOf(name) === sitting);
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true }))[0] ?? nameOf(sitting, 1);
}

/** The most recent first. */
export function listGames(): Listed[] {
  const listed = gameNames().map((name): Listed => {
    try {
      return { name, game: readGame(name) };
    } catch {
      return { name };
    }
  });
  return listed.sort((a, b) => (b.game?.at ?? 0) - (a.game?.at ?? 0));
}

export function playedGames(): PlayedGame[] {
  return listGames().flatMap(({ game }) => {
    const record = game?.state && recordOf(game.state);
    return record ? { at: game.at, record } : [];
  });
}

/** Where a game goes on. */
export function addressOf({ name, game }: Listed): string {
  return game?.remote ? `#${game.remote.room}` : `#/game/${sittingOf(name)}`;
}
