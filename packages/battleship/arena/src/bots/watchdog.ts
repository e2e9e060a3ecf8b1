import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { type ProcessTree, stopTree } from "./process-tree.ts";

interface News {
  readonly tree: ProcessTree;
  readonly isStopped: boolean;
}

/** A process beside this one that hears of each bot by a pipe. However this one ends, even by kill -9, the pipe closes. */
export class Watchdog {
  #pipe: Socket | undefined;

  /** The program must call `guardBots`. It is started with the first bot. */
  constructor(readonly program: URL) {}

  watch(tree: ProcessTree): void {
    this.#tell({ tree, isStopped: false });
  }

  release(tree: ProcessTree): void {
    this.#tell({ tree, isStopped: true });
  }

  #tell(news: News): void {
    this.#pipe ??= this.#start();
    this.#pipe.write(`${JSON.stringify(news)}\n`);
  }

  #start(): Socket {
    const child = spawn(process.execPath, [fileURLToPath(this.program)], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
      windowsHide: true,
    });
    // The bots are still stopped in the ordinary way without it.
    child.on("error", () => {}).unref();
    return (child.stdin as Socket).on("error", () => {}).unref();
  }
}

/** The watchdog's own side: when its input ends, it stops every bot that was left running. */
export async function guardBots(): Promise<void> {
  const running = new Map<string, ProcessTree>();
  for await (const line of createInterface({ input: process.stdin })) {
    const { tree, isStopped }: News = JSON.parse(line);
    if (isStopped) running.delete(tree.mark);
    else running.set(tree.mark, tree);
  }
  for (const tree of running.values()) stopTree(tree);
}
