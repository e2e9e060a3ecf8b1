export {
  botFiles,
  entryFiles,
  hashOfFile,
  hashOfScripts,
  isExecutable,
  isScript,
  wordsOf,
} from "./bot-files.ts";
export { checkBot } from "./conformance.ts";
export { type BotCommands, botsAsExternalPlayers } from "./external-players.ts";
export { OutsideBot } from "./outside-bot.ts";
export { type BotCommand, isSubmitted } from "./process-tree.ts";
export { serveStrategy } from "./serve.ts";
export { guardBots, Watchdog } from "./watchdog.ts";
