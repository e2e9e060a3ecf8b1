import { checkBot } from "@flotilla/arena/bots";
import { Failure, print, printJson } from "@flotilla/command";
import { plural, printable } from "@flotilla/report/text";
import { commandOf, watchdog } from "../bots/commands.ts";

export async function runCheckBot(
  bot: string,
  { json, moveTime }: { readonly json?: boolean; readonly moveTime: number },
): Promise<void> {
  const checks = [];
  for await (const result of checkBot(commandOf(bot), { moveTime, watchdog })) {
    checks.push(result);
    if (json) continue;
    const { passed, optional, check, problem, stderr = [] } = result;
    print(`${passed ? "ok  " : optional ? "no  " : "FAIL"}  ${check}`);
    // A working bot prints much the same in every check, so its stderr is shown only once.
    const shown = problem || checks.length === 1 ? stderr.map((text) => `stderr: ${text}`) : [];
    for (const line of problem ? [problem, ...shown] : shown) print(`      ${printable(line)}`);
  }
  if (json)
    printJson({
      checks: checks.filter(({ optional }) => !optional),
      optional: checks.filter(({ optional }) => optional),
    });
  const failed = checks.filter(({ passed, optional }) => !passed && !optional).length;
  if (failed > 0) throw new Failure(`The bot failed ${plural(failed, "check")}.`);
}
