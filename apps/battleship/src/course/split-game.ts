import {
  isOnGrid,
  makeRules,
  Ocean,
  otherSide,
  type Placement,
  placementProblem,
  RuleError,
  type Side,
  type Square,
} from "@flotilla/engine";
import { fleetMarks, type SquareMark } from "@flotilla/session";

/** Each player's half of the shared board is an ocean of its own. */
const HALF = makeRules({ rows: 6, cols: 3, fleet: [2, 3], feedback: "silent" });

function inHalf(side: Side, { row, col }: Square): Square {
  return { row, col: col - side * HALF.cols };
}

function halfWords(side: Side): string {
  return `rows 0 to ${HALF.rows - 1}, columns ${side * HALF.cols} to ${(side + 1) * HALF.cols - 1}`;
}

/** A two-player course exercise on a shared 6×6 board. Squares are given on the whole board, not a half. */
export class SplitGame {
  readonly #layouts: [Placement[], Placement[]] = [[], []];
  readonly #oceans: Ocean[] = [];
  #turn: Side = 0;

  /** The player who places or fires next. Once the game is over, this is the winner. */
  get turn(): Side {
    return this.#turn;
  }

  /** The length of the next ship to place, or `undefined` once all are placed. */
  get shipDue(): number | undefined {
    return HALF.fleet[this.#layouts[this.#turn].length];
  }

  get isOver(): boolean {
    return this.#oceans.some((ocean) => ocean.shipsAfloat === 0);
  }

  /** A half of the board, row by row. */
  half(side: Side): SquareMark[][] {
    const marks = fleetMarks(HALF, this.#layouts[side], this.#oceans[side]?.shots ?? []);
    return Array.from({ length: HALF.rows }, (_, row) => marks.slice(row * HALF.cols, (row + 1) * HALF.cols));
  }

  /** Places the next ship, given its two end squares in either order. */
  place(oneEnd: Square, otherEnd: Square): void {
    const side = this.#turn;
    const [a, b] = [inHalf(side, oneEnd), inHalf(side, otherEnd)];
    if (!isOnGrid(HALF, a) || !isOnGrid(HALF, b))
      throw new RuleError(`That is outside your half: ${halfWords(side)}.`);
    const [height, width] = [Math.abs(a.row - b.row) + 1, Math.abs(a.col - b.col) + 1];
    if (Math.min(height, width) > 1 || height * width !== this.shipDue) {
      throw new RuleError(
        `That is the wrong shape: the ship is ${this.shipDue} squares in one row or column.`,
      );
    }
    const placement: Placement = {
      row: Math.min(a.row, b.row),
      col: Math.min(a.col, b.col),
      direction: width > 1 ? "across" : "down",
    };
    const problem = placementProblem(HALF, this.#layouts[side], placement);
    if (problem) throw new RuleError(problem);

    if (this.#layouts[side].push(placement) < HALF.fleet.length) return;
    this.#oceans[side] = new Ocean(HALF, this.#layouts[side]);
    this.#turn = otherSide(side);
  }

  /** Returns whether the shot hits. A shot at a square that was already hit counts as a miss. */
  fire(square: Square): boolean {
    const enemy = otherSide(this.#turn);
    const target = inHalf(enemy, square);
    if (!isOnGrid(HALF, target))
      throw new RuleError(`That is outside your opponent's half: ${halfWords(enemy)}.`);
    const ocean = this.#oceans[enemy];
    const hit = !ocean.isTried(target) && ocean.fire(target).outcome !== "miss";
    if (!this.isOver) this.#turn = enemy;
    return hit;
  }
}
