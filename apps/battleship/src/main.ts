#!/usr/bin/env node
import { BatchError } from "@flotilla/batch/error";
import { runProgram, VERSION } from "@flotilla/command";
import { RuleError } from "@flotilla/engine";
import { NetError } from "@flotilla/net/error";
import { Command } from "commander";
import { addArenaCommands } from "./commands/arena.ts";
import { addGameCommands } from "./commands/game.ts";
import { addNetCommands } from "./commands/net.ts";
import { addStudyCommands } from "./commands/study.ts";
import { examples } from "./options/common.ts";

const program = new Command("battleship")

  .version(VERSION, undefined, "print the version")
  .addHelpText(
    "before",
    examples(
      "               play the computer",
      "serve          play in a browser, and invite friends",
      "bench --help   every command has its own help",
    ),
  );

// Each command loads its code only when it runs, which keeps start-up short.
addGameCommands(program);
addNetCommands(program);
addStudyCommands(program);
addArenaCommands(program.commandsGroup("Bots:"));

await runProgram(program, [RuleError, BatchError, NetError]);
