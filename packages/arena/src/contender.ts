import { hash } from "node:crypto";
import { BUILT_INS, type StrategyName, startPlayer } from "@flotilla/ai";
import type { AsyncPlayer, Rules, View } from "@flotilla/engine";
import { threadCpuMs } from "./cpu-time.ts";

/** Who takes part. One with no `strategy` is an outside bot, whose command each machine supplies for itself. */
export interface Entrant {
  readonly name: string;
  readonly strategy?: StrategyName;
  readonly effort?: number;
}

export type Combatant = Required<AsyncPlayer>;

export interface Contender {
  /** A new opponent: whatever was learned is forgotten. */
  startMatch(): void;
  startGame(rules: Rules, seed: string): Combatant;
  /** A clock of the CPU time that it uses, until its next fault. It reads NaN where the system has none. */
  cpuMs(): number;
  /** What a built-in strategy has learned in this match so far. */
  readonly memory?: unknown;
}

/** A one-way hash, so that a bot can't work back to the seed of the layout that it is shooting at. */
export function botSeed(seed: string): string {
  return hash("sha256", seed).slice(0, 24);
}

export class BuiltIn implements Contender {
  memory: unknown;

  constructor(
    readonly name: StrategyName,
    readonly effort?: number,
  ) {}

  startMatch(): void {
    this.memory = undefined;
  }

  cpuMs(): number {
    return threadCpuMs();
  }

  startGame(rules: Rules, seed: string): Combatant {
    const strategy = BUILT_INS[this.name];
    const { place, shoot } = startPlayer(strategy, { rules, seed, memory: this.memory, effort: this.effort });
    const end = (view: View): void => {
      this.memory = strategy.learn?.(this.memory, view);
    };
    return { place, shoot, end };
  }
}
