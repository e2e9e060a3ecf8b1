import { TooMuchWork } from "../../fleet-error.ts";

/** A step is about one multiplication and addition. */
const STEPS_PER_SECOND = 1e9;

/** Counts the steps of an exact calculation, and stops one that would take too long. */
export class Work {
  #stepsLeft: number;
  #spent = 0;

  constructor(maxSeconds: number) {
    this.#stepsLeft = maxSeconds * STEPS_PER_SECOND;
  }

  /** Throws `TooMuchWork` if `steps` more steps would exceed the time limit. */
  check(steps: number): void {
    if (!(steps <= this.#stepsLeft))
      throw new TooMuchWork("These teams can fight in too many ways for an exact answer.");
  }

  spend(steps: number): void {
    this.check(steps);
    this.#stepsLeft -= steps;
    this.#spent += steps;
  }

  /** Throws `TooMuchWork` if repeating all the work so far `times` more times would exceed the time limit. */
  checkRepeats(times: number): void {
    this.check(times * this.#spent);
  }
}
