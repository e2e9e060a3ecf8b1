import { expect, test } from "vitest";
import { findProgram, inProject, sandbox, unruly } from "./helpers.ts";

test.each([
  ...(findProgram("python3") ? [`python3 '${inProject("examples/bot.py")}'`] : []),
  `node '${inProject("examples/bot.mjs")}'`,
  inProject("examples/strategy.mjs"),
  `node '${inProject("dist/battleship.js")}' bot --strategy expert`,
])("passes the conformance check: %s", (bot) => {
  expect(
    sandbox()
      .json(["battleship check-bot", bot])
      .checks.filter(({ passed }) => passed),
  ).toHaveLength(8);
});

test("the conformance check fails a bot with the cause", () => {
  const { status, stdout } = sandbox().run(["battleship check-bot", unruly("")[1].slice(4)]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/FAIL.*illegal-layout/s)]);
});

test("a bot that knows only straight ships passes the check, and forfeits shapes with the reason", () => {
  const { optional } = sandbox().json(["battleship check-bot", `node '${inProject("examples/bot.mjs")}'`]);
  expect(optional.map(({ passed }) => passed)).toEqual([true, true, true, false]);
  expect(optional[3].problem).toMatch(/illegal-layout: The L-ship must be given by its "squares"/);
});

test.each([
  ["print({'row': 0, 'col': 0})", "json.dumps"],
  ["pass", "keep reading"],
])("a beginner's bot that does only %s is told what is wrong", (source, advice) => {
  const { write, run } = sandbox();
  write("bot.py", source);
  expect(run("battleship check-bot bot.py").stdout).toContain(advice);
});

test("a bot that can't place a fleet still has its shooting checked", () => {
  const { write, run } = sandbox();
  const checkShooting = (square) => {
    write(
      "bot.py",
      `import json, sys
for line in sys.stdin:
    kind = json.loads(line)["type"]
    if kind == "game": n = -1
    elif kind == "place": print("{}", flush=True)
    elif kind == "shoot":
        n += 1
        print(json.dumps(${square}), flush=True)`,
    );
    return run("battleship check-bot bot.py").stdout;
  };
  expect(checkShooting('{"row": 0, "col": 0}')).toMatch(/^FAIL {2}sinks a fleet.*repeated-shot/s);
  expect(checkShooting('{"row": n // 10, "col": n % 10}')).toMatch(/^ok +sinks a fleet.*FAIL.*"place"/s);
});

test("a fault that comes in only one game of ten is found", () => {
  const { write, run } = sandbox();
  const check = (every) => {
    write(
      "bot.mjs",
      `let games = 0;
export default { start: ({ rules }) => (games++, { shoot({ shots, pending }) {
  const next = games % ${every} === 0 ? 0 : shots.length + pending.length;
  return { row: Math.floor(next / rules.cols), col: next % rules.cols };
} }) };`,
    );
    return run("battleship check-bot bot.mjs").stdout;
  };
  expect(check(10)).toMatch(/^FAIL {2}sinks a fleet.*repeated-shot/s);
  expect(check(1000)).toMatch(/\nThe bot passed every check that it needs to.\n$/);
});
