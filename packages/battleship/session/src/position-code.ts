import {
  checked,
  checkPosition,
  formatFleet,
  type Labels,
  makeRules,
  type Position,
  parseFleet,
  parseSquare,
  RECORD_FIELDS,
  RuleError,
  type Rules,
  type Shot,
  type Square,
  squareName,
} from "@flotilla/engine";
import * as v from "valibot";

const VERSION = "1";
const OUTCOMES = { m: "miss", h: "hit", s: "sunk" } as const;
const SHOT = /^([A-Z]\d+)([mhs])(\d*)((?:[A-Z]\d+)*)$/;
export const labelsSchema = v.object({
  letters: RECORD_FIELDS.letters,
  columnsFrom: RECORD_FIELDS.columnsFrom,
});

export interface LabelledPosition extends Position {
  readonly labels: Labels;
}

/** Encodes a position as URL-safe text, such as `1~10x10~5-4-3-3-2~touch~named~rows~0~E4m-F5h`. */
export function makePositionCode({ rules, shots, labels }: LabelledPosition): string {
  const shotCode = (shot: Shot): string =>
    `${squareName(shot)}${shot.outcome[0]}${shot.ship ?? ""}${shot.squares?.map((square) => squareName(square)).join("") ?? ""}`;
  return [
    VERSION,
    `${rules.rows}x${rules.cols}`,
    formatFleet(rules).replaceAll(",", "-").replaceAll("/", "_"),
    rules.touching ? "touch" : "apart",
    rules.feedback,
    labels.letters ?? "rows",
    labels.columnsFrom ?? 0,
    shots.map(shotCode).join("-"),
  ].join("~");
}

function parseShot(code: string, rules: Rules): Shot {
  const [, name, outcome, ship, outline] = SHOT.exec(code) ?? [];
  if (!name) throw new RuleError("One of its shots can't be read.");
  const squares = outline.match(/[A-Z]\d+/g)?.map((each): Square => parseSquare(each, rules));
  return {
    ...parseSquare(name, rules),
    outcome: OUTCOMES[outcome as keyof typeof OUTCOMES],
    ...(ship && { ship: Number(ship) }),
    ...(squares && { squares }),
  };
}

export function parsePositionCode(code: string): LabelledPosition {
  const [version, size, fleet, touching, feedback, letters, from, shots] = code.split("~");
  try {
    if (version !== VERSION || shots === undefined || !/^(touch|apart)$/.test(touching))
      throw new RuleError("It is not one that this Flotilla makes.");
    const [rows, cols] = size.split("x").map(Number);
    const ships = parseFleet(fleet.replaceAll("-", ",").replaceAll("_", "/"));
    const rules = makeRules({
      rows,
      cols,
      ...ships,
      touching: touching === "touch",
      feedback: feedback as Rules["feedback"],
    });
    const position = checkPosition({
      rules,
      shots: shots
        .split("-")
        .filter(Boolean)
        .map((shot) => parseShot(shot, rules)),
    });
    return { ...position, labels: checked(labelsSchema, { letters, columnsFrom: Number(from) }) };
  } catch (error) {
    throw error instanceof RuleError
      ? new RuleError(`That link is cut short or changed. ${error.message}`)
      : error;
  }
}
