import { cellOf, type Position, type Rules } from "@flotilla/engine";

/** Past this many shots, a position seldom comes up twice. */
const DEPTH = 20;
const CAPACITY = 60_000;
const OUTCOMES = ["miss", "hit", "sunk"];
const NO_CELLS: readonly number[] = [];

/**
 * A cache of the best cells in early positions, which recur from game to game and are the slowest to work
 * out. It never changes which move is made.
 */
export class OpeningBook {
  readonly #bestCells = new Map<string, readonly number[]>();

  lookUp(position: Position): readonly number[] | undefined {
    return position.shots.length > DEPTH ? undefined : this.#bestCells.get(keyOf(position));
  }

  add(position: Position, cells: readonly number[]): void {
    if (position.shots.length > DEPTH) return;
    // When the book is full it is emptied. Common positions soon come back, and rare ones don't.
    if (this.#bestCells.size >= CAPACITY) this.#bestCells.clear();
    // An array built by `push` has spare capacity, which would take most of the book's memory. A copy has
    // none.
    this.#bestCells.set(keyOf(position), cells.slice());
  }
}

function keyOf({ rules, shots }: Position): string {
  const codes: number[] = [];
  for (const shot of shots)
    codes.push(
      cellOf(rules, shot),
      OUTCOMES.indexOf(shot.outcome) + OUTCOMES.length * (1 + (shot.ship ?? -1)),
      ...(shot.squares?.map((square) => cellOf(rules, square)) ?? NO_CELLS),
    );
  return String.fromCharCode(...codes);
}

/** One book for each combination of settings, kept while the rules stay the same. */
let cache = { rules: "", books: new Map<string, OpeningBook>() };

export function bookFor(rules: Rules, style: string): OpeningBook {
  const key = JSON.stringify(rules);
  if (cache.rules !== key) cache = { rules: key, books: new Map() };
  const book = cache.books.get(style) ?? new OpeningBook();
  cache.books.set(style, book);
  return book;
}
