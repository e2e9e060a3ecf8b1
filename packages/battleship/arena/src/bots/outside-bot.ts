import type { Params } from "@flotilla/ai";
import { BatchError, nextTurn } from "@flotilla/batch";
import type { AsyncPlayer, Rules, View } from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import { type Entrant, entrantSeed } from "../entrants/entrant.ts";
import { Fault, isFault } from "../entrants/fault.ts";
import { legalLayout, legalShot } from "../entrants/referee.ts";
import { hashOfScripts } from "./bot-files.ts";
import { BotProcess } from "./process.ts";
import { type BotCommand, isSubmitted } from "./process-tree.ts";
import type { Transcript } from "./transcript.ts";
import type { Watchdog } from "./watchdog.ts";

export interface BotSettings {
  /** Milliseconds for a reply. */
  readonly moveTime: number;
  readonly watchdog?: Watchdog;
  /** Called as each match starts. */
  onMatch?(): void;
  /** Maps a message to the messages to send instead. `checkBot` uses it to add unknown keys and types. */
  readonly rewrite?: (message: object) => object[];
}

/** A program in any language, playing by the bot protocol. After a fault it is started again. */
export class OutsideBot implements Entrant {
  #process: BotProcess | undefined;
  /** Messages that need no reply are queued here, and sent with the next request. */
  #outbox: object[] = [];
  #closed = false;

  moveTime: number;
  transcript: Transcript | undefined;
  /** The hash that the bot's scripts must have, if the run gives one. */
  scripts: { readonly name: string; readonly hash: string } | undefined;
  /** The hash of the scripts when the process was started. */
  #startedWith: string | undefined;

  constructor(
    readonly command: BotCommand,
    readonly settings: BotSettings,
  ) {
    this.moveTime = settings.moveTime;
  }

  startMatch(): void {
    this.#outbox = [{ type: "match" }];
    this.settings.onMatch?.();
  }

  cpuMs(): number {
    return this.#process?.cpuMs() ?? 0;
  }

  startGame(rules: Rules, given: string, label: string, params?: Params): AsyncPlayer {
    // A submission's seed comes from the hash of its code, not from the run's seed. Otherwise the bot could
    // guess a weak run seed such as "1", check the guess against its own seed, and work out every layout.
    const seed = isSubmitted(this.command) ? entrantSeed(streamSeed(this.command.entryHash, label)) : given;
    // A worker serves many runs, and the bot may have been edited since its process was started.
    if (this.#process && this.scripts && this.scripts.hash !== this.#startedWith) void this.stopProcess();
    if (!this.#process) this.startMatch();
    this.#outbox.push({ type: "game", rules, seed, params });
    const told = { shots: 0, incoming: 0 };
    const catchUp = ({ shots, incoming }: View): void => {
      for (; told.shots < shots.length; told.shots++)
        this.#outbox.push({ type: "result", ...shots[told.shots] });
      for (; told.incoming < incoming.length; told.incoming++) {
        const { row, col } = incoming[told.incoming];
        this.#outbox.push({ type: "incoming", row, col });
      }
    };
    return {
      place: () => this.#ask("place", (reply) => legalLayout(rules, reply)),
      shoot: (view) => {
        catchUp(view);
        return this.#ask("shoot", (reply) => legalShot(view, reply));
      },
      end: (view, won) => {
        catchUp(view);
        this.#outbox.push({ type: "end", won });
        this.#process?.send(this.#takeOutbox());
      },
    };
  }

  get stderrTail(): string[] {
    return this.#process?.stderrTail ?? [];
  }

  async takeTranscript(): Promise<string | undefined> {
    // Wait one turn of the event loop, so that stderr written with the last reply has been read.
    await nextTurn();
    return this.transcript?.take();
  }

  /** Ends the bot's process between matches. A new process is started when the bot is next needed. */
  async stopProcess(): Promise<void> {
    const process = this.#process;
    this.#process = undefined;
    if (process) process.transcript = undefined;
    await process?.close();
  }

  /** Returns whether the bot exited by itself when its input ended. */
  async close(): Promise<boolean> {
    this.#closed = true;
    return (await this.#process?.close()) ?? true;
  }

  async #ask<Reply>(type: "place" | "shoot", judge: (reply: object) => Reply): Promise<Reply> {
    if (this.#closed) throw new Error("The run has ended.");
    const problem = isSubmitted(this.command) && this.command.problem;
    if (problem) throw new Fault("build", problem.message, problem.output);
    if (!this.#process) this.#startedWith = this.scripts && hashOfScripts(this.command);
    if (this.scripts && this.scripts.hash !== this.#startedWith) {
      await this.stopProcess();
      throw new BatchError(
        `The code of ${this.scripts.name} is not what this run began with. A result must be of one bot.`,
      );
    }
    this.#process ??= new BotProcess(this.command, this.settings.watchdog);
    const process = this.#process;
    process.transcript = this.transcript;
    this.#outbox.push({ type });
    try {
      return judge(await process.request(this.#takeOutbox(), this.moveTime, type));
    } catch (error) {
      if (!isFault(error)) throw error;
      this.#process = undefined;
      throw await process.stopWithFault(error.kind, error.message);
    }
  }

  #takeOutbox(): object[] {
    return this.#outbox.splice(0).flatMap((message) => this.settings.rewrite?.(message) ?? [message]);
  }
}
