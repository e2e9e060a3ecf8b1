export { benchReport } from "./bench.ts";
export type { ContestReport } from "./contest.ts";
export { faultLines } from "./contest.ts";
export { crossTable, tournamentReport } from "./tournament.ts";
