export { browserStore } from "./game-store.ts";
export {
  keyOf,
  type Listed,
  listGames,
  nameOf,
  playedGames,
  readGame,
  saveGame,
  sessionOf,
} from "./games.ts";
export { eraseMemory, loadMemory } from "./memory.ts";
export { forgetSeats, holdSeatInBrowser, holdSeatInTab, roomsHeld, seatsHeld } from "./seats.ts";
export { loadSettings, saveSettings } from "./settings.ts";
export { hasUnsaved, keysStarting, readText, removeText, textAt, watchKeys, writeText } from "./texts.ts";
