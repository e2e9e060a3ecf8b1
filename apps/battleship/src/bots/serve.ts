import { Console } from "node:console";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import type { Strategy, StrategyOptions } from "@flotilla/ai";
import { serveStrategy } from "@flotilla/arena/bots";
import { Failure, Prompter, print } from "@flotilla/command";
import { RuleError } from "@flotilla/engine";

/** Rejects if the module starts to read stdin. Such a file is a program, and would never finish loading. */
function rejectIfReadsStdin(path: string, signal: AbortSignal): Promise<never> {
  return once(process.stdin, "resume", { signal }).then(() => {
    process.stdin.destroy();
    throw new Failure(
      `${path}: It reads its own input, so it is a program and not a module. Give its command, as in --bot mine="node BOT.mjs".`,
    );
  });
}

export async function loadModule(path: string): Promise<Strategy> {
  // Stdout carries the protocol, so whatever the module logs must go elsewhere.
  globalThis.console = new Console(process.stderr);
  const loaded = new AbortController();
  const { default: strategy } = await Promise.race([
    rejectIfReadsStdin(path, loaded.signal),
    import(pathToFileURL(path).href),
  ])
    .catch((error) => {
      if (error.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw error;
      throw new Failure(
        `Node ${process.versions.node} can't run TypeScript. Use Node 22.18 or later, or compile it: npx esbuild BOT.ts --bundle --format=esm --outfile=BOT.mjs`,
      );
    })
    .finally(() => loaded.abort());
  if (typeof strategy?.start === "function") return strategy;
  throw new Failure(`${path}: Its default export must be a strategy: an object with a start(game) method.`);
}

/** The error's message, with the line of the author's own code where it was thrown. */
function describeCrash(error: Error, path: string): string {
  const place = error.stack
    ?.split("\n")
    .find((line) => line.includes(pathToFileURL(path).href) || line.includes(path));
  return `${error.message} (${place?.trim().replace(/^at /, "in ") ?? `in ${path}; node --check finds a syntax error's line`})`;
}

/** Speaks the bot protocol on stdin and stdout. `path` is the strategy's file, if it is the user's own. */
export async function serveOnStdio(
  load: () => Strategy | Promise<Strategy>,
  options: StrategyOptions,
  path?: string,
): Promise<void> {
  let lineNumber = 0;
  try {
    const respond = serveStrategy(await load(), options);
    await Prompter.during(async (input) => {
      for (let line = await input.nextLine(); line !== undefined; line = await input.nextLine()) {
        lineNumber++;
        const reply = await respond(line);
        if (reply) print(reply);
      }
    });
  } catch (error) {
    if (error instanceof RuleError) throw new Failure(`Line ${lineNumber} of the input: ${error.message}`);
    if (error instanceof Failure || path === undefined) throw error;
    throw new Failure(describeCrash(error as Error, path), { cause: error });
  }
}
