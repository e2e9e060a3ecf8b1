import { type AnalysisOptions, analyze } from "@flotilla/ai";
import { printJson, readFileWith, UsageError } from "@flotilla/command";
import { parsePosition } from "@flotilla/engine";
import { type RuleOptions, refuseRuleFlags, rulesFrom } from "../options/rules.ts";
import { printAnalysis } from "../text/analysis.ts";
import { runAdvisor } from "./advisor.ts";

export async function runAnalyze(
  file: string | undefined,
  options: RuleOptions & AnalysisOptions & { readonly json?: boolean },
): Promise<void> {
  if (file === undefined) {
    if (options.json || options.solve) throw new UsageError("--json and --solve need a position file.");
    return runAdvisor(rulesFrom(options), { prior: "people", ...options });
  }
  refuseRuleFlags(options, "a position file has its own rules");
  const { position, analysis } = await readFileWith(file, (text) => {
    const read = parsePosition(text);
    return { position: read, analysis: analyze(read, options) };
  });
  if (options.json) printJson(analysis);
  else printAnalysis(position, analysis, options);
}
