import { parseVersioned } from "@flotilla/engine";
import { type BySide, RULE_NAMES, RULES, type RuleName, type Side } from "@flotilla/fleet";
import * as v from "valibot";

export const LAB_KEY = "flotilla-lab";
const LAB_FORMAT = { format: LAB_KEY, version: 2 };
export const USUAL_SIZE = 10;

const gridSchema = v.object({
  /** The cells as they are typed, which may not be valid ships yet. */
  rows: v.array(v.array(v.string())),
  /** The index of the row that names the columns. */
  header: v.number(),
  separator: v.string(),
  note: v.optional(v.string()),
  /** The faction's name. Without one, a roster is called Imperial or Rebel by its side. */
  name: v.optional(v.string()),
});
const forEachSide = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.ObjectSchema<BySide<Schema>, undefined> => v.object({ rebel: schema, imperial: schema });
const shipsSchema = forEachSide(v.union([v.number(), v.literal("in-order")]));
const questionSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["balance", "rank"]) }),
  v.object({ kind: v.literal("battle"), seed: v.string() }),
  v.object({ kind: v.literal("lineup"), side: v.picklist(["rebel", "imperial"]) }),
  v.object({ kind: v.literal("matrix"), by: v.picklist(["ship", "faction"]) }),
]);
const stateSchema = v.pipe(
  v.object({
    factions: v.array(gridSchema),
    /** Each side's index into `factions`. */
    sides: forEachSide(v.number()),
    ships: shipsSchema,
    rule: v.optional(v.picklist(RULE_NAMES)),
    rounds: v.optional(v.number()),
    toHit: v.optional(v.string()),
    budget: v.optional(v.number()),
    question: v.optional(questionSchema),
  }),
  v.check(
    ({ factions, sides }) => sides.rebel in factions && sides.imperial in factions,
    "A side has no roster.",
  ),
);
/** Version 1 had exactly two rosters, and no settings. */
const version1Schema = v.pipe(
  v.object({ version: v.literal(1), grids: forEachSide(gridSchema), ships: shipsSchema }),
  v.transform(({ grids, ships }) => ({
    factions: [grids.imperial, grids.rebel],
    sides: { imperial: 0, rebel: 1 },
    ships,
  })),
);

export type Grid = v.InferOutput<typeof gridSchema>;
export type Question = v.InferOutput<typeof questionSchema>;
/** Everything that the user has set up in the lab. */
export type LabState = v.InferOutput<typeof stateSchema>;

export function parseLabState(text: string): LabState {
  return parseVersioned(text, LAB_FORMAT, v.union([version1Schema, stateSchema]));
}

export function makeLabState(state: LabState): string {
  return JSON.stringify({ ...LAB_FORMAT, ...state });
}

export const gridOn = ({ factions, sides }: LabState, side: Side): Grid => factions[sides[side]];

export function withGrid(state: LabState, side: Side, grid: Grid): LabState {
  return { ...state, factions: state.factions.with(state.sides[side], grid) };
}

/** Applies an opened file. One roster replaces that side's roster, and several replace all the factions. */
export function withOpened(
  state: LabState,
  side: Side,
  { grids, rule }: { grids: Grid[]; rule: RuleName },
): LabState {
  if (grids.length === 1) return withGrid(state, side, grids[0]);
  const draw = RULES[rule].keepsFileOrder ? "in-order" : USUAL_SIZE;
  return {
    ...state,
    factions: grids,
    sides: { imperial: 0, rebel: 1 },
    ships: { imperial: draw, rebel: draw },
  };
}

export function sideName(state: LabState, side: Side): string {
  const name = gridOn(state, side).name ?? (side === "rebel" ? "Rebel" : "Imperial");
  return state.sides.rebel === state.sides.imperial ? `${name} ${side === "imperial" ? 1 : 2}` : name;
}
