import type { AnalysisOptions } from "@flotilla/ai";
import { Prompter, print } from "@flotilla/command";
import { describeRules, type Rules, squareName } from "@flotilla/engine";
import { AdvisorModel, answerWords } from "@flotilla/session";
import { printAnalysis } from "../text/analysis.ts";
import { isQuit } from "../text/quit.ts";

/** Suggests shots for a game on paper or in another program. */
export function runAdvisor(rules: Rules, options: AnalysisOptions): Promise<void> {
  const advising = new AdvisorModel(rules, options);
  print(`Advice for ${describeRules(rules)}.`);
  print(`Fire the shot suggested, and type the answer: ${answerWords(rules)}.`);
  print("For another square put it first, as in B7 miss. You can also type undo or quit.");
  const read = (line: string): boolean => {
    if (isQuit(line)) return false;
    const taken = /^\s*(u|undo)\s*$/i.test(line) ? void advising.undo() : advising.answer(line);
    if (taken) print(taken);
    return true;
  };
  return Prompter.during(async (prompter) => {
    for (let goesOn = true; goesOn; ) {
      const { position, analysis } = advising;
      print();
      printAnalysis(position, analysis, options);
      if (!analysis.best) return;
      goesOn = await prompter.askUntil(
        `Shot ${position.shots.length + 1}, ${squareName(analysis.best, options)}: `,
        read,
      );
    }
  });
}
