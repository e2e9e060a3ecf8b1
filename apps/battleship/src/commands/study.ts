import { countOption, seedOption } from "@flotilla/command";
import { type Command, Option } from "commander";
import { examples, moveTimeOption, priorOption, unusedSeedOption, withLabels } from "../options/common.ts";
import { withRules } from "../options/rules.ts";
import { browseGames } from "./menu-actions.ts";

const gameNumber = countOption(1, Number.MAX_SAFE_INTEGER);

export function addStudyCommands(program: Command): void {
  program.commandsGroup("Study:");
  program
    .command("games")
    .description("list your games, to resume, review, export or import")
    .option("--import <file>", "add a saved game, or the games of the site's backup")
    .addOption(
      new Option("--export <n>", "print that game, as a file for another machine or the browser")
        .argParser(gameNumber)
        .conflicts("import"),
    )
    .option("--plain", "print a table, even on a terminal")
    .option("--json", "print one JSON document")
    .addOption(moveTimeOption().hideHelp())
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("games", "games --export 1 > game.json"))
    .action(browseGames);

  withLabels(program.command("review"))
    .description("replay a game and grade its shots, or sum up the games of a run")
    .argument(
      "[game]",
      "a number from games or a saved file (default: your last finished game), or a .jsonl file from --games-out",
    )
    .option("--game <n>", "review the game on this line of a .jsonl file", gameNumber)
    .option("--plain", "print a table, even on a terminal")
    .option("--json", "print one JSON document")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("review", "review game.json --json", "review games.jsonl"))
    .action(async (file, options) => (await import("../study/review.ts")).runReview(file, options));

  program
    .command("stats")
    .description("your record, your aim over time, and your habits")
    .option("--json", "print one JSON document")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("stats"))
    .action(async (options) => (await import("../study/stats.ts")).runStats(options));

  program
    .command("puzzle")
    .description("try your mistakes again, and then proved endgames")
    .option("--fresh", "only the proved positions")
    .option("--plain", "line mode, even on a terminal")
    .addOption(seedOption())
    .addHelpText("before", examples("puzzle", "puzzle --fresh"))
    .action(async (options) => (await import("../study/challenges.ts")).runPuzzles(options));

  withLabels(withRules(program.command("analyze")))
    .description("get the best shot, for a game on a table or in a file")
    .argument("[position.json]", "the rules and the shots so far")
    .option("--json", "print one JSON document")
    .option("--solve", "prove the best shots and their mean, where few layouts remain")
    .addOption(priorOption("people for the advisor, uniform for a file"))
    .addOption(seedOption())
    .addHelpText("before", examples("analyze position.json", "analyze --columns-from 1 --rules hasbro"))
    .action(async (file, options) => (await import("../study/analyze.ts")).runAnalyze(file, options));
}
