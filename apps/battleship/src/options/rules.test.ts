import { CLASSIC } from "@flotilla/engine";
import { expect, test } from "vitest";
import { hasRuleFlags, rulesFrom } from "./rules.ts";

test("no flags mean the classic game, although --no-touching's default is true", () => {
  expect(rulesFrom({ touching: true })).toEqual(CLASSIC);
  expect([{ touching: true }, { touching: false }].map(hasRuleFlags)).toEqual([false, true]);
});

test("a flag changes one setting of a preset, and leaves the others", () => {
  const rules = rulesFrom({ rules: "russian", touching: true, size: { rows: 12, cols: 11 } });
  expect(rules).toMatchObject({ rows: 12, cols: 11, touching: false, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] });
});
