import { gradeShots } from "@flotilla/ai";
import { makeRules } from "@flotilla/engine";
import { expect, test, vi } from "vitest";
import { INLINE_AI, ReviewModel } from "./index.ts";

test("a heat map that can't be had goes off, and can be asked for again", async () => {
  const layout = [{ row: 0, col: 0, direction: "across" }];
  const rules = makeRules({ rows: 1, cols: 4, fleet: [2] });
  const record = { rules, layouts: [layout, layout], first: 0, solo: true, moves: [[{ row: 0, col: 3 }]] };
  const shipChances = vi.fn(INLINE_AI.shipChances).mockRejectedValueOnce(new Error("offline"));
  const reviewing = new ReviewModel(record, gradeShots(record), 0, { shipChances });

  reviewing.toggleHeat();
  await expect.poll(() => [reviewing.heat, reviewing.showsHeat]).toEqual([undefined, false]);
  reviewing.toggleHeat();
  await expect.poll(() => reviewing.heat?.chances[0]).toBeCloseTo(1 / 3);
});
