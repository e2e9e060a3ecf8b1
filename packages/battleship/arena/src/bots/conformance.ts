import { CLASSIC, makeRules, PRESETS, type Rules } from "@flotilla/engine";
import { BuiltInEntrant } from "../entrants/built-in.ts";
import type { Fault } from "../entrants/fault.ts";
import { playGame } from "../tournament/play-fixture.ts";
import { faultAlone } from "../trial.ts";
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
  readonly games?: number;
  readonly rewrite?: (message: object) => object[];
  /** Plays one game, and returns the bot's fault if it had one. By default the game is against an opponent. */
  readonly play?: (bot: OutsideBot, rules: Rules, game: number) => Promise<Fault | undefined>;
}

function playAlone(bot: OutsideBot, rules: Rules, game: number): Promise<Fault | undefined> {
  return faultAlone(bot.startGame(rules, `shooter ${game}`, `${game}`), rules, `check ${game}`);
}

async function playOpponent(bot: OutsideBot, rules: Rules, game: number): Promise<Fault | undefined> {
  const entrants = [bot, new BuiltInEntrant("parity")];
  const { faults } = await playGame(entrants, rules, `check ${game}`, `${game}`, game % 2 ? 1 : 0);
  return faults[0];
}

/** A bot that fails one of these would fail every later check in the same way, so those are skipped. */
const BASIC_CHECKS: readonly Check[] = [
  // A mark rests on this check, so it plays enough games to meet a fault that only some layouts bring out.
  { check: "sinks a fleet, as bench and grade ask", rules: CLASSIC, games: 20, play: playAlone },
  { check: "plays classic games, several in one process", rules: CLASSIC },
];

const OTHER_CHECKS: readonly Check[] = [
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
  for (const each of [...BASIC_CHECKS, ...OTHER_CHECKS]) {
    const { rules, games = GAMES_PER_CHECK, rewrite, play = playOpponent, ...label } = each;
    const bot = new OutsideBot(command, { ...settings, rewrite });
    let result: CheckResult = { ...label, passed: true };
    for (let game = 0; game < games && result.passed; game++) {
      const fault = await play(bot, rules, game);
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
    if (!result.passed && BASIC_CHECKS.includes(each)) return;
  }
  const check = "exits when its input ends";
  yield alwaysExited ? { check, passed: true } : { check, passed: false, problem: "It had to be killed." };
}
