import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { afterAwake, settlesWithin } from "@flotilla/batch";
import split from "split2";
import { Fault, type FaultKind } from "../entrants/fault.ts";
import { sessionCpuMs } from "./cpu-time.ts";
import { type BotCommand, isSubmitted, spawnMarked, stopTree } from "./process-tree.ts";
import type { Transcript } from "./transcript.ts";
import { monitorUsage, type UsageMonitor } from "./usage.ts";
import type { Watchdog } from "./watchdog.ts";

const START_UP_MS = 10_000;
const EXIT_GRACE_MS = 1000;
const MAX_OUTPUT_PER_REPLY = 1 << 20;
const STDERR_KEPT = 2000;
const STDERR_LINES = 5;
const OUT_OF_HEAP = /OutOfMemoryError|heap out of memory|OOMErrorHandler|FatalProcessOutOfMemory/;

/** Whether a bot's message has an unknown type. It is ignored, since a later protocol may add types. */
function isIgnored(message: object): boolean {
  return "type" in message && message.type !== "shoot" && message.type !== "place";
}

/** A bot's process, spoken to in JSON Lines, with limits on its time and output. A fault kills it. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  /** Kills the bot. The field is cleared on the first call. */
  #stop: (() => void) | undefined;
  readonly #monitor: UsageMonitor | undefined;
  /** A submission's temporary folder. Its path is replaced in error messages, so that results repeat. */
  readonly #copyFolder: string | undefined;
  #stderr = "";
  #outputSinceRequest = 0;
  #hasReplied = false;
  #waiter: ((reply: object | undefined) => void) | undefined;
  #fault: { kind: FaultKind; message: string } | undefined;

  /** If set, it records everything sent and received. */
  transcript: Transcript | undefined;

  constructor(command: BotCommand, watchdog?: Watchdog) {
    const mark = crypto.randomUUID();
    // Tell the watchdog the mark before starting the bot, in case this thread is stopped before it learns the
    // bot's pid.
    watchdog?.watch({ mark });
    const child = spawnMarked(command, mark);
    const tree = { pid: child.pid, mark };
    watchdog?.watch(tree);
    this.#child = child;
    this.#copyFolder = isSubmitted(command) ? command.cwd : undefined;
    if (isSubmitted(command))
      this.#monitor = monitorUsage(child.pid, command.memoryMb, (reason) => this.#fail("memory", reason));
    this.#stop = () => {
      this.#stop = undefined;
      this.#monitor?.stop();
      stopTree(tree);
      watchdog?.release(tree);
    };
    this.#closed = new Promise((resolve) => child.on("close", resolve).on("error", resolve));
    child.on("error", (error) => this.#fail("crash", `It could not be started: ${error.message}`));
    // When the bot exits, kill its children. That closes the pipes, so `close` fires after the last output.
    child.on("exit", () => this.#stop?.());
    child.on("close", (code, signal) => {
      // Java and Node crash at their own heap limit, which is set just below the monitor's memory limit.
      if (this.#monitor && OUT_OF_HEAP.test(this.#stderr))
        this.#fail("memory", "It ran out of the memory that it is allowed.");
      const advice = code === 0 ? " A bot must keep reading until its input ends." : "";
      this.#fail("crash", `It ended with ${signal ?? `exit code ${code}`}.${advice}`);
    });
    // Writing to a dead bot fails. The error is ignored, because the exit code says more.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.transcript?.addStderr(text);
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
    child.stdout.on("data", (bytes: Buffer) => {
      this.#outputSinceRequest += bytes.length;
      if (this.#outputSinceRequest > MAX_OUTPUT_PER_REPLY)
        this.#fail("flood", "It wrote over a megabyte between requests.");
    });
    child.stdout.pipe(split()).on("data", (line: string) => this.#receive(line));
  }

  cpuMs(): number {
    return sessionCpuMs(this.#child.pid as number);
  }

  send(messages: readonly object[]): void {
    const lines = messages.map((message) => `${JSON.stringify(message)}\n`).join("");
    this.transcript?.add("toBot", lines);
    this.#child.stdin.write(lines);
  }

  /** Sends the messages, the last of which wants a reply. Throws a `Fault` if none comes in time. */
  async request(messages: readonly object[], moveTime: number, asked: string): Promise<object> {
    const limit = moveTime + (this.#hasReplied ? 0 : START_UP_MS);
    const cancelTimer = afterAwake(limit, () =>
      this.#fail(
        "late",
        `It gave no reply to "${asked}" in ${limit} ms. Does it handle that, and flush its output?`,
      ),
    );
    const reply = await new Promise<object | undefined>((resolve) => {
      if (this.#fault) return resolve(undefined);
      this.#waiter = resolve;
      this.#outputSinceRequest = 0;
      this.send(messages);
    });
    cancelTimer();
    // Check memory at the first reply, or a bot over the limit could finish games before the first poll.
    if (!this.#hasReplied) this.#monitor?.check();
    this.#hasReplied = true;
    if (reply && this.#fault?.kind !== "memory") return reply;
    throw await this.stopWithFault("crash", "It was stopped.");
  }

  /** Stops the bot and returns a fault. If it had already faulted, that first fault is returned instead. */
  async stopWithFault(kind: FaultKind, message: string): Promise<Fault> {
    const first = this.#fail(kind, message);
    await this.#endsInTime();
    // A process that escaped the kill may still hold these pipes open, which would keep the run from ending.
    for (const pipe of this.#child.stdio) pipe?.destroy();
    return new Fault(first.kind, first.message, this.stderrTail);
  }

  /** The last lines of its stderr. */
  get stderrTail(): string[] {
    const text = this.#copyFolder ? this.#stderr.replaceAll(this.#copyFolder, "/submission") : this.#stderr;
    return text.split(/\r?\n/).filter(Boolean).slice(-STDERR_LINES);
  }

  /** Ends the bot's input. Returns whether it then exited by itself; if not, it is killed. */
  async close(): Promise<boolean> {
    this.#child.stdin.end();
    const exited = await this.#endsInTime();
    await this.stopWithFault("crash", "It was stopped.");
    return exited;
  }

  #endsInTime(): Promise<boolean> {
    return settlesWithin(EXIT_GRACE_MS, this.#closed);
  }

  #receive(line: string): void {
    if (this.#fault || line.trim() === "") return;
    this.transcript?.add("fromBot", line);
    let message: unknown;
    try {
      message = JSON.parse(line);
    } catch {
      message = undefined;
    }
    const quoted = line.slice(0, 80);
    if (typeof message !== "object" || message === null) {
      const advice = /^\s*\{\s*'/.test(line)
        ? "JSON needs double quotes. In Python, print json.dumps(reply)."
        : "Print only replies to stdout, and the rest to stderr.";
      this.#fail("malformed", `It wrote a line that is not a JSON object: "${quoted}". ${advice}`);
    } else if (!isIgnored(message)) {
      if (!this.#waiter) this.#fail("malformed", `It replied when nothing was asked: ${quoted}`);
      this.#answer(message);
    }
  }

  #answer(reply: object | undefined): void {
    this.#waiter?.(reply);
    this.#waiter = undefined;
  }

  #fail(kind: FaultKind, message: string): { kind: FaultKind; message: string } {
    this.#fault ??= { kind, message };
    this.#stop?.();
    // Don't close the pipe yet: the bot would print a broken-pipe error, which would push its real error out
    // of `stderrTail`.
    this.#child.stdout.unpipe();
    this.#answer(undefined);
    return this.#fault;
  }
}
