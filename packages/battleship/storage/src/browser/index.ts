export { browserStore } from "./game-store.ts";
export {
  keyOf,
  type Listed,
  latestOf,
  listGames,
  nameOf,
  playedGames,
  readGame,
  saveGame,
  sessionOf,
} from "./games.ts";
export { eraseMemory, loadMemory, saveMemory } from "./memory.ts";
export { holdSeatInBrowser, holdSeatInTab, seatsHeld } from "./seats.ts";
export { isUnsaved, keysStarting, readText, removeText, textAt, watchKeys, writeText } from "./texts.ts";
