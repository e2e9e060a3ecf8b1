import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mayBeRoster } from "./rosters.ts";
import { openFiles, parseSource } from "./sheets.ts";

const folder = mkdtempSync(join(tmpdir(), "battle-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text = "") {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("a # starts a faction's name, unless it is part of the file's", () => {
  const [plain, marked] = [write("game.csv"), write("take #2.csv")];
  expect(parseSource(`${plain}#Fleet #1`)).toEqual({ path: plain, name: "Fleet #1" });
  expect(parseSource(marked)).toEqual({ path: marked });
  expect(parseSource(`${marked}#Red`)).toEqual({ path: marked, name: "Red" });
});

test("dice in either file choose the volley rule, unless a rule is given", async () => {
  const plain = { path: write("plain.csv", "name,attack,defense\nScout,2,3\n") };
  const dice = { path: write("dice.csv", "name,attack,defense,accuracy\nScout,2,3,50%\n") };
  expect((await openFiles([plain, plain], {})).rule).toBe("duel");
  expect((await openFiles([plain, dice], {})).rule).toBe("volley");
  expect((await openFiles([plain, dice], { rule: "duel" })).rule).toBe("duel");
  await expect(openFiles([plain], { toHit: "d6+" })).rejects.toThrow("--rule volley");
});

test.each([
  ["name,attack,defense\nScout,2,3\n", true],
  ["ship,attack,defense\nScout,2,3\n", true],
  ["Scout,Fighter,2,3\n", true],
  ["\ufeffships,rebel,imperial\n10,0.4,0.6\n", false],
  ["ship,Scout,Raider\nScout,0.5,0.4\n", false],
  ["", false],
])("whether --csv must not overwrite %j: %s", (text, isRoster) => {
  expect(mayBeRoster(write("out.csv", text))).toBe(isRoster);
});
