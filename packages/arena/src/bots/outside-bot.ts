import {
  checked,
  isOnGrid,
  type Layout,
  layoutProblem,
  type Rules,
  type Square,
  sameSquare,
  squareName,
  type View,
} from "@flotilla/engine";
import * as v from "valibot";
import type { Combatant, Contender } from "../contender.ts";
import type { FaultKind } from "./fault.ts";
import { BotProcess } from "./process.ts";
import type { BotCommand } from "./watchdog.ts";

const coordinate = v.pipe(v.number(), v.integer());
const shotReply = v.object({ row: coordinate, col: coordinate });
const layoutReply = v.object({
  ships: v.array(v.object({ ...shotReply.entries, direction: v.picklist(["across", "down"]) })),
});

/** A program in any language, playing by the bot protocol. After a fault it is started again. */
export class OutsideBot implements Contender {
  #process: BotProcess | undefined;
  /** Messages that need no reply wait here, and go with the next one that does. */
  #outbox: object[] = [];
  #closed = false;

  constructor(
    readonly command: BotCommand,
    public moveTime: number,
    /** Rewrites each message into those to send. The conformance check adds unknown ones this way. */
    readonly disguise: (message: object) => object[] = (message) => [message],
  ) {}

  startMatch(): void {
    this.#outbox = [{ type: "match" }];
  }

  cpuMs(): number {
    return this.#process?.cpuMs() ?? 0;
  }

  startGame(rules: Rules, seed: string): Combatant {
    if (!this.#process) this.startMatch();
    this.#outbox.push({ type: "game", rules, seed });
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
      place: () => this.#place(rules),
      shoot: (view) => {
        catchUp(view);
        return this.#shoot(view);
      },
      end: (view, won) => {
        catchUp(view);
        this.#outbox.push({ type: "end", won });
        this.#process?.send(this.#takeOutbox());
      },
    };
  }

  /** Returns whether the bot exited by itself when its input ended. */
  async close(): Promise<boolean> {
    this.#closed = true;
    return (await this.#process?.close()) ?? true;
  }

  async #place(rules: Rules): Promise<Layout> {
    const { ships } = await this.#ask("place", layoutReply);
    const problem = layoutProblem(rules, ships);
    return problem ? this.#forfeit("illegal-layout", problem) : ships;
  }

  async #shoot({ rules, shots, pending }: View): Promise<Square> {
    const square = await this.#ask("shoot", shotReply);
    if (!isOnGrid(rules, square))
      return this.#forfeit("malformed", `It fired off the board: ${JSON.stringify(square)}`);
    const isRepeat = [...shots, ...pending].some((earlier) => sameSquare(earlier, square));
    return isRepeat ? this.#forfeit("repeated-shot", `It fired at ${squareName(square)} again.`) : square;
  }

  async #ask<Reply>(type: "place" | "shoot", schema: v.GenericSchema<unknown, Reply>): Promise<Reply> {
    if (this.#closed) throw new Error("The run has ended.");
    this.#process ??= new BotProcess(this.command);
    this.#outbox.push({ type });
    try {
      return checked(schema, await this.#process.request(this.#takeOutbox(), this.moveTime, type));
    } catch (error) {
      // If the process has failed already, that earlier fault is the one reported.
      return this.#forfeit("malformed", `Its reply to "${type}" is wrong: ${(error as Error).message}`);
    }
  }

  async #forfeit(kind: FaultKind, message: string): Promise<never> {
    const process = this.#process as BotProcess;
    this.#process = undefined;
    throw await process.condemn(kind, message);
  }

  #takeOutbox(): object[] {
    return this.#outbox.splice(0).flatMap(this.disguise);
  }
}
