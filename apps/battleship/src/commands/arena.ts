import { MAX_GAMES, MAX_MATCH_LENGTH, MAX_MATCHES } from "@flotilla/arena/limits";
import {
  bomOption,
  countOption,
  csvOption,
  MAIN_OPTIONS,
  notStdout,
  onlyOne,
  percentOption,
  seedOption,
  threadsOption,
} from "@flotilla/command";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  examples,
  moveTimeOption,
  type NamedBot,
  parseBot,
  parseStrategy,
  unusedSeedOption,
  withStrategyOptions,
} from "../options/common.ts";
import { withRules } from "../options/rules.ts";
import { parseVariation } from "../options/variation.ts";

const games = countOption(1, MAX_GAMES);
const matchLength = countOption(1, MAX_MATCH_LENGTH);

function parseShots(text: string): number {
  if (Number(text) > 0 && Number(text) < 1000) return Number(text);
  throw new InvalidArgumentError("It must be a positive number of shots, such as 0.5.");
}

function withConfinement(command: Command): Command {
  return command
    .optionsGroup("Bots:")
    .option(
      "--memory <MB>",
      "the most memory that a submission may use (default: 1024)",
      countOption(16, 1_000_000),
    )
    .option("--trust", "run submissions with your own rights, and no sandbox")
    .optionsGroup(MAIN_OPTIONS);
}

function withEntrants(command: Command, byDefault: string): Command {
  command
    .option(
      "--strategies <a,b>",
      `built-in strategies or levels, and paths of JavaScript modules (default: ${byDefault})`,
    )
    .option("--bot <name=command>", "an outside bot; may be repeated", (text, bots: NamedBot[] = []) => [
      ...bots,
      parseBot(text),
    ])
    .option("--bots <folder>", "every bot in this folder or zip, in a sandbox", onlyOne);
  return withConfinement(command).addOption(threadsOption());
}

function withRunOptions(command: Command): Command {
  return withStrategyOptions(withRules(command), "uniform")
    .addOption(moveTimeOption())
    .addOption(seedOption())
    .optionsGroup("Results:")
    .option("--json", "print one JSON document")
    .addOption(csvOption("write every game's result as CSV, to stdout if no file is named"))
    .addOption(bomOption())
    .option("--report <file.html>", "write a page with charts", onlyOne)
    .option("--games-out <file.jsonl>", "write every game, a line each, for review to sum up", onlyOne)
    .option("--log <folder>", "write each bot's messages and stderr, and the forfeited games", notStdout)
    .option(
      "--record <game>",
      "write the game with this number as a file that review can open; may be repeated",
      (text, earlier: number[] = []) => [...new Set([...earlier, games(text)])].sort((a, b) => a - b),
    )
    .optionsGroup("Long runs:")
    .option("--checkpoint <file>", "keep progress here, and go on from it if it exists", notStdout)
    .option("--redis <url>", "have `battleship worker` processes play the games");
}

