import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameLine, INLINE_AI, makeSavedGame, parseSavedGame, startLocalSession } from "./index.ts";

const sample = readFileSync(new URL("../samples/kept-v1.json", import.meta.url), "utf8");

test("a version 1 kept game brings its screen back whole, and its rematch is unaided", async () => {
  const saved = parseSavedGame(sample);
  expect(JSON.parse(makeSavedGame(saved))).toEqual(JSON.parse(sample));
  const { session, table } = startLocalSession(saved.state, {
    drafts: saved.drafts,
    store: { save() {} },
    notify() {},
    aiWorker: INLINE_AI,
  });
  expect(session.drafts).toEqual(saved.drafts);
  expect(gameLine(table.state).result).toBe("unfinished, 2 shots in, with hints");
  table.act(0, { type: "resign" });
  for (const side of [0, 1]) table.act(side, { type: "rematch" });
  expect(table.state.seats[0]).toEqual({ name: "You" });
});
