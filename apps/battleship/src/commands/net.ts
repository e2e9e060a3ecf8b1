import { countOption } from "@flotilla/command";
import { type Command, InvalidArgumentError } from "commander";
import { examples, idleSeedOption, parseStrategy } from "../options/common.ts";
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
    .option("--listen <address>", "the address to listen on; 0.0.0.0 opens it to your network", "127.0.0.1")
    .option("--public-url <url>", "the address that players use, if a proxy is in front", parseUrl);
}

function withRemoteSeat(command: Command): Command {
  return withRules(withSeatOptions(command))
    .option("--ai <name>", "let the computer play this seat, at this level or strategy", parseStrategy)
    .option("--name <name>", "what the opponent sees you as");
}

export function addNetCommands(program: Command): void {
  program.commandsGroup("Play with a friend, or in a browser:");
  withRemoteSeat(withServer(program.command("host")))
    .description("serve one game, print its link, and take a seat")
    .addHelpText("after", examples("host", "host --listen 0.0.0.0 --rules salvo"))
    .action(async (options) => (await import("../net/host.ts")).runHost(options));

  withRemoteSeat(program.command("join"))
    .description("take the other seat of a game, or start one on a lasting server")
    .argument("<link>", "an invitation, or a server's own address to start a new game there")
    .addHelpText(
      "after",
      examples("join 'http://127.0.0.1:7447/#…'", "join http://127.0.0.1:7447 --rules russian"),
    )
    .action(async (link, options) => (await import("../net/join.ts")).runJoin(link, options));

  withServer(program.command("serve"))
    .description("a lasting server for many games, with the browser client")
    .option("--data <folder>", "where games are stored (default: rooms, in the data folder)")
    .addOption(idleSeedOption())
    .addHelpText("after", examples("serve", "serve --listen 0.0.0.0 --data ./rooms"))
    .action(async (options) => (await import("../net/serve.ts")).runServe(options));

  program
    .command("site")
    .description("write the whole browser app as static files")
    .argument("<folder>", "where to write it")
    .addHelpText("after", examples("site www/flotilla"))
    .action(async (folder) => (await import("../net/site.ts")).runSite(folder));
}
