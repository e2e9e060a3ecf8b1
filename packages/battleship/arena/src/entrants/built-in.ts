import { BUILT_INS, type StrategyName, type StrategyOptions, startPlayer } from "@flotilla/ai";
import type { AsyncPlayer, Rules, View } from "@flotilla/engine";
import type { Entrant } from "./entrant.ts";

/** Flotilla's own strategies are trusted, so their moves are not checked or awaited. */
export class BuiltInEntrant implements Entrant {
  memory: unknown;

  constructor(
    readonly name: StrategyName,
    readonly options: StrategyOptions = {},
    readonly cpuMs: () => number = () => Number.NaN,
  ) {}

  startMatch(): void {
    this.memory = undefined;
  }

  startGame(rules: Rules, seed: string): AsyncPlayer {
    const strategy = BUILT_INS[this.name];
    const { effort, prior } = this.options;
    const { place, shoot } = startPlayer(strategy, { rules, seed, memory: this.memory, effort, prior });
    const end = (view: View): void => {
      this.memory = strategy.learn?.(this.memory, view);
    };
    return { place, shoot, end };
  }
}
