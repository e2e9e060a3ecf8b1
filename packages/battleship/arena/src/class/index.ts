export { Builder } from "./builder.ts";
export { SubmissionError } from "./files.ts";
export { classSeed, forEachAtOnce, gradeClass, identify, type Student } from "./grade.ts";
export { type GraderTask, grader } from "./grader.ts";
export { isModule } from "./languages.ts";
export { feedback, type GradedClass, leaderboard, noteOn, standingsCsv, standingsTable } from "./reports.ts";
export {
  ClassResults,
  type ClassSettings,
  type Marks,
  RESULTS_FILE,
  type ResultEntry,
  type StudentResult,
} from "./results.ts";
export { classStandings } from "./standings.ts";
export { type ClassList, submissionAt } from "./submissions.ts";
