import { existsSync, readFileSync } from "node:fs";
import { type BotCommand, checkBot, isExecutable } from "@flotilla/arena/bots";
import { isModule, submissionAt } from "@flotilla/arena/class";
import { Failure, print, printJson } from "@flotilla/command";
import { plural, printable } from "@flotilla/report/text";
import { commandOf, isModulePath, watchdog } from "../bots/commands.ts";
import { builderFor, type ConfinementOptions } from "../bots/submissions.ts";

interface CheckOptions extends ConfinementOptions {
  readonly json?: boolean;
  readonly moveTime: number;
}

/** A command, .py file or module runs in place, as with --bot. Any other path is built as `grade` does. */
async function commandFor(bot: string, options: CheckOptions): Promise<BotCommand> {
  const isPath =
    existsSync(bot) &&
    !bot.endsWith(".py") &&
    (isModulePath(bot) || !isExecutable(bot) || /\.(zip|java|c|cpp|cc)$/i.test(bot));
  if (!isPath || (isModulePath(bot) && isModule(readFileSync(bot, "utf8")))) return commandOf(bot);
  return builderFor(options).build(submissionAt(bot));
}

export async function runCheckBot(bot: string, options: CheckOptions): Promise<void> {
  const { json, moveTime } = options;
  const checks = [];
  for await (const result of checkBot(await commandFor(bot, options), { moveTime, watchdog })) {
    checks.push(result);
    if (json) continue;
    const { passed, optional, check, problem, stderr = [] } = result;
    print(
      `${passed ? "ok  " : optional ? "no  " : "FAIL"}  ${check}${optional && !passed ? " (optional)" : ""}`,
    );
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
  const mayOnlyShoot = checks[1]?.problem?.includes('"place"');
  const advice = mayOnlyShoot ? " A bot needn't place a fleet to get a score from bench or grade." : "";
  if (failed > 0) throw new Failure(`The bot failed ${plural(failed, "check")}.${advice}`);
  if (!json) print("The bot passed every check that it needs to.");
}
