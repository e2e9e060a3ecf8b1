export { balanceReport } from "./balance.ts";
export { compareReport } from "./compare.ts";
export { lineupReport } from "./lineup.ts";
export { oddsReport, type SizedOdds } from "./odds.ts";
export { rankReport } from "./rank.ts";
export { sampleReport } from "./sample.ts";
export { strengthSection } from "./sections.ts";
export { sweepReport } from "./sweep.ts";
export {
  FILE_ORDER,
  type FleetReport,
  SIDE_NAMES,
} from "./words.ts";
