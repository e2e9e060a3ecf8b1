import { PRESETS } from "@flotilla/engine";
import { expect, test } from "vitest";
import { namedHitsWords, oddsWords } from "./index.ts";

test("only the impossible is 0%, and only the certain is 100%", () => {
  const words = [0, 0.004, 0.5, 0.996, 1].map((chance) => oddsWords(chance, true));
  expect(words).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});

test("hits are listed with the ships that they named, until those sink", () => {
  const shots = [
    { row: 0, col: 0, outcome: "hit", ship: 4 },
    { row: 5, col: 5, outcome: "hit", ship: 0 },
    { row: 0, col: 1, outcome: "sunk", ship: 4 },
  ];
  expect(namedHitsWords({ rules: PRESETS.hasbro, shots })).toEqual(["Hit so far: F5 Carrier."]);
});
