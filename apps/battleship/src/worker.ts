import { arenaWorker } from "@flotilla/arena";
import { type BotCommands, botsAsExternalPlayers } from "@flotilla/arena/bots";
import { serveBlocks } from "@flotilla/batch/threads";
import { watchdog } from "./bots/commands.ts";

export default serveBlocks((commands: BotCommands) => arenaWorker(botsAsExternalPlayers(commands, watchdog)));
