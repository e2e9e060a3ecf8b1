import { makeRules, PRESETS, type Rules } from "@flotilla/engine";

/** One kind of training game, and its share of all the games. */
export interface Lesson {
  readonly name: string;
  readonly rules: Rules;
  readonly share: number;
  /** Layouts like people's, with a prior to match. */
  readonly people?: boolean;
}

const lesson = (name: string, share: number, changes: Partial<Rules>, people?: boolean): Lesson => ({
  name,
  rules: makeRules(changes),
  share,
  people,
});

export const CURRICULUM: readonly Lesson[] = [
  lesson("classic", 7, {}),
  lesson("people", 1, {}, true),
  lesson("silent", 2, { feedback: "silent" }),
  lesson("unnamed", 0.5, { feedback: "unnamed" }),
  lesson("outline", 0.5, { feedback: "outline" }),
  lesson("hasbro", 1, PRESETS.hasbro),
  lesson("6x6", 42, { rows: 6, cols: 6 }),
  lesson("7x7", 26, { rows: 7, cols: 7 }),
  lesson("8x8 apart", 10, { rows: 8, cols: 8, touching: false }),
  lesson("8x12", 1, { rows: 8, cols: 12, fleet: [6, 4, 4, 2, 2, 1] }),
  lesson("5x5", 3, { rows: 5, cols: 5, fleet: [3, 2, 2] }),
  lesson("russian", 1.5, PRESETS.russian),
  lesson("shapes", 1, PRESETS.shapes),
  lesson("salvo 3", 0.5, { salvoSize: 3 }),
  lesson("salvo 5", 0.5, { salvoSize: 5 }),
];
