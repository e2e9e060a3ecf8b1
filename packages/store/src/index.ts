export { dataPath, MAX_STORED_BYTES, withFolder } from "./data-folder.ts";
export { fileStore } from "./game-store.ts";
export { lastGame, readHistory } from "./history.ts";
export { eraseMemory, loadMemory } from "./memory-file.ts";
export { SaveFile } from "./save-file.ts";
export { formerTokens, keepToken } from "./seat-tokens.ts";
export { recordByLevel } from "./stats.ts";
