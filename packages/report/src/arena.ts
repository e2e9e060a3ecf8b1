export { benchAccount } from "./bench.ts";
export type { Account } from "./contest-words.ts";
export { crossTable, tournamentAccount } from "./tournament.ts";
