import { expect, test } from "vitest";
import { sandbox } from "./helpers.ts";

test("the review of a benchmark gives the line of each player's longest game", () => {
  const { ok, json } = sandbox();
  const bench = "battleship bench --strategies random,parity --games 20 --seed s --games-out all.jsonl";
  const { worst } = json(bench).strategies.find(({ name }) => name === "parity");
  const [, line] = /parity[^\n]*? \d+\.\d \((\d+)\)/.exec(ok("battleship review all.jsonl"));
  expect(ok(`battleship review all.jsonl --game ${line}`)).toContain(
    `parity: 17 hits in ${worst.shots} shots`,
  );
});

test("the review of a tournament ranks by wins, since a loser fires fewer shots", () => {
  const { ok } = sandbox();
  ok(
    "battleship tournament --strategies random,parity,hunt-target --matches 1 --seed s --games-out all.jsonl",
  );
  expect(ok("battleship review all.jsonl")).toMatch(/Won.*parity.*hunt-target.*random[^\n]* 0% /s);
});
