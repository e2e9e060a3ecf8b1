import { type Layout, Ocean, type Rules, type Square } from "@flotilla/engine";
import { fleetMarks, type SquareMark } from "@flotilla/session";

/** A one-player exercise from a programming course: sink every ship on a board that the player can see. */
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

  /** Firing at a square again wastes the turn, and leaves the square's mark unchanged. */
  fire(square: Square): "hit" | "miss" | "repeat" {
    this.#turns++;
    if (this.#ocean.isTried(square)) return "repeat";
    return this.#ocean.fire(square).outcome === "miss" ? "miss" : "hit";
  }
}
