import type { GameRecord } from "@flotilla/engine";
import type { BlockOutput, Plan, Tally } from "./contest.ts";
import type { Entrant } from "./entrants/entrant.ts";
import type { Fault } from "./entrants/fault.ts";

/** The most characters of transcript in a block. It is limited because a block is sent as one message. */
const MOST_LOG_PER_BLOCK = 1 << 24;

/** Collects the game records and logs that the plan asks for, in a block's tally. */
export class Recorder {
  readonly #output: BlockOutput = { games: [], forfeits: [], logs: {} };
  #logLength = 0;

  constructor(
    readonly plan: Plan,
    readonly tally: Tally,
  ) {
    if (plan.keepsGames || plan.keepsLogs) tally.output = this.#output;
  }

  /** The record is built only if the plan asks for it. */
  saveGame(game: number, recordOf: () => GameRecord, isForfeit: boolean): void {
    const { record, keepsGames, keepsLogs } = this.plan;
    if (record?.includes(game)) this.tally.records.push({ game, record: recordOf() });
    if (keepsGames) this.#output.games.push(recordOf());
    if (keepsLogs && isForfeit) this.#output.forfeits.push(recordOf());
  }

  async keepLog(index: number, entrant: Entrant, title: string, fault: Fault | undefined): Promise<void> {
    const transcript = await entrant.takeTranscript?.();
    if (transcript === undefined) return;
    this.#logLength += transcript.length;
    const body =
      this.#logLength > MOST_LOG_PER_BLOCK ? "= Left out, since this match is too long.\n" : transcript;
    const ending = fault ? `= Forfeited: ${fault.kind}: ${fault.message}\n` : "";
    this.#output.logs[index] = `${this.#output.logs[index] ?? ""}== ${title}\n${body}${ending}`;
  }
}
