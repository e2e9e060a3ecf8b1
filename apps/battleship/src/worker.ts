import { arenaWorker } from "@flotilla/arena";
import { type BotCommands, botsAsGuests } from "@flotilla/arena/bots";
import { serveBlocks } from "@flotilla/batch/threads";
import { guardian } from "./bots/commands.ts";

export default serveBlocks((commands: BotCommands) => arenaWorker(botsAsGuests(commands, guardian)));
