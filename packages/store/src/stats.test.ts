import { expect, test } from "vitest";
import { recordByLevel } from "./stats.ts";

test("a record counts finished games, and shots only where the fleet was sunk", () => {
  const levels = recordByLevel([
    { opponent: "parity", result: "won", shots: 40 },
    { opponent: "parity", result: "won", shots: 51 },
    { opponent: "parity", result: "lost" },
    { opponent: "parity", result: "unfinished" },
    { opponent: "mine", result: "won" },
    { result: "won", shots: 17 },
  ]);
  expect(levels.filter(({ games }) => games > 0)).toEqual([
    { level: "normal", games: 3, wins: 2, losses: 1, meanShots: 45.5, fewestShots: 40 },
    { level: "mine", games: 1, wins: 1, losses: 0, meanShots: null, fewestShots: null },
  ]);
});
