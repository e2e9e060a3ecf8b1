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
export { Guardian, guardBots } from "./guardian.ts";
export { type BotCommands, botsAsGuests } from "./guests.ts";
export { OutsideBot } from "./outside-bot.ts";
export type { BotCommand } from "./process-tree.ts";
export { serveStrategy } from "./serve.ts";
