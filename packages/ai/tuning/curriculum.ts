import { makeRules, PRESETS, type Rules } from "@flotilla/engine";

/** One kind of training game. */
export interface Lesson {
  readonly name: string;
  readonly rules: Rules;
  /** Its share of all the games. */
  readonly share: number;
  /** How many times the usual temperature it explores at. */
  readonly boldness: number;
  /** How much each of its games counts. */
  readonly weight: number;
  /** Layouts like people's, with a prior to match. */
  readonly people?: boolean;
}

const lesson = (
  name: string,
  share: number,
  boldness: number,
  weight: number,
  changes: Partial<Rules>,
  people?: boolean,
): Lesson => ({
  name,
  rules: makeRules(changes),
  share,
  boldness,
  weight,
  people,
});

export const CURRICULUM: readonly Lesson[] = [
  lesson("classic", 34, 1, 1, {}),
  lesson("people", 2, 1, 1, {}, true),
  lesson("silent", 14, 1, 1, { feedback: "silent" }),
  lesson("unnamed", 1, 1, 1, { feedback: "unnamed" }),
  lesson("outline", 1, 1, 1, { feedback: "outline" }),
  lesson("hasbro", 1.5, 1, 1, PRESETS.hasbro),
  lesson("6x6", 20, 2, 0.5, { rows: 6, cols: 6 }),
  lesson("7x7", 12, 2, 0.5, { rows: 7, cols: 7 }),
  lesson("8x8 apart", 4, 2, 0.5, { rows: 8, cols: 8, touching: false }),
  lesson("8x12", 1, 2, 0.3, { rows: 8, cols: 12, fleet: [6, 4, 4, 2, 2, 1] }),
  lesson("5x5", 3, 2, 0.5, { rows: 5, cols: 5, fleet: [3, 2, 2] }),
  lesson("14x14", 0.4, 1, 0.5, { rows: 14, cols: 14, fleet: [6, 5, 4, 3, 3, 2, 2] }),
  lesson("7x7 silent", 1, 2, 0.3, { rows: 7, cols: 7, fleet: [4, 3, 3, 2], feedback: "silent" }),
  lesson("russian", 1, 2, 0.3, PRESETS.russian),
  lesson("shapes", 1, 2, 0.3, PRESETS.shapes),
  lesson("salvo 3", 1, 2, 0.3, { salvoSize: 3 }),
  lesson("salvo 5", 1, 2, 0.3, { salvoSize: 5 }),
];
