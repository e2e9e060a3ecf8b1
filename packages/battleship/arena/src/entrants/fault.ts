import type { GameRecord, Side } from "@flotilla/engine";
import { sum } from "d3-array";

export type FaultKind =
  "crash" | "late" | "malformed" | "flood" | "illegal-layout" | "repeated-shot" | "memory" | "build";

/** Something that a bot did wrong. It forfeits the game, and the run goes on. */
export class Fault extends Error {
  override name = "Fault";

  constructor(
    readonly kind: FaultKind,
    message: string,
    /** The last lines that the bot wrote to its stderr. */
    readonly stderr: readonly string[] = [],
  ) {
    super(message);
  }

  /** The fault as a game's record stores it. */
  asForfeitBy(side: Side): Pick<GameRecord, "resigned" | "fault"> {
    return { resigned: side, fault: `${this.kind}: ${this.message}` };
  }
}

export function isFault(error: unknown): error is Fault {
  return error instanceof Fault;
}

/** For each kind of fault: how many there were, and the first of them. */
export type FaultLog = Partial<
  Record<FaultKind, { count: number; game: number; message: string; stderr: readonly string[] }>
>;

export function addFaults(total: FaultLog, part: FaultLog): void {
  for (const [kind, entry] of Object.entries(part)) {
    const earlier = total[kind as FaultKind];
    total[kind as FaultKind] = earlier ? { ...earlier, count: earlier.count + entry.count } : entry;
  }
}

/** `game` counts from 1. */
export function logFault(
  log: FaultLog,
  { kind, message, stderr }: Pick<Fault, "kind" | "message" | "stderr">,
  game: number,
): void {
  addFaults(log, { [kind]: { count: 1, game, message, stderr } });
}

export function countFaults(log: FaultLog): number {
  return sum(Object.values(log), ({ count }) => count);
}
