import { type GameStart, type Params, randomFleet, type StrategyOptions } from "@flotilla/ai";
import {
  type AsyncPlayer,
  type Layout,
  RuleError,
  type Rules,
  type Square,
  type View,
} from "@flotilla/engine";
import type { Entrant } from "./entrant.ts";
import { Fault } from "./fault.ts";
import { legalLayout, legalShot } from "./referee.ts";

type Later<T> = T | Promise<T>;

/** A strategy whose methods may return promises. */
export interface AsyncStrategy {
  start(game: GameStart): Later<{ place?(): Later<Layout>; shoot(view: View): Later<Square> }>;
  learn?(memory: unknown, view: View): unknown;
}

/** A strategy that only places fleets. */
export interface Hider extends Pick<AsyncStrategy, "learn"> {
  start(game: GameStart): Later<{ place?(): Later<Layout> }>;
}

const snapshotOf = ({ rules, shots, pending, incoming }: View): View => ({
  rules,
  shots: [...shots],
  pending: [...pending],
  incoming: [...incoming],
});

/** Runs a user's strategy from game to game, and holds its memory. Its errors are not caught here. */
export class StrategyHost {
  #memory: unknown;

  constructor(
    readonly strategy: AsyncStrategy,
    readonly options: StrategyOptions = {},
  ) {}

  startMatch(): void {
    this.#memory = undefined;
  }

  startGame(rules: Rules, seed: string, params: Params = {}): Required<AsyncPlayer> {
    const { strategy } = this;
    const game = { ...this.options, rules, seed, params, memory: this.#memory };
    let started: ReturnType<AsyncStrategy["start"]> | undefined;
    const player = (): NonNullable<typeof started> => {
      started ??= strategy.start(game);
      return started;
    };
    return {
      place: async () => (await (await player()).place?.()) ?? randomFleet(game),
      async shoot(view) {
        const started = await player();
        if (started.shoot) return started.shoot(snapshotOf(view));
        throw new RuleError(
          "What `start` returns has no `shoot`. If it is a hider, give it to bench --layouts.",
        );
      },
      end: async (view) => {
        if (strategy.learn) this.#memory = await strategy.learn(this.#memory, snapshotOf(view));
      },
    };
  }
}

function crashOf(error: unknown): Fault {
  const [message, ...trace] = String((error as Error)?.stack ?? error).split("\n");
  return new Fault(
    "crash",
    `It threw ${message}`,
    trace.slice(0, 3).map((line) => line.trim()),
  );
}

/** A user's strategy, run in this process. It forfeits for the same faults as a bot, but isn't timed. */
export class ExternalPlayer implements Entrant {
  readonly #host: StrategyHost;
  /** A crash in `learn` comes after the game is decided, so it forfeits the next game, as a bot's would. */
  #crash: Fault | undefined;

  constructor(strategy: AsyncStrategy) {
    this.#host = new StrategyHost(strategy);
  }

  startMatch(): void {
    this.#host.startMatch();
  }

  cpuMs(): number {
    return Number.NaN;
  }

  startGame(rules: Rules, seed: string, _label: string, params?: Params): AsyncPlayer {
    const player = this.#host.startGame(rules, seed, params);
    let hasForfeited = false;
    const ask = async <T>(question: () => Promise<T>): Promise<T> => {
      try {
        if (this.#crash) throw this.#crash;
        return await question();
      } catch (error) {
        [hasForfeited, this.#crash] = [true, undefined];
        this.startMatch();
        throw error instanceof Fault ? error : crashOf(error);
      }
    };
    return {
      place: () => ask(async () => legalLayout(rules, { ships: await player.place() })),
      shoot: (view) => ask(async () => legalShot(view, await player.shoot(view))),
      end: async (view, won) => {
        try {
          if (!hasForfeited) await player.end(view, won);
        } catch (error) {
          this.#crash = crashOf(error);
        }
      },
    };
  }
}
