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

const program = new Command("battleship")
  .description("Play Battleship, study it, and rank strategies for it.")
  .version(VERSION)
  .addHelpText(
    "after",
    `
Examples:
  battleship                                      play the computer
  battleship host                                 play a friend over a link
  battleship bench --strategies density,expert    which needs fewer shots?
  battleship play --help                          every command has its own help`,
  );

// Each command loads its code only when it runs, which keeps start-up short.
addGameCommands(program);
addNetCommands(program);
addStudyCommands(program);
addArenaCommands(program.commandsGroup("Rank strategies and bots:"));

await runProgram(program, [RuleError, BatchError, NetError]);
