import { checkBot } from "@flotilla/arena";
import { Failure, plural, print, printable, printJson } from "@flotilla/command";
import { commandOf } from "./entrants.ts";

export async function runCheckBot(
  bot: string,
  { json, moveTime }: { readonly json?: boolean; readonly moveTime: number },
): Promise<void> {
  const checks = [];
  for await (const result of checkBot(commandOf(bot), moveTime)) {
    checks.push(result);
    if (json) continue;
    const { passed, check, problem, stderr = [] } = result;
    print(`${passed ? "ok  " : "FAIL"}  ${check}`);
    if (problem)
      for (const line of [problem, ...stderr.map((text) => `stderr: ${text}`)])
        print(`      ${printable(line)}`);
  }
  if (json) printJson({ checks });
  const failed = checks.filter(({ passed }) => !passed).length;
  if (failed > 0) throw new Failure(`The bot failed ${plural(failed, "check")}.`);
}