export function addArenaCommands(program: Command): void {
  const bench = withEntrants(program.command("bench"), "all, or density beside a --bot")
    .description("shots to sink a fleet, every strategy on the same layouts")
    .option(
      "--games <n>",
      "games for each strategy (default: 1,000, or with --margin as many as it takes)",
      games,
    )
    .option(
      "--margin <shots>",
      "stop once two strategies are told apart, or shown closer than this",
      parseShots,
    )
    .option(
      "--layouts <source>",
      "uniform, spaced, edges, people, packed, a folder of board files, or a hider: a strategy, a module or a .py program",
      "uniform",
    )
    .option("--match-length <n>", "games that a strategy's memory lasts", matchLength, 1);
  withRunOptions(bench)
    .addHelpText(
      "before",
      examples(
        "bench --strategies parity,density --games 10000",
        'bench --strategies density --bot mine="python3 bot.py" --margin 0.5',
      ),
    )
    .action(async (options) => (await import("../arena/bench.ts")).holdBench(options));

  const tournament = withEntrants(program.command("tournament"), "the levels from easy up")
    .description("a round robin, with Elo ratings")
    .option("--games <n>", "games to a match, which is how long memory lasts (default: 10)", matchLength)
    .option(
      "--matches <m>",
      "matches for each pair (default: 20, or up to 100,000 with --margin)",
      countOption(1, MAX_MATCHES),
    )
    .option(
      "--margin <percent>",
      "stop once two strategies are told apart, or shown this near 50%",
      percentOption(0.01, 49),
    )
    .option("--gauntlet <name>", "play only the pairs with this entrant", onlyOne);
  withRunOptions(tournament)
    .addHelpText(
      "before",
      examples(
        "tournament --strategies parity,density,expert --games 20 --matches 10",
        "tournament --bots class --games 2 --matches 1 --report class.html",
      ),
    )
    .action(async (options) => (await import("../arena/tournament.ts")).holdTournament(options));

  const tune = program
    .command("tune")
    .description("find the best values for a bot's parameters")
    .argument("<bot>", "a module, a .py program, or a command in quotes")
    .requiredOption("--vary <name=values>", "FROM..TO/STEP or a,b,c; may be repeated", parseVariation)
    .option("--games <n>", "the most games for one combination (default: 2,000)", countOption(2, MAX_GAMES));
  withRules(tune)
    .addOption(moveTimeOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .option("--json", "print one JSON document")
    .addHelpText("before", examples("tune bot.py --vary step=1..4/1 --vary follow=true,false"))
    .action(async (bot, options) => (await import("../arena/tune.ts")).tuneBot(bot, options));

  const grade = program
    .command("grade")
    .description("mark a class's bots, and write feedback for each student")
    .argument("<folder|zip>", "the submissions, or a learning system's download of them")
    .requiredOption(
      "--out <folder>",
      "where to keep the results; run again to play only what has changed",
      notStdout,
    )
    .option("--games <n>", "games for each submission (default: 500)", countOption(2, 100_000))
    .option(
      "--matches <m>",
      "also play a round robin, with so many matches of 10 games for each pair",
      countOption(0, 1000),
    )
    .addOption(moveTimeOption().default(undefined));
  withRules(withConfinement(grade))
    .addOption(threadsOption())
    .addOption(seedOption())
    .option("--json", "print one JSON document")
    .addHelpText("before", examples("grade submissions.zip --out marks"))
    .action(async (source, options) => (await import("../arena/grade.ts")).runGrade(source, options));

  withEntrants(program.command("worker"), "no module")
    .description("play blocks of benchmarks and tournaments from a Redis queue")
    .requiredOption("--redis <url>", "the queue's address")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples('worker --redis redis://127.0.0.1:6379 --bot mine="python3 bot.py"'))
    .action(async (options) => (await import("../arena/worker.ts")).runWorker(options));

  withStrategyOptions(program.command("bot"), "uniform")
    .description("a strategy, speaking the bot protocol on stdin and stdout")
    .option("--strategy <name|module>", "a built-in strategy, or the path of a JavaScript module", "expert")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("bot --strategy density"))
    .action(async (options) => (await import("../arena/bot.ts")).runBot(options));

  withRules(program.command("env"))
    .description("many games at once, for a learner to drive as JSON Lines")
    .option("--opponent <name>", "a built-in strategy that fires back (default: none)", parseStrategy)
    .addOption(seedOption())
    .addHelpText("before", examples("env --rules hasbro --opponent density"))
    .action(async (options) => (await import("../arena/env.ts")).runEnvironment(options));

  withConfinement(program.command("check-bot"))
    .description("test that a bot follows the protocol")
    .argument(
      "<command|path>",
      "the command that starts it, in quotes, or a submission: a file, a folder or a zip",
    )
    .addOption(new Option("--json", "print one JSON document"))
    .addOption(moveTimeOption())
    .addOption(unusedSeedOption())
    .addHelpText("before", examples('check-bot "python3 bot.py"'))
    .action(async (command, options) =>
      (await import("../arena/check-bot.ts")).runCheckBot(command, options),
    );
}
