import { countOption } from "@flotilla/command";
import { type Command, InvalidArgumentError } from "commander";
import { examples, parseStrategy, unusedSeedOption } from "../options/common.ts";
import { withRules } from "../options/rules.ts";
import { withSeatOptions } from "./game.ts";
import { DEFAULT_PORT } from "./menu-actions.ts";

function parseUrl(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? "")) return text.replace(/\/?$/, "/");
  throw new InvalidArgumentError("It must start with http:// or https://.");
}

function withServer(command: Command): Command {
  return command
    .option("--port <port>", "the port; 0 picks a free one", countOption(0, 65_535), DEFAULT_PORT)
    .option("--listen <address>", "0.0.0.0 opens it to your network", "127.0.0.1")
    .option("--public-url <url>", "the address that players use, behind a proxy", parseUrl);
}

function withRemoteSeat(command: Command): Command {
  return withRules(withSeatOptions(command))
    .option("--ai <name>", "let the computer play this seat, at this level", parseStrategy)
    .option("--name <name>", "what the opponent sees you as");
}

export function addNetCommands(program: Command): void {
  withRemoteSeat(withServer(program.command("host")))
    .description("play a friend, who joins by a link")
    .addHelpText("before", examples("host", "host --listen 0.0.0.0 --rules salvo"))
    .action(async (options) => (await import("../net/host.ts")).runHost(options));

  withRemoteSeat(program.command("join"))
    .description("join a friend's game, or start one on a server")
    .argument("<link>", "an invitation, or a server's own address to start a new game there")
    .addHelpText(
      "before",
      examples("join 'http://127.0.0.1:7447/#…'", "join http://127.0.0.1:7447 --rules russian"),
    )
    .action(async (link, options) => (await import("../net/join.ts")).runJoin(link, options));

  withServer(program.command("serve"))
    .description("serve the site, and keep its games between friends")
    .option("--data <folder>", "where games are stored (default: rooms, in the data folder)")
    .addOption(unusedSeedOption())
    .addHelpText("before", examples("serve", "serve --listen 0.0.0.0 --data ./rooms"))
    .action(async (options) => (await import("../net/serve.ts")).runServe(options));

  program
    .command("site")
    .description("write the site as static files")
    .argument("<folder>", "where to write it")
    .addHelpText("before", examples("site www/flotilla"))
    .action(async (folder) => (await import("../net/site.ts")).runSite(folder));
}
