import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { type ProcessTree, stopTree } from "./process-tree.ts";

interface BotUpdate {
  readonly tree: ProcessTree;
  readonly isStopped: boolean;
}

/**
 * A helper process that kills the bots if this process dies. It is told of each bot through a pipe, and the
 * pipe closes however this process ends, even by kill -9.
 */
export class Watchdog {
  #pipe: Socket | undefined;

  /** `program` is the watchdog's script, which must call `guardBots`. It starts when the first bot does. */
  constructor(readonly program: URL) {}

  watch(tree: ProcessTree): void {
    this.#tell({ tree, isStopped: false });
  }

  release(tree: ProcessTree): void {
    this.#tell({ tree, isStopped: true });
  }

  #tell(update: BotUpdate): void {
    this.#pipe ??= this.#start();
    this.#pipe.write(`${JSON.stringify(update)}\n`);
  }

  #start(): Socket {
    const child = spawn(process.execPath, [fileURLToPath(this.program)], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
      windowsHide: true,
    });
    // If the watchdog can't start, a normal exit still stops the bots.
    child.on("error", () => {}).unref();
    return (child.stdin as Socket).on("error", () => {}).unref();
  }
}

/** Runs in the watchdog's process. When stdin closes, it kills every bot that is still running. */
export async function guardBots(): Promise<void> {
  const running = new Map<string, ProcessTree>();
  for await (const line of createInterface({ input: process.stdin })) {
    const { tree, isStopped }: BotUpdate = JSON.parse(line);
    if (isStopped) running.delete(tree.mark);
    else running.set(tree.mark, tree);
  }
  for (const tree of running.values()) stopTree(tree);
}
