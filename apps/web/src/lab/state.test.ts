import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { redone, startHistory, undone, withChange } from "./history.ts";
import { jobs } from "./jobs.ts";
import { gridOn, makeLabState, parseLabState, withOpened } from "./state.ts";

const sample = (version) =>
  readFileSync(new URL(`../../samples/lab-v${version}.json`, import.meta.url), "utf8");
const FACTIONS =
  "faction,name,attack,defense,count,cost,accuracy\nRed,Gun,1,1,3,1,50%\nBlue,Dart,1,1,2,1,50%\nGreen,Ark,d3,4,1,3,50%\n";

test("version 1 opens with both rosters on their sides, and version 2 is written back as it was", () => {
  const [old, state] = [JSON.parse(sample(1)), parseLabState(sample(1))];
  expect([gridOn(state, "rebel"), gridOn(state, "imperial"), state.ships]).toEqual([
    old.grids.rebel,
    old.grids.imperial,
    old.ships,
  ]);
  expect(JSON.parse(makeLabState(parseLabState(sample(2))))).toEqual(JSON.parse(sample(2)));
});

test("a file of factions fills both sides and the matrix, and balance's change edits only its own faction", async () => {
  const state = { ...withOpened(parseLabState(sample(1)), "rebel", await jobs.open(FACTIONS)), budget: 6 };
  expect(jobs.odds(state, true).shares.map(({ words }) => words.split(" ")[0])).toEqual([
    "Red",
    "Draw",
    "Blue",
  ]);
  expect(jobs.answer(state, { kind: "matrix", by: "faction" }).report.sections[0].table.rows).toHaveLength(3);
  const { balanced } = jobs.answer(state, { kind: "balance" });
  expect(balanced.filter((grid, index) => grid !== state.factions[index])).toHaveLength(1);
  expect(jobs.answer({ ...state, factions: balanced }, { kind: "balance" }).report.conclusion).toMatch(
    /change nothing/,
  );
});

test("typing in one field is undone in one step", () => {
  const history = withChange(
    withChange(withChange(startHistory(""), "a", "name"), "ab", "name"),
    "ab!",
    "cost",
  );
  expect([undone(history).present, undone(undone(history)).present, redone(undone(history)).present]).toEqual(
    ["ab", "", "ab!"],
  );
});
