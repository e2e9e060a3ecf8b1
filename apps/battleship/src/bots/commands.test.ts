import { expect, test } from "vitest";
import { commandOf } from "./commands.ts";

const example = (name) => `${import.meta.dirname}/../../../../examples/${name}`;

test.each([
  ["no-such.py", "no such file"],
  ["mine=bot.py", "no name before it"],
  [`"${example("bot.c")}"`, "once compiled"],
  [`"${example("strategy.mjs")}" --fast`, "the command that starts it"],
])("%s is refused before it can lose a game", (command, advice) => {
  expect(() => commandOf(command)).toThrow(advice);
});

test.each(["python3 bot.py", "cd bots && ./bot.py", "HELPER=a.py ./bot", "~/bot.py"])(
  "%s is left to the shell",
  (command) => expect(commandOf(command)).toBe(command),
);
