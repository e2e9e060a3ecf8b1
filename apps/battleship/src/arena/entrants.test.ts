import { expect, test } from "vitest";
import { builtIn, entrantsFrom } from "./entrants.ts";

test("an effort after the name overrides --effort, for a strategy that has one", () => {
  expect(builtIn("expert:2", { effort: 1 })).toMatchObject({
    name: "expert:2",
    strategy: "expert",
    effort: 2,
  });
  expect(builtIn("parity", { effort: 1 }).effort).toBeUndefined();
  expect(() => builtIn("parity:2", {})).toThrow("parity has no effort");
});

test("no two entrants share a name, and a bot's command goes with its final one", async () => {
  const bot = [{ name: "parity", command: "./mine --fast" }];
  const { entrants, commands } = await entrantsFrom({ strategies: "parity, parity,", bot }, "density");
  const names = entrants.map(({ name }) => name);
  expect(new Set(names).size).toBe(3);
  expect([...commands]).toEqual([[names[2], "./mine --fast"]]);
});

test("--memory is refused where it would confine nothing", async () => {
  await expect(entrantsFrom({ memory: 100 }, "density")).rejects.toThrow("for --bots");
});
