import * as v from "valibot";
import { FEEDBACKS, type Feedback } from "./feedback.ts";
import { shapeProblem, squaresDrawn } from "./geometry/orientation.ts";
import { claimOf, type Fleet, shapesOf } from "./geometry/ship-shape.ts";
import { type Grid, MAX_SIDE } from "./geometry/square.ts";
import { RuleError } from "./rule-error.ts";
import { checked, wholeNumber } from "./schema.ts";

export interface Rules extends Grid, Fleet {
  /** Whether ships may touch, side by side or at a corner. */
  readonly touching: boolean;
  readonly feedback: Feedback;
  /** `streak`: a hit earns another shot. `salvo`: several shots, all chosen before any is answered. */
  readonly turn: "single" | "streak" | "salvo";
  /** The number of shots in a salvo. By default there is one for each of the shooter's ships afloat. */
  readonly salvoSize?: number;
}

export const MAX_SHIPS = 100;
export const MAX_SALVO = 100;

export const CLASSIC: Rules = {
  rows: 10,
  cols: 10,
  fleet: [5, 4, 3, 3, 2],
  touching: true,
  feedback: "named",
  turn: "single",
};

export type Preset = "classic" | "salvo" | "streak" | "russian" | "hasbro" | "shapes";

export const PRESETS: Readonly<Record<Preset, Rules>> = {
  classic: CLASSIC,
  salvo: { ...CLASSIC, turn: "salvo" },
  streak: { ...CLASSIC, turn: "streak" },
  russian: { ...CLASSIC, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, turn: "streak" },
  hasbro: { ...CLASSIC, feedback: "every-hit" },
  shapes: { ...CLASSIC, fleet: [4, 4, 4, 4, 2], shapes: ["xxx/x..", "xxx/.x.", ".xx/xx.", "xx/xx", null] },
};

const atMostAFleet = `may have at most ${MAX_SHIPS} ships`;

const ruleEntries = {
  rows: v.optional(wholeNumber(1, MAX_SIDE), CLASSIC.rows),
  cols: v.optional(wholeNumber(1, MAX_SIDE), CLASSIC.cols),
  fleet: v.optional(
    v.pipe(
      v.array(wholeNumber(1, MAX_SIDE)),
      v.nonEmpty("needs at least one ship"),
      v.maxLength(MAX_SHIPS, atMostAFleet),
    ),
    CLASSIC.fleet,
  ),
  touching: v.optional(v.boolean(), CLASSIC.touching),
  feedback: v.optional(v.picklist(FEEDBACKS), CLASSIC.feedback),
  turn: v.optional(v.picklist(["single", "streak", "salvo"]), CLASSIC.turn),
  shapes: v.optional(v.pipe(v.array(v.nullable(v.string())), v.maxLength(MAX_SHIPS, atMostAFleet))),
  salvoSize: v.optional(wholeNumber(1, MAX_SALVO)),
};

/** Parses lengths and shapes, as in `5,4,3` or `xxx/x..,xx/x.,2`. Validate the result with `makeRules`. */
export function parseFleet(text: string): Fleet {
  const ships = text.trim().split(/\s*,\s*|\s+/);
  const fleet = ships.map((ship) => {
    const isLength = /^\d*$/.test(ship);
    if (isLength && (Number(ship) < 1 || Number(ship) > MAX_SIDE))
      throw new RuleError(`A ship's length is a whole number from 1 to ${MAX_SIDE}.`);
    const problem = isLength ? undefined : shapeProblem(ship);
    if (problem) throw new RuleError(`${problem}.`.replace(/\.\.\.$/, ".."));
    return isLength ? Number(ship) : squaresDrawn(ship).length;
  });
  return { fleet, shapes: ships.map((ship) => (/^\d/.test(ship) ? null : ship)) };
}

/** Reads `8x12`, or `8` for a square. */
export function parseSize(text: string): Pick<Rules, "rows" | "cols"> {
  const [, rows, cols = rows] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  if (![rows, cols].every((side) => Number(side) >= 1 && Number(side) <= MAX_SIDE))
    throw new RuleError(`A size is rows by columns, each from 1 to ${MAX_SIDE}, as in 8x12.`);
  return { rows: Number(rows), cols: Number(cols) };
}

export function formatFleet({ fleet, shapes }: Fleet): string {
  return fleet.map((size, ship) => shapes?.[ship] ?? size).join(",");
}

export function shipSquares({ fleet }: Rules): number {
  return fleet.reduce((sum, size) => sum + size, 0);
}

/** How many squares are left once every ship has the room that it needs. */
export function spareRoom(rules: Rules): number {
  const border = rules.touching ? 0 : 1;
  const claimed = shapesOf(rules).reduce(
    (sum, { orientations }) => sum + claimOf(orientations[0], rules.touching).length,
    0,
  );
  return (rules.rows + border) * (rules.cols + border) - claimed;
}

function shapesProblem({ fleet, shapes }: Rules): string | undefined {
  if (shapes && shapes.length !== fleet.length)
    return `The fleet has ${fleet.length} ships, and "shapes" has ${shapes.length}. Give null for each straight ship`;
  for (const [ship, shape] of shapes?.entries() ?? []) {
    if (shape === null) continue;
    const [problem, size] = [shapeProblem(shape), squaresDrawn(shape.slice(0, 200)).length];
    if (problem) return problem;
    if (size !== fleet[ship])
      return `The shape "${shape}" has ${size} squares, where the fleet has ${fleet[ship]}`;
  }
  return undefined;
}

function fitProblem(rules: Rules): string | undefined {
  const { rows, cols } = rules;
  const eachFits = shapesOf(rules).every(({ orientations }) =>
    orientations.some(({ height, width }) => height <= rows && width <= cols),
  );
  if (eachFits && spareRoom(rules) >= 0) return undefined;
  return (
    `No layout exists: the fleet ${formatFleet(rules)} does not fit on ${rows}x${cols}` +
    `${rules.touching ? "" : " without touching"}. Use a bigger board or a smaller fleet`
  );
}

/** Normalises the rules, so that two descriptions of the same rules compare as equal. */
function tidied(given: Rules): Rules {
  const { shapes, salvoSize, ...rules } = given;
  const bent = shapesOf(given).map(({ isStraight }, ship) =>
    isStraight ? null : (shapes?.[ship]?.toLowerCase() ?? null),
  );
  return {
    ...rules,
    ...(bent.some(Boolean) && { shapes: bent }),
    ...(salvoSize && { turn: "salvo", salvoSize }),
  };
}

/**
 * Missing keys take their classic values. Files use `refuse`, since an unknown key there is probably a typing
 * mistake. Protocol messages use `ignore`, since the key may come from a later release.
 */
export function rulesSchema(unknownKeys: "refuse" | "ignore"): v.GenericSchema<unknown, Rules> {
  const form: v.GenericSchema<unknown, Rules> =
    unknownKeys === "refuse" ? v.strictObject(ruleEntries) : v.object(ruleEntries);
  return v.pipe(
    form,
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const message = shapesProblem(value) ?? fitProblem(value);
      if (message) addIssue({ message });
      return message ? NEVER : tidied(value);
    }),
  );
}

/** The classic rules with the given changes. Throws a `RuleError` if the result is invalid. */
export function makeRules(changes: Partial<Rules> = {}): Rules {
  return checked(rulesSchema("refuse"), changes);
}
