import * as v from "valibot";
import { REVEALS } from "./feedback.ts";
import { isOnGrid, MAX_SIDE, type Square, squareEntries, squareSchema } from "./geometry/square.ts";
import { MAX_SHIPS, type Rules } from "./rules.ts";
import { wholeNumber } from "./schema.ts";

export type Outcome = "miss" | "hit" | "sunk";

/** A square that was fired at, with the answer that the shooter got. */
export interface Shot extends Square {
  readonly outcome: Outcome;
  /** The ship's index in the fleet, if the feedback rule reveals it. */
  readonly ship?: number;
  /** The sunk ship's squares in reading order, if the feedback rule reveals them. */
  readonly squares?: readonly Square[];
}

export const shotSchema: v.GenericSchema<unknown, Shot> = v.pipe(
  v.object({
    ...squareEntries,
    outcome: v.picklist(["miss", "hit", "sunk"]),
    ship: v.nullish(wholeNumber(0, MAX_SHIPS - 1)),
    squares: v.nullish(v.pipe(v.array(squareSchema), v.maxLength(MAX_SIDE))),
  }),
  v.transform(({ ship, squares, ...shot }) => ({
    ...shot,
    ...(typeof ship === "number" && { ship }),
    ...(squares && { squares }),
  })),
);

/** Whether, under these rules, an answer with this outcome says which ship was hit. */
export function namesShip({ feedback }: Rules, outcome: Outcome): boolean {
  return outcome === "sunk" ? REVEALS[feedback].sunkShip : outcome === "hit" && REVEALS[feedback].hitShip;
}

/** Why the rules could never give this answer, worded to follow "Shot 3 …". `undefined` if they could. */
export function answerProblem(rules: Rules, { outcome, ship, squares }: Shot): string | undefined {
  const { feedback, fleet } = rules;
  const what = outcome === "sunk" ? "a sinking" : `a ${outcome}`;
  if (outcome === "sunk" && !REVEALS[feedback].sinking)
    return "is a sinking, but silent rules answer only hit or miss";
  if (!namesShip(rules, outcome)) {
    const only = feedback === "named" ? "only a sinking does" : `${what} doesn't under ${feedback} feedback`;
    if (ship !== undefined) return `names a ship, which ${only}`;
  } else if (ship === undefined || ship >= fleet.length)
    return `is ${what}, so it needs "ship": an index in the fleet, 0 to ${fleet.length - 1}`;
  if (outcome !== "sunk" || !REVEALS[feedback].sunkSquares)
    return squares && 'has "squares", which only a sinking under outline feedback does';
  const isWhole =
    squares?.length === fleet[ship as number] && squares.every((square) => isOnGrid(rules, square));
  return isWhole
    ? undefined
    : `is a sinking, so it needs "squares": the ship's ${fleet[ship as number]} squares on the board`;
}
