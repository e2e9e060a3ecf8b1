import * as v from "valibot";
import { checked, wholeNumber } from "./schema.ts";
import type { Grid } from "./square.ts";

export interface Rules extends Grid {
  /** The ships' lengths. A ship is known by its index here. */
  readonly fleet: readonly number[];
  /** Whether ships may touch, side by side or at a corner. */
  readonly touching: boolean;
  /** `named`: a sinking names the ship. `silent`: the only answers are hit and miss. */
  readonly feedback: "named" | "silent";
  /** `streak`: a hit shoots again. `salvo`: one shot for each of the shooter's ships afloat. */
  readonly turn: "single" | "streak" | "salvo";
}

/** Rows are named by the letters A to Z. */
export const MAX_SIDE = 26;
export const MAX_SHIPS = 100;

export const CLASSIC: Rules = {
  rows: 10,
  cols: 10,
  fleet: [5, 4, 3, 3, 2],
  touching: true,
  feedback: "named",
  turn: "single",
};

export type Preset = "classic" | "salvo" | "streak" | "russian";

export const PRESETS: Readonly<Record<Preset, Rules>> = {
  classic: CLASSIC,
  salvo: { ...CLASSIC, turn: "salvo" },
  streak: { ...CLASSIC, turn: "streak" },
  russian: { ...CLASSIC, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, turn: "streak" },
};

const ruleEntries = {
  rows: v.optional(wholeNumber(1, MAX_SIDE), CLASSIC.rows),
  cols: v.optional(wholeNumber(1, MAX_SIDE), CLASSIC.cols),
  fleet: v.optional(
    v.pipe(
      v.array(wholeNumber(1, MAX_SIDE)),
      v.nonEmpty("needs at least one ship"),
      v.maxLength(MAX_SHIPS, `may have at most ${MAX_SHIPS} ships`),
    ),
    CLASSIC.fleet,
  ),
  touching: v.optional(v.boolean(), CLASSIC.touching),
  feedback: v.optional(v.picklist(["named", "silent"]), CLASSIC.feedback),
  turn: v.optional(v.picklist(["single", "streak", "salvo"]), CLASSIC.turn),
};

export function shipSquares({ fleet }: Rules): number {
  return fleet.reduce((sum, length) => sum + length, 0);
}

/** The squares that the fleet leaves over. Without touching, a ship also claims a border on two sides. */
export function spareRoom({ rows, cols, fleet, touching }: Rules): number {
  const border = touching ? 0 : 1;
  const claimed = fleet.reduce((sum, length) => sum + (length + border) * (1 + border), 0);
  return (rows + border) * (cols + border) - claimed;
}

function couldFit(rules: Rules): boolean {
  return Math.max(...rules.fleet) <= Math.max(rules.rows, rules.cols) && spareRoom(rules) >= 0;
}

/**
 * Missing keys take their classic values. In a file an unknown key is probably a typing mistake and
 * is refused; in a protocol it may come from a later release and is ignored.
 */
export function rulesSchema(unknownKeys: "refuse" | "ignore"): v.GenericSchema<unknown, Rules> {
  const shape: v.GenericSchema<unknown, Rules> =
    unknownKeys === "refuse" ? v.strictObject(ruleEntries) : v.object(ruleEntries);
  return v.pipe(
    shape,
    v.check(
      couldFit,
      ({ input }) =>
        `No layout exists: the fleet ${input.fleet.join(",")} does not fit on ${input.rows}x${input.cols}` +
        `${input.touching ? "" : " without touching"}. Use a bigger board or a smaller fleet`,
    ),
  );
}

/** The classic rules with the given changes, checked. */
export function makeRules(changes: Partial<Rules> = {}): Rules {
  return checked(rulesSchema("refuse"), changes);
}

const CLASSIC_NAMES = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

export function shipName({ fleet }: Rules, ship: number): string {
  return fleet.join() === CLASSIC.fleet.join() ? CLASSIC_NAMES[ship] : `${fleet[ship]}-ship`;
}

const TURN_WORDS: Record<Rules["turn"], string> = {
  single: "one shot a turn",
  streak: "a hit shoots again",
  salvo: "a shot for each ship afloat",
};

export function describeRules(rules: Rules): string {
  return [
    `${rules.rows}x${rules.cols}`,
    `fleet ${rules.fleet.join(",")}`,
    rules.touching ? "ships may touch" : "no touching",
    rules.feedback === "named" ? "sinkings named" : "sinkings unannounced",
    TURN_WORDS[rules.turn],
  ].join(", ");
}
