export { benchReport } from "./bench.ts";
export { type ContestReport, faultLines } from "./contest.ts";
export { crossTable, tournamentReport } from "./tournament.ts";
