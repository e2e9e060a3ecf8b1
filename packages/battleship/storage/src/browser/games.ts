import { NewerFormat, parseRecord } from "@flotilla/engine";
import {
  makeSavedGame,
  type PlayedGame,
  parseSavedGame,
  recordOf,
  roundOf,
  type SavedGame,
} from "@flotilla/session";
import { isUnsaved, keysStarting, readText, removeText, writeText } from "./texts.ts";

const PREFIX = "flotilla-kept ";
/** Release 1.0 stored a single game under this key, in the format of a game file. */
const FIRST_RELEASE = { key: "flotilla-game", session: "computer" };
const DAMAGED = "This saved game is damaged, and has been left as it is. My games can export or delete it.";

/** A game's name is its session's id, a dot, and its round. */
export const nameOf = (session: string, round: number): string => `${session}.${round}`;
export const sessionOf = (name: string): string => name.split(".")[0];

export const keyOf = (name: string): string =>
  name === FIRST_RELEASE.session ? FIRST_RELEASE.key : PREFIX + name;

export interface Listed {
  readonly name: string;
  /** Missing if the stored game is damaged. */
  readonly game?: SavedGame;
}

export function saveGame(name: string, game: Omit<SavedGame, "at">, at = Date.now()): void {
  writeText(keyOf(name), makeSavedGame({ at, ...game }));
}

export function readGame(name: string): SavedGame {
  const text = readText(keyOf(name));
  if (text === undefined)
    throw new Error(
      "This browser has no such game. A game stays on the device that played it, unless it is exported.",
    );
  try {
    return parseSavedGame(text);
  } catch (error) {
    throw error instanceof NewerFormat ? error : new Error(DAMAGED);
  }
}

/** Migrates release 1.0's game to the current format. The old copy is removed only once that is saved. */
function moveFirstReleaseGame(): void {
  const text = readText(FIRST_RELEASE.key);
  try {
    if (text === undefined) return;
    const state = parseRecord(text);
    const name = nameOf(FIRST_RELEASE.session, roundOf(state));
    if (isUnsaved(keyOf(name))) return;
    saveGame(name, { state, drafts: [] });
    removeText(FIRST_RELEASE.key);
  } catch {
    // Keep the old copy. The user finds the game listed as damaged, or is told that it can't be saved.
  }
}

function gameNames(): string[] {
  moveFirstReleaseGame();
  const names = keysStarting(PREFIX).map((key) => key.slice(PREFIX.length));
  const isLeftBehind =
    readText(FIRST_RELEASE.key) !== undefined &&
    !names.some((name) => sessionOf(name) === FIRST_RELEASE.session);
  return isLeftBehind ? [...names, FIRST_RELEASE.session] : names;
}

/** The name of a session's latest game. */
export function latestOf(session: string): string {
  const names = gameNames().filter((name) => sessionOf(name) === session);
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true }))[0] ?? nameOf(session, 1);
}

/** Every stored game, the most recent first. */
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

export function playedGames(): (PlayedGame & { readonly name: string })[] {
  return listGames().flatMap(({ name, game }) => {
    const record = game?.state && recordOf(game.state);
    return record ? { name, at: game.at, record } : [];
  });
}
