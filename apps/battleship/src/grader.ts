import { grader } from "@flotilla/arena/class";
import { serveBlocks } from "@flotilla/batch/threads";
import { watchdog } from "./bots/commands.ts";

export default serveBlocks(() => grader(watchdog));
