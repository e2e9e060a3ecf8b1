import * as v from "valibot";
import { cellOf, isOnGrid } from "./geometry/square.ts";
import { RuleError } from "./rule-error.ts";
import { type Rules, rulesSchema, shipSquares } from "./rules.ts";
import { checked, parseJson } from "./schema.ts";
import { answerProblem, type Shot, shotSchema } from "./shot.ts";
import type { View } from "./view.ts";

/** The shots fired at one hidden fleet, in order. */
export interface Position {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

/** How many of the fleet's squares have not been hit yet. The fleet is sunk when it is 0. */
export function shipSquaresLeft({ rules, shots }: Position): number {
  return shipSquares(rules) - shots.filter(({ outcome }) => outcome !== "miss").length;
}

/** The view of a shooter who has no opponent, and is not partway through a salvo. */
export function soloView({ rules, shots }: Position): View {
  return { rules, shots, pending: [], incoming: [] };
}

const positionSchema = v.object({
  version: v.optional(v.literal(1, "this release reads only version 1")),
  rules: v.optional(rulesSchema("refuse"), {}),
  shots: v.array(shotSchema),
});

/**
 * Matches keys that look like rules. A position's other unknown keys are ignored, but these are refused,
 * since ignoring a misplaced rule would analyse the wrong game.
 */
const LIKE_RULES =
  /^(rul|preset|variant|settings|config|board|grid|size|width|height|rows?$|col(s|umns?)?$|fleet|ships?$|shapes?$|(no.?)?touch|feedback|turn$|salvo)/i;

function formProblem(rules: Rules, shot: Shot, tried: ReadonlySet<number>): string | undefined {
  if (!isOnGrid(rules, shot)) return `is off the ${rules.rows}x${rules.cols} board; row and col count from 0`;
  return tried.has(cellOf(rules, shot)) ? "repeats an earlier shot" : answerProblem(rules, shot);
}

/** Checks that a position is well formed. It doesn't check that some layout fits its answers. */
export function checkPosition(data: unknown): Position {
  const { rules, shots } = checked(positionSchema, data);
  const stray = Object.keys(data as object).find((key) => key !== "rules" && LIKE_RULES.test(key));
  if (stray) {
    throw new RuleError(
      `"${stray.slice(0, 40)}" looks like a rule, but is outside "rules". Write, say: {"rules": {"rows": 4, "cols": 4, "fleet": [3, 2]}, "shots": []}`,
    );
  }
  const tried = new Set<number>();
  for (const [index, shot] of shots.entries()) {
    const problem = formProblem(rules, shot, tried);
    if (problem) throw new RuleError(`Shot ${index + 1} (row ${shot.row}, col ${shot.col}) ${problem}.`);
    tried.add(cellOf(rules, shot));
  }
  return { rules, shots };
}

export function parsePosition(text: string): Position {
  return checkPosition(parseJson(text));
}
