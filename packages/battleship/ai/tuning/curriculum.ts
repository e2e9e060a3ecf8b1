import { makeRules, PRESETS, type Rules } from "@flotilla/engine";

/** One kind of training game. */
export interface Lesson {
  readonly name: string;
  readonly rules: Rules;
  /** How often this lesson is played, relative to the other lessons. */
  readonly share: number;
  /** A multiplier on the exploration temperature. */
  readonly exploration: number;
  /** A multiplier on the policy's gradients from this lesson's games. */
  readonly weight: number;
  /** If true, layouts are drawn like people's, and the policy uses the matching prior. */
  readonly people?: boolean;
}

const USUAL = { exploration: 1, weight: 1 };
/** Settings for lessons with noisier rewards, which explore more and have less weight. */
const NOISY = { exploration: 2, weight: 0.5 };
const NOISIEST = { exploration: 2, weight: 0.3 };

function lesson(
  name: string,
  share: number,
  settings: Omit<Lesson, "name" | "share" | "rules">,
  changes: Partial<Rules>,
): Lesson {
  return { name, share, ...settings, rules: makeRules(changes) };
}

export const CURRICULUM: readonly Lesson[] = [
  lesson("classic", 34, USUAL, {}),
  lesson("people", 2, { ...USUAL, people: true }, {}),
  lesson("silent", 14, USUAL, { feedback: "silent" }),
  lesson("unnamed", 1, USUAL, { feedback: "unnamed" }),
  lesson("outline", 1, USUAL, { feedback: "outline" }),
  lesson("hasbro", 1.5, USUAL, PRESETS.hasbro),
  lesson("6x6", 20, NOISY, { rows: 6, cols: 6 }),
  lesson("7x7", 12, NOISY, { rows: 7, cols: 7 }),
  lesson("8x8 apart", 4, NOISY, { rows: 8, cols: 8, touching: false }),
  lesson("8x12", 1, NOISIEST, { rows: 8, cols: 12, fleet: [6, 4, 4, 2, 2, 1] }),
  lesson("5x5", 3, NOISY, { rows: 5, cols: 5, fleet: [3, 2, 2] }),
  lesson("14x14", 0.4, { ...USUAL, weight: 0.5 }, { rows: 14, cols: 14, fleet: [6, 5, 4, 3, 3, 2, 2] }),
  lesson("7x7 silent", 1, NOISIEST, { rows: 7, cols: 7, fleet: [4, 3, 3, 2], feedback: "silent" }),
  lesson("russian", 1, NOISIEST, PRESETS.russian),
  lesson("shapes", 1, NOISIEST, PRESETS.shapes),
  lesson("salvo 3", 1, NOISIEST, { salvoSize: 3 }),
  lesson("salvo 5", 1, NOISIEST, { salvoSize: 5 }),
];
