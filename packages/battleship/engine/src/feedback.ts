export type Feedback = "silent" | "unnamed" | "named" | "outline" | "every-hit";

/** What a shooter is told beyond hit or miss. */
export interface Telling {
  readonly sinking: boolean;
  readonly sunkShip: boolean;
  readonly sunkSquares: boolean;
  readonly hitShip: boolean;
}

const NOTHING: Telling = { sinking: false, sunkShip: false, sunkSquares: false, hitShip: false };

/** From the least told to the most. */
export const TELLS: Readonly<Record<Feedback, Telling>> = {
  silent: NOTHING,
  unnamed: { ...NOTHING, sinking: true },
  named: { ...NOTHING, sinking: true, sunkShip: true },
  outline: { ...NOTHING, sinking: true, sunkShip: true, sunkSquares: true },
  "every-hit": { ...NOTHING, sinking: true, sunkShip: true, hitShip: true },
};

export const FEEDBACKS = Object.keys(TELLS) as readonly Feedback[];
