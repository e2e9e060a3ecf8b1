export { dataFile } from "./data-file.ts";
export { dataPath, MAX_STORED_BYTES, withFolder } from "./data-folder.ts";
export { fileStore } from "./game-store.ts";
export { lastGame, readHistory } from "./history.ts";
export { eraseMemory, loadMemory } from "./memory-file.ts";
export { adoptGame, gameFile, myGames, overallRecord } from "./my-games.ts";
export { SaveFile } from "./save-file.ts";
export { holdSeat, roomsHeld, seatsHeld } from "./seat-tokens.ts";
