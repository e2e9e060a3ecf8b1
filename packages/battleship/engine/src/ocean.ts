import { REVEALS } from "./feedback.ts";
import { type Layout, ownersOf, WATER } from "./geometry/layout.ts";
import { squaresOf } from "./geometry/placement.ts";
import { cellOf, isOnGrid, type Square } from "./geometry/square.ts";
import { RuleError } from "./rule-error.ts";
import type { Rules } from "./rules.ts";
import { namesShip, type Shot } from "./shot.ts";

const TRIED = -2;

/** One hidden fleet, and the shots fired at it. */
export class Ocean {
  /** For each cell: the index of the ship there, `WATER` or `TRIED`. */
  readonly #contents: number[];
  readonly #squaresLeft: number[];
  readonly #shots: Shot[] = [];
  #shipsAfloat: number;

  constructor(
    readonly rules: Rules,
    readonly layout: Layout,
  ) {
    const owners = ownersOf(rules, layout);
    if (typeof owners === "string") throw new RuleError(owners);
    this.#contents = owners;
    this.#squaresLeft = [...rules.fleet];
    this.#shipsAfloat = rules.fleet.length;
  }

  /** Every shot so far, in order. The list grows as the game goes on. */
  get shots(): readonly Shot[] {
    return this.#shots;
  }

  get shipsAfloat(): number {
    return this.#shipsAfloat;
  }

  get untriedSquares(): number {
    return this.#contents.length - this.#shots.length;
  }

  /** A copy that can be fired at without changing this one. */
  clone(): Ocean {
    const copy = new Ocean(this.rules, this.layout);
    for (const shot of this.#shots) copy.fire(shot);
    return copy;
  }

  isTried(square: Square): boolean {
    return this.#contents[cellOf(this.rules, square)] === TRIED;
  }

  shotProblem(square: Square): string | undefined {
    if (!isOnGrid(this.rules, square)) return "That square is off the board.";
    return this.isTried(square) ? "That square was already tried." : undefined;
  }

  fire(square: Square): Shot {
    const cell = cellOf(this.rules, square);
    const ship = isOnGrid(this.rules, square) ? this.#contents[cell] : TRIED;
    if (ship === TRIED) throw new RuleError(this.shotProblem(square));
    this.#contents[cell] = TRIED;
    const shot: Shot =
      ship === WATER ? { row: square.row, col: square.col, outcome: "miss" } : this.#strike(square, ship);
    this.#shots.push(shot);
    return shot;
  }

  /** The one place where the rules decide what a shooter is told. */
  #strike({ row, col }: Square, ship: number): Shot {
    const { rules } = this;
    const sinks = --this.#squaresLeft[ship] === 0;
    if (sinks) this.#shipsAfloat--;
    const outcome = sinks && REVEALS[rules.feedback].sinking ? "sunk" : "hit";
    if (!namesShip(rules, outcome)) return { row, col, outcome };
    if (!(sinks && REVEALS[rules.feedback].sunkSquares)) return { row, col, outcome, ship };
    const squares = squaresOf(this.layout[ship], rules.fleet[ship]).toSorted(
      (a, b) => cellOf(rules, a) - cellOf(rules, b),
    );
    return { row, col, outcome, ship, squares };
  }
}
