import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeSettings, parseSettings } from "./settings.ts";

test("version 1 settings open whole, and survive being saved again", () => {
  const settings = parseSettings(
    readFileSync(new URL("../samples/settings-v1.json", import.meta.url), "utf8"),
  );
  expect(settings).toMatchObject({
    level: "hard",
    name: "Ré",
    rules: { rows: 8, fleet: [4, 3, 2], touching: false },
    labels: { columnsFrom: 1 },
    isMuted: true,
  });
  expect(parseSettings(makeSettings(settings))).toEqual(settings);
});
