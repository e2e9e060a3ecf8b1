import { expect, test } from "vitest";
import { commandToRepeat } from "./repeat.ts";

test("the line is quoted for a shell, gains the seed, and loses a bot's command and the Redis password", () => {
  const args = [
    "bench",
    "--bot",
    "a=it's $HOME",
    "--redis",
    "redis://:secret@host",
    "--threads=2",
    "--games",
    "5",
  ];
  expect(commandToRepeat("battleship", { "--seed": "x y", "--games": 9 }, args)).toBe(
    `battleship bench --bot a=COMMAND --games 5 --seed 'x y'`,
  );
});
