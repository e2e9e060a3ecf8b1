import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entriesToRestore, gamesInBackup, makeBackup, parseBackup } from "./backup.ts";

const text = readFileSync(new URL("../samples/backup-v1.json", import.meta.url), "utf8");
const backup = parseBackup(text);

test("a version 1 backup restores whole, and only once", () => {
  expect([makeBackup(backup), entriesToRestore(backup, {}), entriesToRestore(backup, backup)]).toEqual([
    text,
    backup,
    {},
  ]);
  expect(gamesInBackup(backup)).toHaveLength(1);
});

test("restoring keeps a game that has gone on since, and both devices' daily scores", () => {
  const changed = (key, change) => JSON.stringify({ ...JSON.parse(backup[key]), ...change });
  const here = {
    "flotilla-kept one.1": changed("flotilla-kept one.1", { at: 2e12 }),
    "flotilla-daily": changed("flotilla-daily", { scores: { "2026-01-02": 50 } }),
  };
  const restored = entriesToRestore(backup, here);
  expect(Object.keys(restored)).toEqual(["flotilla-daily"]);
  expect(JSON.parse(restored["flotilla-daily"]).scores).toEqual({ "2026-01-01": 44, "2026-01-02": 50 });
});
