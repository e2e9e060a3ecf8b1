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
export { forgetSeats, holdSeatInBrowser, holdSeatInTab, roomsHeld, seatsHeld } from "./seats.ts";
export { loadSettings, saveSettings } from "./settings.ts";
export { hasUnsaved, keysStarting, readText, removeText, textAt, watchKeys, writeText } from "./texts.ts";
