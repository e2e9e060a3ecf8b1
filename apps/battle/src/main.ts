#!/usr/bin/env node

import {
  bomOption,
  countOption,
  onlyOne,
  percentOption,
  runProgram,
  seedOption,
  threadsOption,
  UsageError,
} from "@flotilla/command";
import { FleetError, MAX_RUNS, MAX_TEAM_SIZE, SIDES } from "@flotilla/fleet";
import { Command, Option } from "commander";
import { runBatch } from "./batch.ts";
import { runLineup } from "./lineup.ts";
import { narrate } from "./narrate.ts";
import { parseSizes, runOdds } from "./odds.ts";
import { runRank } from "./rank.ts";
import { loadRosters } from "./rosters.ts";
import { VERSION } from "./version.ts";

const DEFAULT_SHIPS = 10;
const teamSize = countOption(1, MAX_TEAM_SIZE);

function withRosters(command: Command): Command {
  return command
    .allowExcessArguments(false)
    .argument("[imperial]", "the Imperial roster: one name,type,attack,defense a line")
    .argument("[rebel]", "the Rebel roster (with no files, the example rosters are used)")
    .option("--json", "print one JSON document");
}

function withResultFiles(command: Command): Command {
  return command
    .option("--csv [file]", "write the results as CSV, to stdout if no file is named", onlyOne)
    .addOption(bomOption())
    .option("--report <file.html>", "write a page with charts", onlyOne);
}

const inOrderOption = (): Option =>
  new Option("--in-order", "take each file as the team itself, in order").conflicts("ships");

const program = new Command("battle")
  .description("Simulate Star Wars fleet battles: one narrated, millions sampled, or the exact odds.")
  .version(VERSION)
  .enablePositionalOptions()
  .hook("preSubcommand", (root, subcommand) => {
    if (Object.keys(root.opts()).some((name) => root.getOptionValueSource(name) === "cli")) {
      throw new UsageError(`Put the options after "${subcommand.name()}".`);
    }
  });

withResultFiles(withRosters(program))
  .option("--ships <n>", "ships drawn for each team (asked for if not given)", teamSize)
  .addOption(inOrderOption())
  .option("--verbose", "show both teams and the defense left after each attack, on stderr")
  .option("--runs <k>", "fight this many battles and give the win rates", countOption(1, MAX_RUNS))
  .option("--precision <percent>", "fight until every 95% interval is this narrow", percentOption(0.001, 100))
  .addOption(seedOption())
  .addOption(threadsOption())
  .addHelpText(
    "after",
    `
Examples:
  battle imperial.txt rebel.txt                        one battle, blow by blow
  battle imperial.txt rebel.txt --ships 10 --runs 1e6  who wins, and how surely
  battle odds imperial.txt rebel.txt --ships 1..20     the exact answer`,
  )
  .allowExcessArguments()
  .action(async (imperial, rebel, options, { args }) => {
    if (args.length > 2)
      throw new UsageError(
        `"${imperial}" is not a command (odds, rank, lineup), and a battle takes only two rosters.`,
      );
    const isBatch = options.runs !== undefined || options.precision !== undefined;
    if (!isBatch && (options.csv || options.report))
      throw new UsageError("--csv and --report need --runs or --precision.");
    if (isBatch && options.verbose)
      throw new UsageError("--verbose is for one narrated battle. Leave out --runs.");
    await (isBatch ? runBatch : narrate)(await loadRosters(imperial, rebel, options), options);
  });

withResultFiles(withRosters(program.command("odds")))
  .description("the exact chance that each side wins")
  .option("--ships <n|a..b>", `a team size or a range of them (default: 1..${DEFAULT_SHIPS})`, parseSizes)
  .addOption(inOrderOption())
  .addHelpText(
    "after",
    "\nExamples:\n  battle odds imperial.txt rebel.txt --ships 10\n  battle odds --ships 1..30 --report odds.html",
  )
  .action(async (imperial, rebel, options) => {
    await runOdds(await loadRosters(imperial, rebel, options), {
      ships: { from: 1, to: DEFAULT_SHIPS },
      ...options,
    });
  });

withResultFiles(withRosters(program.command("rank")))
  .description("each ship's worth: the exact win chance when it leads a random team")
  .option("--ships <n>", "the team size", teamSize, DEFAULT_SHIPS)
  .addHelpText("after", "\nExample:\n  battle rank imperial.txt rebel.txt --ships 5 --csv ranks.csv")
  .action(async (imperial, rebel, options) => runRank(await loadRosters(imperial, rebel, options), options));

withRosters(program.command("lineup"))
  .description("search for the best team, in order")
  .option("--ships <n>", "the team size", teamSize, DEFAULT_SHIPS)
  .addOption(new Option("--side <side>", "whose team to pick").choices(SIDES).default("rebel"))
  .option("--repeats", "allow a roster entry more than once")
  .option("--against <file>", "the enemy's team, in order (default: a random one)")
  .option("--out <file>", "write the team as a roster file", onlyOne)
  .addOption(bomOption())
  .addOption(seedOption())
  .addHelpText(
    "after",
    "\nExample:\n  battle lineup imperial.txt rebel.txt --ships 5 --side imperial --out team.txt",
  )
  .action(async (imperial, rebel, options) =>
    runLineup(await loadRosters(imperial, rebel, options), options),
  );

await runProgram(program, [FleetError]);
