import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOARD, inProject, sandbox } from "./helpers.ts";

test.each(["bench --games 130 --match-length 4", "tournament --games 3 --matches 9"])(
  "threads change nothing in %s",
  (command) => {
    const { json } = sandbox();
    const [one, three] = [1, 3].map((threads) =>
      json(`battleship ${command} --strategies parity,density,expert --seed s --threads ${threads}`),
    );
    expect(three).toEqual(one);
  },
);

test("the summary, the CSV rows, the report and a recorded game all agree", () => {
  const { json, read } = sandbox();
  const { strategies, comparisons } = json(
    "battleship bench --strategies random,parity --games 101 --seed s --csv games.csv --record 7 --report page.html",
  );
  const shots = [...read("games.csv").matchAll(/^\d+,parity,(\d+),$/gm)].map((match) => Number(match[1]));
  const sorted = shots.toSorted((a, b) => a - b);
  const mean = shots.reduce((sum, each) => sum + each) / 101;
  expect(strategies[1]).toMatchObject({
    games: 101,
    mean,
    median: sorted[50],
    percentiles: { 95: sorted[95] },
    worst: { shots: sorted[100] },
  });
  expect(comparisons[0].better).toBe("parity");
  expect(json("battleship review game-7-parity.json").shots).toHaveLength(shots[6]);
  expect(read("page.html").match(/<figure/g)).toHaveLength(4);
});

test("layouts come from a folder, in a style, or are refused", () => {
  const { folder, json, read, run } = sandbox();
  mkdirSync(join(folder, "boards"));
  copyFileSync(BOARD, join(folder, "boards/only.txt"));
  const layoutFrom = (source) => {
    json(`battleship bench --strategies random --games 3 --record 3 --layouts ${source}`);
    return JSON.parse(read("game-3-random.json")).layouts[1];
  };
  expect(layoutFrom("boards")[0]).toEqual({ row: 0, col: 6, direction: "down" });
  expect(layoutFrom("boards/only.txt")).toEqual(layoutFrom("boards"));
  const reachesRim = ({ row, col, direction }, ship) =>
    row % 9 === 0 || col % 9 === 0 || (direction === "down" ? row : col) + [5, 4, 3, 3, 2][ship] === 10;
  expect(layoutFrom("edges").every(reachesRim)).toBe(true);
  expect([
    run("battleship bench --layouts nowhere").status,
    run("battleship bench --rules salvo").status,
  ]).toEqual([1, 2]);
});

test.each([
  ["bench --margin 1 --strategies density,density", { verdict: "equivalent" }],
  ["bench --margin 1 --strategies parity,density", { verdict: "different", better: "density" }],
  ["tournament --margin 5% --strategies random,density", { verdict: "different", better: "density" }],
  ["tournament --margin 5% --strategies parity,parity --seed s", { verdict: "equivalent" }],
])("the sequential test ends: %s", (command, result) => {
  expect(sandbox().json(`battleship ${command}`).sequential).toMatchObject(result);
});

test("two bots with a margin are compared with each other, and a default strategy is named", () => {
  const { json, run } = sandbox();
  const bot = (name) => ["--bot", `${name}=${inProject("examples/strategy.mjs")}`];
  const { strategies } = json(["battleship bench --margin 2 --games 2", ...bot("new"), ...bot("old")]);
  expect(strategies.map(({ name }) => name)).toEqual(["new", "old"]);
  expect(run(["battleship bench --games 2", ...bot("new")]).stderr).toContain("density too, by default");
  expect(json(["battleship bench --games 2 --strategies", "", ...bot("new")]).strategies).toHaveLength(1);
});

test("two bots are compared with each other when a built-in strategy ranks between them", () => {
  const bot = (name, strategy) => [
    "--bot",
    `${name}=node '${inProject("dist/battleship.js")}' bot --strategy ${strategy}`,
  ];
  const stdout = sandbox().ok([
    "battleship bench --strategies hunt-target --games 20 --seed s",
    ...bot("old", "random"),
    ...bot("new", "density"),
  ]);
  expect(stdout).toMatch(/1 │ new.*2 │ hunt-target.*\nnew needs [^\n]* fewer shots than old\.\n/s);
});

test("Ctrl-C gets through in the middle of one long match", async () => {
  const running = sandbox().start(
    "battleship tournament --strategies expert,density --games 100000 --matches 1",
  );
  await expect.poll(() => running.stderr).toContain("Seed");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  running.child.kill("SIGINT");
  expect([await running.exit, running.stderr]).toEqual([130, expect.stringContaining("Interrupted")]);
});

test("a disk that fills partway through a write leaves the old file whole", async () => {
  const { ok, launch, read } = sandbox();
  const command = "bench --strategies parity --games 10 --report report.html";
  ok(`battleship ${command}`);
  const before = read("report.html");
  // A limit on file size cuts a write short just as a full disk does.
  const limited = `trap '' XFSZ; ulimit -f 1; exec node "$0" ${command}`;
  const running = launch("sh", ["-c", limited, inProject("dist/battleship.js")]);
  expect(await running.exit).toBe(1);
  expect(running.stderr).toContain("report.html: It can't be written");
  expect(read("report.html")).toBe(before);
});
