import { strategyNamed } from "@flotilla/ai";
import {
  cellOf,
  checked,
  PRESETS,
  type Preset,
  parseJson,
  RuleError,
  type Rules,
  rulesSchema,
  uniformSampler,
  wholeNumber,
} from "@flotilla/engine";
import { streamSeed } from "@flotilla/random";
import * as v from "valibot";
import { Episode, type EpisodeSettings } from "./episode.ts";

const MAX_GAMES_AT_ONCE = 8192;
const OUTCOME_CODES = { miss: 0, hit: 1, sunk: 2 };
const NO_SHIP = -1;

const messageSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("reset"),
    games: v.optional(wholeNumber(1, MAX_GAMES_AT_ONCE), 1),
    seed: v.optional(v.string()),
    rules: v.optional(
      v.lazy((given) =>
        typeof given === "string"
          ? v.pipe(
              v.picklist(Object.keys(PRESETS) as Preset[]),
              v.transform((name) => PRESETS[name]),
            )
          : rulesSchema("refuse"),
      ),
    ),
    opponent: v.optional(v.string()),
  }),
  v.strictObject({ type: v.literal("step"), squares: v.array(v.nullable(v.number())) }),
]);

/** The reply to a step. A square is `row * cols + col`, and lists are flat, to load straight into arrays. */
interface Step {
  /** Four numbers for each shot answered: its game, square, outcome and ship. */
  readonly answers: number[];
  /** Two numbers for each of the opponent's shots: its game and square. */
  readonly incoming: number[];
  /** Two numbers for each revealed square of a sunk ship: its game and square. */
  readonly wrecks: number[];
  readonly ended: { game: number; won: boolean; shots: number }[];
}

const emptyStep = (): Step => ({ answers: [], incoming: [], wrecks: [], ended: [] });

/** Many games, stepped together. A game that ends is replaced at once by a new one. */
class Batch {
  readonly #episodes: Episode[];
  /** For each slot in the batch, how many games it has started. */
  readonly #begun: number[];
  #step = emptyStep();

  constructor(
    readonly settings: EpisodeSettings,
    readonly seed: string,
    games: number,
  ) {
    this.#begun = new Array(games).fill(0);
    if (!uniformSampler(settings.rules))
      throw new RuleError(
        "This fleet is too crowded to be placed uniformly. Use a bigger board or a smaller fleet.",
      );
    this.#episodes = this.#begun.map((_, game) => this.#begin(game));
  }

  /** Fires one shot in every game. If any is illegal, none is fired. */
  step(squares: readonly (number | null)[]): Step {
    const episodes = this.#episodes;
    if (squares.length !== episodes.length)
      throw new RuleError(
        `Give ${episodes.length} squares, one for each game, or null for a game that waits.`,
      );
    const wrong = squares.findIndex((cell, game) => cell !== null && !episodes[game].isOpen(cell));
    if (wrong >= 0)
      throw new RuleError(
        `In game ${wrong}, square ${squares[wrong]} is off the board or was chosen already.`,
      );

    this.#step = emptyStep();
    for (const [game, cell] of squares.entries()) {
      if (cell !== null) episodes[game].choose(cell);
      const { result } = episodes[game];
      if (!result) continue;
      this.#step.ended.push({ game, ...result });
      episodes[game] = this.#begin(game);
    }
    return this.#step;
  }

  #begin(game: number): Episode {
    const { rules } = this.settings;
    const round = this.#begun[game]++;
    return new Episode(this.settings, streamSeed(this.seed, game, round), {
      answered: (shot) => {
        this.#step.answers.push(game, cellOf(rules, shot), OUTCOME_CODES[shot.outcome], shot.ship ?? NO_SHIP);
        for (const square of shot.squares ?? []) this.#step.wrecks.push(game, cellOf(rules, square));
      },
      incoming: (square) => this.#step.incoming.push(game, cellOf(rules, square)),
    });
  }
}

/** Returns a function that answers each line of the training protocol. A refused line changes nothing. */
export function serveEnvironment(defaults: {
  readonly rules: Rules;
  readonly seed: string;
  readonly opponent?: string;
}): (line: string) => string {
  let batch: Batch | undefined;
  let resets = 0;
  const answer = (message: v.InferOutput<typeof messageSchema>): object => {
    if (message.type === "step") {
      if (!batch) throw new RuleError('A "reset" must come first.');
      return batch.step(message.squares);
    }
    const {
      games,
      rules = defaults.rules,
      opponent = defaults.opponent,
      seed = `${defaults.seed} ${resets}`,
    } = message;
    batch = new Batch(
      { rules, opponent: opponent === undefined ? undefined : strategyNamed(opponent) },
      seed,
      games,
    );
    resets++;
    return { rules, games, seed };
  };
  return (line) => {
    try {
      return JSON.stringify(answer(checked(messageSchema, parseJson(line))));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return JSON.stringify({ error: error.message });
    }
  };
}
