import { printJson, readFileWith, UsageError } from "@flotilla/command";
import { parsePosition } from "@flotilla/engine";
import { type ColumnOptions, type RuleOptions, refuseRuleFlags, rulesFrom } from "../commands/options.ts";
import { runAdvisor } from "./advisor.ts";
import { analyse, printAnalysis } from "./analysis.ts";

interface AnalyzeOptions extends RuleOptions, ColumnOptions {
  readonly json?: boolean;
  readonly seed?: string;
}

export async function runAnalyze(file: string | undefined, options: AnalyzeOptions): Promise<void> {
  // Only an estimate samples, and a fixed default lets it repeat like the exact figures do.
  const { seed = "", columnsFrom: base = 0 } = options;
  if (file === undefined) {
    if (options.json) throw new UsageError("--json needs a position file.");
    return runAdvisor(rulesFrom(options), seed, base);
  }
  refuseRuleFlags(options, "a position file has its own rules");
  const { position, analysis } = await readFileWith(file, (text) => {
    const read = parsePosition(text);
    return { position: read, analysis: analyse(read, seed, base) };
  });
  if (options.json) printJson(analysis);
  else printAnalysis(position, analysis, base);
}
