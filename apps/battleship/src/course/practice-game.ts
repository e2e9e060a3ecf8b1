import { type Layout, Ocean, type Rules, type Square } from "@flotilla/engine";
import { fleetMarks, type SquareMark } from "@flotilla/session";

/** The course's one-player exercise: shoot at a board in plain sight until every ship is sunk. */
export class PracticeGame {
  readonly #ocean: Ocean;
  #turns = 0;

  constructor(rules: Rules, layout: Layout) {
    this.#ocean = new Ocean(rules, layout);
  }

  get turns(): number {
    return this.#turns;
  }

  get isWon(): boolean {
    return this.#ocean.shipsAfloat === 0;
  }

  get marks(): SquareMark[] {
    return fleetMarks(this.#ocean.rules, this.#ocean.layout, this.#ocean.shots);
  }

  /** A square already tried wastes the turn, and keeps its mark. */
  fire(square: Square): "hit" | "miss" | "repeat" {
    this.#turns++;
    if (this.#ocean.isTried(square)) return "repeat";
    return this.#ocean.fire(square).outcome === "miss" ? "miss" : "hit";
  }
}
