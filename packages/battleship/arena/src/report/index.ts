export { benchAccount } from "./bench.ts";
export type { Account } from "./contest.ts";
export { crossTable, tournamentAccount } from "./tournament.ts";
