import { CLASSIC, makeRules, PRESETS, type Rules } from "@flotilla/engine";
import { BuiltInEntrant } from "../entrants/built-in.ts";
import { playGame } from "../tournament/play-fixture.ts";
import { type BotSettings, OutsideBot } from "./outside-bot.ts";
import type { BotCommand } from "./process-tree.ts";

const GAMES_PER_CHECK = 3;

export interface CheckResult {
  readonly check: string;
  readonly passed: boolean;
  /** A bot that fails an optional check can still play under the other rules. */
  readonly optional?: true;
  readonly problem?: string;
  /** The last lines that the bot wrote to stderr. */
  readonly stderr?: readonly string[];
}

interface Check {
  readonly check: string;
  readonly rules: Rules;
  readonly optional?: true;
  readonly rewrite?: (message: object) => object[];
}

const CHECKS: readonly Check[] = [
  { check: "plays classic games, several in one process", rules: CLASSIC },
  {
    check: "ignores keys and message types that it doesn't know",
    rules: CLASSIC,
    rewrite: (message) => [
      { type: "weather", wind: 7 },
      { ...message, postscript: true },
    ],
  },
  { check: "plays another size and fleet", rules: makeRules({ rows: 7, cols: 12, fleet: [6, 2, 2, 1] }) },
  { check: "plays when sinkings go unannounced", rules: makeRules({ feedback: "silent" }) },
  { check: "plays the Russian rules, where ships may not touch", rules: PRESETS.russian },
  { check: "fires a salvo before hearing its results", rules: PRESETS.salvo },
  { check: "plays when every hit names its ship", rules: PRESETS.hasbro, optional: true },
  { check: "plays when a sinking names no ship", rules: makeRules({ feedback: "unnamed" }), optional: true },
  {
    check: "plays when a sunk ship is shown, in salvos of three",
    rules: makeRules({ feedback: "outline", salvoSize: 3 }),
    optional: true,
  },
  { check: "places and hunts shaped ships", rules: PRESETS.shapes, optional: true },
];

/** Tries a bot on each part of the protocol, and yields each verdict as it is reached. */
export async function* checkBot(command: BotCommand, settings: BotSettings): AsyncGenerator<CheckResult> {
  let alwaysExited = true;
  for (const { rules, rewrite, ...label } of CHECKS) {
    const bot = new OutsideBot(command, { ...settings, rewrite });
    let result: CheckResult = { ...label, passed: true };
    for (let game = 0; game < GAMES_PER_CHECK && result.passed; game++) {
      const {
        faults: [fault],
      } = await playGame(
        [bot, new BuiltInEntrant("parity")],
        rules,
        `check ${game}`,
        `${game}`,
        game % 2 ? 1 : 0,
      );
      if (fault)
        result = {
          ...label,
          passed: false,
          problem: `${fault.kind}: ${fault.message}`,
          stderr: fault.stderr,
        };
    }
    alwaysExited = (await bot.close()) && alwaysExited;
    yield result.passed && bot.stderrTail.length > 0 ? { ...result, stderr: bot.stderrTail } : result;
    // A bot that fails the first check can't play at all, so the other checks are skipped.
    if (!result.passed && label.check === CHECKS[0].check) return;
  }
  const check = "exits when its input ends";
  yield alwaysExited ? { check, passed: true } : { check, passed: false, problem: "It had to be killed." };
}
