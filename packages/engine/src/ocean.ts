import * as v from "valibot";
import { type Layout, layoutProblem } from "./layout.ts";
import { RuleError } from "./rule-error.ts";
import { MAX_SHIPS, type Rules } from "./rules.ts";
import { wholeNumber } from "./schema.ts";
import { cellOf, isOnGrid, type Square, squareEntries } from "./square.ts";

export type Outcome = "miss" | "hit" | "sunk";

/** A square that was fired at, with the answer that the shooter got. */
export interface Shot extends Square {
  readonly outcome: Outcome;
  /** The sunk ship's index in the fleet. Only a sinking has it. */
  readonly ship?: number;
}

export const shotSchema: v.GenericSchema<unknown, Shot> = v.pipe(
  v.object({
    ...squareEntries,
    outcome: v.picklist(["miss", "hit", "sunk"]),
    ship: v.nullish(wholeNumber(0, MAX_SHIPS - 1)),
  }),
  v.transform(({ ship, ...shot }) => (ship === null || ship === undefined ? shot : { ...shot, ship })),
);

const WATER = -1;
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
    const problem = layoutProblem(rules, layout);
    if (problem) throw new RuleError(problem);
    this.#contents = new Array(rules.rows * rules.cols).fill(WATER);
    for (let ship = 0; ship < layout.length; ship++) {
      const placement = layout[ship];
      const stride = placement.direction === "across" ? 1 : rules.cols;
      for (let step = 0; step < rules.fleet[ship]; step++) {
        this.#contents[cellOf(rules, placement) + step * stride] = ship;
      }
    }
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

  isTried(square: Square): boolean {
    return this.#contents[cellOf(this.rules, square)] === TRIED;
  }

  shotProblem(square: Square): string | undefined {
    if (!isOnGrid(this.rules, square)) return "That square is off the board.";
    return this.isTried(square) ? "That square was already tried." : undefined;
  }

  fire(square: Square): Shot {
    const problem = this.shotProblem(square);
    if (problem) throw new RuleError(problem);
    const cell = cellOf(this.rules, square);
    const ship = this.#contents[cell];
    this.#contents[cell] = TRIED;
    const sinks = ship !== WATER && --this.#squaresLeft[ship] === 0;
    if (sinks) this.#shipsAfloat--;

    const { row, col } = square;
    const shot: Shot =
      sinks && this.rules.feedback === "named"
        ? { row, col, outcome: "sunk", ship }
        : { row, col, outcome: ship === WATER ? "miss" : "hit" };
    this.#shots.push(shot);
    return shot;
  }
}
