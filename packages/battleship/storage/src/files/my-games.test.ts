import { makeRules } from "@flotilla/engine";
import { expect, test } from "vitest";
import { overallRecord } from "./my-games.ts";

test("a record counts finished games, and shots only from unaided wins under the main rules", () => {
  const saved = (file, rules, aided) => ({ file, record: { rules: makeRules(rules), seats: [{ aided }] } });
  const history = [
    { opponent: "parity", result: "won", shots: 40, file: "plain" },
    { opponent: "parity", result: "won", shots: 51, file: "deleted" },
    { opponent: "parity", result: "won", shots: 2, file: "tiny" },
    { opponent: "parity", result: "won", shots: 30, file: "hinted" },
    { opponent: "parity", result: "won", shots: 3, file: "tiny and deleted", rules: "2x2" },
    { opponent: "parity", result: "lost" },
    { opponent: "parity", result: "unfinished" },
    { opponent: "mine", result: "won" },
    { result: "won", shots: 17 },
  ];
  const games = [
    saved("plain", {}),
    saved("tiny", { rows: 2, cols: 2, fleet: [2] }),
    saved("hinted", {}, true),
  ];
  expect(overallRecord(history, games, "classic").filter(({ games }) => games > 0)).toEqual([
    { level: "normal", games: 6, wins: 5, losses: 1, meanShots: 45.5, fewestShots: 40 },
    { level: "mine", games: 1, wins: 1, losses: 0, meanShots: null, fewestShots: null },
  ]);
});
