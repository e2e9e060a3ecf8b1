import type { Layout } from "./geometry/layout.ts";
import { cellOf, type Square } from "./geometry/square.ts";
import { Ocean } from "./ocean.ts";
import { RuleError } from "./rule-error.ts";
import type { Rules } from "./rules.ts";
import type { Shot } from "./shot.ts";
import type { View } from "./view.ts";

export type Side = 0 | 1;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export interface GameSetup {
  readonly rules: Rules;
  /** Each side's own fleet. */
  readonly layouts: readonly [Layout, Layout];
  readonly first: Side;
  /** If true, side `first` keeps the turn for the whole game, as in a benchmark. */
  readonly solo?: boolean;
}

/** Two fleets, and whose turn it is. A *move* is one shot, or all the shots of a salvo. */
export class Game {
  readonly rules: Rules;
  #oceans: readonly [Ocean, Ocean];
  readonly #solo: boolean;
  readonly #shooters: Side[] = [];
  #turn: Side;
  #winner: Side | undefined;

  constructor({ rules, layouts, first, solo = false }: GameSetup) {
    this.rules = rules;
    this.#oceans = [new Ocean(rules, layouts[0]), new Ocean(rules, layouts[1])];
    this.#solo = solo;
    this.#turn = first;
  }

  get turn(): Side {
    return this.#turn;
  }

  get winner(): Side | undefined {
    return this.#winner;
  }

  /** Who fired each shot of the game, in order. */
  get shooters(): readonly Side[] {
    return this.#shooters;
  }

  /** How many squares the next move must have. */
  get shotsDue(): number {
    if (this.#winner !== undefined) return 0;
    if (this.rules.turn !== "salvo") return 1;
    return Math.min(
      this.rules.salvoSize ?? this.#oceans[this.#turn].shipsAfloat,
      this.#target.untriedSquares,
    );
  }

  get #target(): Ocean {
    return this.#oceans[otherSide(this.#turn)];
  }

  shotsBy(side: Side): readonly Shot[] {
    return this.#oceans[otherSide(side)].shots;
  }

  /** A snapshot of what `side` knows now. Later moves don't change it. */
  view(side: Side, pending: readonly Square[] = []): View {
    const [shots, incoming] = [this.shotsBy(side).slice(), this.shotsBy(otherSide(side)).slice()];
    return { rules: this.rules, shots, pending: pending.slice(), incoming };
  }

  /** A copy that can be played on without changing this one. */
  clone(): Game {
    const [first, second] = this.#oceans;
    const copy = new Game({
      rules: this.rules,
      layouts: [first.layout, second.layout],
      first: this.#turn,
      solo: this.#solo,
    });
    copy.#oceans = [first.clone(), second.clone()];
    copy.#shooters.push(...this.#shooters);
    copy.#winner = this.#winner;
    return copy;
  }

  /** Why the side to move can't add `square` to the squares already `chosen`, or `undefined` if it can. */
  shotProblem(square: Square, chosen: readonly Square[] = []): string | undefined {
    const repeats = chosen.some((other) => cellOf(this.rules, other) === cellOf(this.rules, square));
    return (
      this.#target.shotProblem(square) ?? (repeats ? "That square is already in this salvo." : undefined)
    );
  }

  /** Plays a whole move, or throws and changes nothing. A salvo stops at the shot that wins. */
  fire(squares: readonly Square[]): Shot[] {
    this.#checkMove(squares);
    const target = this.#target;
    const shots: Shot[] = [];
    for (const square of squares) {
      if (target.shipsAfloat === 0) break;
      shots.push(target.fire(square));
      this.#shooters.push(this.#turn);
    }

    const shootsAgain = this.#solo || (this.rules.turn === "streak" && shots[0].outcome !== "miss");
    if (target.shipsAfloat === 0) this.#winner = this.#turn;
    else if (!shootsAgain) this.#turn = otherSide(this.#turn);
    return shots;
  }

  resign(side: Side): void {
    if (this.#winner !== undefined) throw new RuleError("The game is over.");
    this.#winner = otherSide(side);
  }

  #checkMove(squares: readonly Square[]): void {
    if (this.#winner !== undefined) throw new RuleError("The game is over.");
    if (squares.length !== this.shotsDue) {
      throw new RuleError(`This move needs ${this.shotsDue} of the squares, not ${squares.length}.`);
    }
    for (const [index, square] of squares.entries()) {
      const problem = this.shotProblem(square, squares.slice(0, index));
      if (problem) throw new RuleError(problem);
    }
  }
}
