export {
  type Analysis,
  type AnalysisOptions,
  analyze,
  type GradedShot,
  type Review,
  type ReviewOptions,
  review,
} from "@flotilla/ai";
