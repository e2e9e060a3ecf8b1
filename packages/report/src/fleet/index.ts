export { balanceReport } from "./balance.ts";
export { compareReport } from "./compare.ts";
export { lineupReport } from "./lineup.ts";
export { oddsReport, type SizedOdds } from "./odds.ts";
export { rankReport } from "./rank.ts";
export { sampleReport } from "./sample.ts";
export { strengthSection } from "./sections.ts";
export { sweepReport } from "./sweep.ts";
export {
  describeTeams,
  FILE_ORDER,
  type FleetReport,
  hasAny,
  SIDE_NAMES,
  sizeLabel,
  unusedColumnsNote,
} from "./words.ts";
