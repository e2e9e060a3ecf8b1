#!/usr/bin/env node

import {
  countOption,
  examplesOf,
  onlyOne,
  percentOption,
  runProgram,
  threadsOption,
  UsageError,
  VERSION,
} from "@flotilla/command";
import { FleetError, MAX_RUNS } from "@flotilla/fleet";
import { Command, InvalidArgumentError, Option } from "commander";
import { runBalance, runCompare, runSweep } from "./balance.ts";
import { runBatch } from "./batch.ts";
import { runLineup } from "./lineup.ts";
import { runMatrix } from "./matrix.ts";
import { narrate } from "./narrate.ts";
import { runOdds, runRank } from "./odds.ts";
import {
  budgetOption,
  buyingOption,
  gather,
  inOrderOption,
  sizeOption,
  withCommonOptions,
  withTwoSides,
} from "./options.ts";
import { type LoadedRosters, loadRosters } from "./rosters.ts";
import { DEFAULT_SHIPS, parseSizes } from "./teams.ts";

function oneStat(text: string, earlier: unknown): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError("balance varies one stat. For a grid of two, use sweep.");
}

const examples = (...lines: string[]): string => examplesOf("battle", lines);

/** Adds the options of a two-sided command, with all the usual ways of choosing teams. */
const withBattle = (command: Command, ships = sizeOption()): Command =>
  withTwoSides(command, ships, inOrderOption(), buyingOption());

function withRosters<Options>(
  command: Command,
  run: (loaded: LoadedRosters, options: Options) => Promise<void>,
): Command {
  return command
    .argument("[imperial]", "a roster: CSV, .xlsx, or FILE#FACTION")
    .argument("[rebel]", "the other side's (default: two examples)")
    .action(async (imperial, rebel, options) => run(await loadRosters(imperial, rebel, options), options));
}

const program = new Command("battle")
  .version(VERSION, undefined, "print the version")
  .helpCommand(true)
  .enablePositionalOptions()
  .hook("preSubcommand", (root, subcommand) => {
    if (Object.keys(root.opts()).some((name) => root.getOptionValueSource(name) === "cli")) {
      throw new UsageError(`Put the options after "${subcommand.name()}".`);
    }
  });

const isBatch = ({ runs, precision } = program.opts()): boolean =>
  runs !== undefined || precision !== undefined;

withRosters(
  withBattle(program, sizeOption("asked for if not given")),
  (loaded, options: Parameters<typeof runBatch>[1]) => (isBatch() ? runBatch : narrate)(loaded, options),
)
  .option("--verbose", "show the teams and the defense left, on stderr")
  .option("--runs <k>", "fight this many battles and give the win rates", countOption(1, MAX_RUNS))
  .option("--precision <percent>", "fight until every 95% interval is this narrow", percentOption(0.001, 100))
  .addOption(threadsOption())
  .addHelpText(
    "before",
    examples(
      "imperial.txt rebel.txt                        one battle, blow by blow",

      "odds imperial.txt rebel.txt --ships 1..20     the exact answer",
      "balance imperial.txt rebel.txt                what would make it fair",
      "matrix factions.xlsx --budget 20              each faction against each",
    ),
  )
  .allowExcessArguments()
  .hook("preAction", (root, action) => {
    if (action !== root) return;
    const { csv, report, verbose } = root.opts();
    const commands = root.commands.map((command) => command.name()).join(", ");
    if (root.args.length > 2)
      throw new UsageError(
        `"${root.args[0]}" is not a command (${commands}), and a battle takes only two rosters.`,
      );
    if (!isBatch() && (csv || report)) throw new UsageError("--csv and --report need --runs or --precision.");
    if (isBatch() && verbose) throw new UsageError("--verbose is for one narrated battle. Leave out --runs.");
  });

const sizesOption = new Option(
  "--ships <n|3v5|a..b>",
  `each team's size, two sizes or a range (default: 1..${DEFAULT_SHIPS}; with dice, the files are the teams)`,
);
withRosters(withBattle(program.command("odds"), sizesOption.argParser(parseSizes)), runOdds)
  .description("the exact chance that each side wins")
  .addHelpText(
    "before",
    examples("odds imperial.txt rebel.txt --ships 12v3", "odds --ships 1..30 --report odds.html"),
  );

withRosters(withTwoSides(program.command("rank"), sizeOption(), buyingOption()), runRank)
  .description("what each ship is worth to its side's chance")
  .addHelpText("before", examples("rank imperial.txt rebel.txt --ships 5 --csv ranks.csv"));

withRosters(withTwoSides(program.command("lineup"), sizeOption()), runLineup)
  .description("search for the best team, in order")
  .option("--side <side>", "whose team to pick", "rebel")
  .addOption(budgetOption("the most that the team may cost; it may then have fewer ships"))
  .option("--repeats", "allow a line more often than its count")
  .addOption(
    new Option("--against <file>", "the enemy's team, in order, in place of its roster").conflicts("team"),
  )
  .option("--out <file>", "write the team as a roster file", onlyOne)
  .addHelpText(
    "before",
    examples(
      "lineup imperial.txt rebel.txt --ships 5 --side imperial --out team.txt",
      "lineup empire.csv alliance.csv --budget 100",
    ),
  );

withRosters(withBattle(program.command("sweep")), runSweep)
  .description("the exact odds at each value of a stat")
  .requiredOption("--vary <side[:ship]:stat=from..to/step>", "what to vary; a second makes a grid", gather)
  .addHelpText(
    "before",
    examples("sweep imperial.txt rebel.txt --vary rebel:attack=80%..120%/5% --report curve.html"),
  );

withRosters(withBattle(program.command("balance")), runBalance)
  .description("the changes that would make the battle fair")
  .option(
    "--vary <side[:ship]:stat>",
    "the one stat to change (default: sides, types and the ships that matter most)",
    oneStat,
  )
  .option("--target <percent>", "the second side's chance to aim for (default: 50%)", percentOption(0, 100))
  .option("--out <file>", "write the roster with the first change made, and its other columns kept", onlyOne)
  .addHelpText(
    "before",
    examples("balance imperial.txt rebel.txt", 'balance --vary "imperial:TIE Fighter:defense" --out new.txt'),
  );

withBattle(program.command("compare"))
  .description("how each edit to the rosters moved the odds")
  .arguments("<imperial> <rebel> <new-imperial> <new-rebel>")
  .addHelpText("before", examples("compare imperial.txt rebel.txt imperial.txt new-rebel.txt"))
  .action((...[, , , , options, { args }]) => runCompare(args, options));

withCommonOptions(
  program
    .command("matrix")
    .addOption(budgetOption("the points that each side spends").makeOptionMandatory())
    .addOption(
      new Option("--by <what>", "what to compare (default: factions if there are several)").choices([
        "ship",
        "faction",
      ]),
    )
    .option(
      "--precision <percent>",
      "the widest 95% interval for a sampled score (default: 1%)",
      percentOption(0.05, 20),
    ),
)
  .description("each ship or faction against each, at equal points")
  .argument("<rosters...>", "a file with a faction column, or a file or sheet for each faction")
  .addHelpText("before", examples("matrix factions.xlsx --budget 20 --by ship --report matrix.html"))
  .action(runMatrix);

await runProgram(program, [FleetError]);
