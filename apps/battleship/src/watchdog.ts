import { guardBots } from "@flotilla/arena/bots";

await guardBots();
