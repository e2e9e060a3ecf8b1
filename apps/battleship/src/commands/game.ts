import { notStdout, seedOption, UsageError } from "@flotilla/command";
import { type Command, Option } from "commander";
import {
  examples,
  moveTimeOption,
  parseBot,
  parseStrategy,
  unusedSeedOption,
  withLabels,
  withStrategyOptions,
} from "../options/common.ts";
import { RULE_FLAGS, withRules } from "../options/rules.ts";
import { runMenuAction } from "./menu-actions.ts";

/** The options that local and online games share. */
export function withSeatOptions(command: Command): Command {
  command
    .option("--board <file>", "place your fleet from a board file")
    .option("--plain", "line mode, even on a terminal")
    .option("--brief", "line mode for screen readers: boards only when asked");
  return withStrategyOptions(withLabels(command), "people").addOption(seedOption());
}

export function addGameCommands(program: Command): void {
  program.commandsGroup("Play:");
  const play = program
    .command("play", { isDefault: true })
    .description("play the computer, or a friend at this keyboard (the default)")
    .option("--ai <name>", "beginner, easy, normal (the default), hard or expert", parseStrategy)
    .addOption(new Option("--hotseat", "two players take turns here").conflicts(["ai", "bot"]))
    .addOption(new Option("--bot <name=command>", "play an outside bot").argParser(parseBot).conflicts("ai"))
    .addOption(moveTimeOption())
    .option("--save <file>", "save here, and not in the data folder", notStdout)
    .addOption(
      new Option("--resume [game]", "go on with the last game, a file, or a number from games").conflicts([
        ...RULE_FLAGS,
        ...["ai", "hotseat", "board", "save", "effort", "prior"],
      ]),
    )
    .option("--forget", "first erase what the expert has learned of you")
    .allowExcessArguments();
  withRules(withSeatOptions(play))
    .addHelpText(
      "before",
      examples(
        "play --ai expert --rules russian",
        "play --hotseat --size 8x8 --fleet 4,3,2",
        "play --resume",
      ),
    )
    .action(async (options, { args: [stray] }) => {
      if (stray !== undefined) {
        const names = program.commands.map((command) => command.name()).join(", ");
        throw new UsageError(
          `"${stray}" is not a command (${names}). To go on with a saved game, use --resume.`,
        );
      }
      const menuAction = await (await import("../game/play.ts")).runPlay(options);
      if (menuAction) await runMenuAction(menuAction, options);
    });

  program
    .command("daily")
    .description("today's board, with the expert's score as par")
    .option("--plain", "line mode, even on a terminal")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("daily"))
    .action(async (options) => (await import("../study/challenges.ts")).runDaily(options));

  program
    .command("practice")
    .description("shoot at a board from a file until its fleet is sunk")
    .argument("[file]", "ten rows of ten o or S (asked for if not given)")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("practice board.txt"))
    .action(async (file) => (await import("../course/practice.ts")).runPractice(file));

  program
    .command("split")
    .description("two players share one 6x6 board")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("split", "split < moves.txt"))
    .action(async () => (await import("../course/split.ts")).runSplit());
}
