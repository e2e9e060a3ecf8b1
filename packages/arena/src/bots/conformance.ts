import { CLASSIC, makeRules, PRESETS, type Rules } from "@flotilla/engine";
import { BuiltIn } from "../contender.ts";
import { playDuel } from "../tournament/duel.ts";
import { OutsideBot } from "./outside-bot.ts";
import type { BotCommand } from "./watchdog.ts";

const GAMES_A_CHECK = 3;

export interface CheckResult {
  readonly check: string;
  readonly passed: boolean;
  readonly problem?: string;
  readonly stderr?: readonly string[];
}

interface Check {
  readonly check: string;
  readonly rules: Rules;
  readonly disguise?: (message: object) => object[];
}

const CHECKS: readonly Check[] = [
  { check: "plays classic games, several in one process", rules: CLASSIC },
  {
    check: "ignores keys and message types that it doesn't know",
    rules: CLASSIC,
    disguise: (message) => [
      { type: "weather", wind: 7 },
      { ...message, postscript: true },
    ],
  },
  { check: "plays another size and fleet", rules: makeRules({ rows: 7, cols: 12, fleet: [6, 2, 2, 1] }) },
  { check: "plays when sinkings go unannounced", rules: makeRules({ feedback: "silent" }) },
  { check: "plays the Russian rules, where ships may not touch", rules: PRESETS.russian },
  { check: "fires a salvo before hearing its results", rules: PRESETS.salvo },
];

/** Tries a bot on each part of the protocol, and yields each verdict as it is reached. */
export async function* checkBot(command: BotCommand, moveTime: number): AsyncGenerator<CheckResult> {
  let alwaysExited = true;
  for (const { check, rules, disguise } of CHECKS) {
    const bot = new OutsideBot(command, moveTime, disguise);
    let result: CheckResult = { check, passed: true };
    for (let game = 0; game < GAMES_A_CHECK && result.passed; game++) {
      const {
        faults: [fault],
      } = await playDuel([bot, new BuiltIn("parity")], rules, `check ${game}`, game % 2 ? 1 : 0);
      if (fault)
        result = { check, passed: false, problem: `${fault.kind}: ${fault.message}`, stderr: fault.stderr };
    }
    alwaysExited = (await bot.close()) && alwaysExited;
    yield result;
    // A bot that can't play at all would fail every other check for the same cause.
    if (!result.passed && check === CHECKS[0].check) return;
  }
  const check = "exits when its input ends";
  yield alwaysExited ? { check, passed: true } : { check, passed: false, problem: "It had to be killed." };
}
