export type Feedback = "silent" | "unnamed" | "named" | "outline" | "every-hit";

/** What a shooter is told beyond hit or miss. */
export interface Revealed {
  readonly sinking: boolean;
  readonly sunkShip: boolean;
  readonly sunkSquares: boolean;
  readonly hitShip: boolean;
}

const NOTHING: Revealed = { sinking: false, sunkShip: false, sunkSquares: false, hitShip: false };

/** What each kind of feedback reveals, from the least informative kind to the most. */
export const REVEALS: Readonly<Record<Feedback, Revealed>> = {
  silent: NOTHING,
  unnamed: { ...NOTHING, sinking: true },
  named: { ...NOTHING, sinking: true, sunkShip: true },
  outline: { ...NOTHING, sinking: true, sunkShip: true, sunkSquares: true },
  "every-hit": { ...NOTHING, sinking: true, sunkShip: true, hitShip: true },
};

export const FEEDBACKS = Object.keys(REVEALS) as readonly Feedback[];
