export { binned } from "./bins.ts";
export type { Chart, HeatMap, Plot, Report, Section } from "./report.ts";
