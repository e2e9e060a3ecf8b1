import type { Feedback } from "./feedback.ts";
import { type ShipShape, shapesOf } from "./geometry/ship-shape.ts";
import { CLASSIC, formatFleet, PRESETS, type Preset, type Rules } from "./rules.ts";

const CLASSIC_NAMES = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

/** The usual letter names of small shapes. */
const SHAPE_NAMES: Readonly<Record<string, string>> = {
  "xx/x.": "V",
  "xxx/x..": "L",
  "xxx/.x.": "T",
  "xx./.xx": "S",
  "xx/xx": "O",
  "xxx/x.x": "U",
};

function kindName({ size, orientations, isStraight }: ShipShape): string {
  return isStraight ? `${size}` : (SHAPE_NAMES[orientations[0].drawing] ?? orientations[0].drawing);
}

/** A short label for a ship: its length if it is straight, and otherwise its shape's letter or drawing. */
export function shipMark(rules: Rules, ship: number): string {
  return kindName(shapesOf(rules)[ship]);
}

export function shipName(rules: Rules, ship: number): string {
  return formatFleet(rules) === formatFleet(CLASSIC) ? CLASSIC_NAMES[ship] : `${shipMark(rules, ship)}-ship`;
}

const FEEDBACK_WORDS: Readonly<Record<Feedback, string>> = {
  silent: "sinkings unannounced",
  unnamed: "sinkings unnamed",
  named: "sinkings named",
  outline: "sunk ships shown",
  "every-hit": "every hit named",
};

const TURN_WORDS: Readonly<Record<Rules["turn"], string>> = {
  single: "one shot a turn",
  streak: "a hit shoots again",
  salvo: "a shot for each ship afloat",
};

export function describeRules(rules: Rules): string {
  return [
    `${rules.rows}x${rules.cols}`,
    `fleet ${formatFleet(rules)}`,
    rules.touching ? "ships may touch" : "no touching",
    FEEDBACK_WORDS[rules.feedback],
    rules.salvoSize ? `salvos of ${rules.salvoSize}` : TURN_WORDS[rules.turn],
  ].join(", ");
}

export function presetOf(rules: Rules): Preset | undefined {
  const words = describeRules(rules);
  return (Object.keys(PRESETS) as Preset[]).find((name) => describeRules(PRESETS[name]) === words);
}
