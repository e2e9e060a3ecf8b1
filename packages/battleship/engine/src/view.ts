import type { Square } from "./geometry/square.ts";
import type { Rules } from "./rules.ts";
import type { Shot } from "./shot.ts";

/** What a shooter may know. It is built from these fields alone, so no layout can leak through it. */
export interface View {
  readonly rules: Rules;
  /** The shooter's own shots with their answers, in firing order. */
  readonly shots: readonly Shot[];
  /** Squares already chosen for this salvo, whose answers are still to come. */
  readonly pending: readonly Square[];
  /** The opponent's shots, in firing order. */
  readonly incoming: readonly Square[];
}
