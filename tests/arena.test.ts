import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeCheckpoint, parseCheckpoint } from "../packages/battleship/arena/src/index.ts";
import { BOARD, findProgram, inProject, sandbox, withoutTiming } from "./helpers.ts";

const unruly = (habit) => ["--bot", `bot=node '${inProject("tests/unruly-bot.mjs")}' ${habit}`];

/** A process that has ended stays listed, as a zombie, until something collects it. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
const botsRunning = (box) => box.read("pids.txt").trim().split("\n").map(Number).filter(isRunning);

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

test.each(["crash", "late", "malformed", "repeated-shot", "flood"])(
  "a %s fault forfeits one game, and the bot is restarted",
  (kind) => {
    const box = sandbox();
    const [, bot] = box.json(["battleship bench --strategies random --games 5", ...unruly(kind)]).strategies;
    expect(bot).toMatchObject({
      games: 5,
      finished: 3,
      faults: 2,
      faultsByKind: { [kind]: { count: 2, game: 2, stderr: ["last words"] } },
    });
    expect(botsRunning(box)).toEqual([]);
  },
);

test("a bot that never finishes has no mean, and is flagged", () => {
  const { json, ok } = sandbox();
  expect(
    json("battleship bench --strategies random --games 2 --bot ghost=no-such-program").strategies[1].mean,
  ).toBeNull();
  expect(
    ok(["battleship tournament --strategies random,parity --games 2 --matches 1", ...unruly("")]),
  ).toMatch(/bot \(!\).*forfeited 4 games: illegal-layout/s);
});

test("a run in which no game finished fails, and a game that both forfeit is nobody's win", () => {
  const { run } = sandbox();
  const bots = "--bot a=./none --bot b=./nor --json";
  const { status, stdout } = run(`battleship tournament ${bots} --margin 10% --games 1 --matches 40`);
  const { standings, sequential } = JSON.parse(stdout);
  expect([status, sequential.verdict]).toEqual([1, "undecided"]);
  expect(standings).toMatchObject(Array(2).fill({ games: 40, wins: 0, faults: 40 }));
  expect(run(`battleship bench ${bots} --margin 1 --games 2`).status).toBe(1);
});

test("two bots with a margin are compared with each other, and a default strategy is named", () => {
  const { json, run } = sandbox();
  const bot = (name) => ["--bot", `${name}=${inProject("examples/strategy.mjs")}`];
  const { strategies } = json(["battleship bench --margin 2 --games 2", ...bot("new"), ...bot("old")]);
  expect(strategies.map(({ name }) => name)).toEqual(["new", "old"]);
  expect(run(["battleship bench --games 2", ...bot("new")]).stderr).toContain("density too, by default");
});

test.each(["end", "SIGINT", "SIGKILL"])(
  "a bot that ignores the end of its input doesn't outlive the run's %s",
  async (ending) => {
    const box = sandbox();
    const running = box.start([
      `battleship bench --strategies random --threads 2 --games ${ending === "end" ? 100 : 1e7}`,
      ...unruly("deaf"),
    ]);
    await expect.poll(() => box.exists("pids.txt") && box.read("pids.txt")).toMatch(/\d+\n\d+\n/);
    if (ending !== "end") running.child.kill(ending);
    expect(await running.exit).toBe({ end: 0, SIGINT: 130, SIGKILL: null }[ending]);
    await expect.poll(() => botsRunning(box)).toEqual([]);
  },
);

test.runIf(process.platform === "linux")(
  "a bot doesn't outlive a run that is killed in the moment of starting it",
  async () => {
    const box = sandbox();
    const bot = "bot=echo $$ > pids.txt; kill -9 $PPID; exec sleep 300";
    expect(await box.start(["battleship bench --threads 1 --games 2", "--bot", bot]).exit).toBeNull();
    await expect.poll(() => botsRunning(box)).toEqual([]);
  },
);

test
  .runIf(process.platform === "linux")
  .each(["timeout 600", "setsid --wait", "env -u FLOTILLA_BOT_MARK timeout 600"])(
  "a bot that a wrapper puts in another process group is stopped too: %s",
  async (wrapper) => {
    const box = sandbox();
    const [flag, bot] = unruly("deaf");
    box.ok(["battleship bench --strategies random --games 2", flag, bot.replace("=", `=${wrapper} `)]);
    await expect.poll(() => botsRunning(box)).toEqual([]);
  },
);

test("a forfeited game's record names the fault, and the bot's other games are still timed", () => {
  const { ok, run } = sandbox();
  const result = ok(["battleship bench --strategies random --games 5 --record 2 --json", ...unruly("crash")]);
  expect(JSON.parse(result).strategies[1].timing.cpuMsPerMove !== null).toBe(process.platform === "linux");
  expect(run("battleship review game-2-bot.json").stderr).toMatch(/forfeited. crash: It ended/);
  expect(run("battleship bench --games 5 --record 6").status).toBe(2);
});

test("a checkpoint is refused once a bot's script changes, but not its log", () => {
  const { ok, run, write } = sandbox();
  const script = readFileSync(inProject("examples/bot.mjs"), "utf8");
  const command = [
    "battleship bench --strategies random --games 2 --checkpoint run.json --bot",
    "mine=node 'my bot.mjs' 2> log.txt",
  ];
  write("my bot.mjs", script);
  ok(command);
  write("log.txt", "more");
  ok(command);
  write("my bot.mjs", `${script}\n// edited`);
  expect(run(command)).toMatchObject({ status: 1, stderr: expect.stringContaining("command or code") });
});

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

test("a strategy plays the same in this process and as a bot", () => {
  const bot = `twin=node '${inProject("dist/battleship.js")}' bot`;
  const { comparisons } = sandbox().json([
    "battleship bench --strategies expert --games 20 --match-length 10 --layouts spaced",
    "--bot",
    bot,
  ]);
  expect(comparisons[0]).toMatchObject({ games: 20, difference: 0, stderr: 0 });
});

test("a bot that knows only straight ships passes the check, and forfeits shapes with the reason", () => {
  const { optional } = sandbox().json(["battleship check-bot", `node '${inProject("examples/bot.mjs")}'`]);
  expect(optional.map(({ passed }) => passed)).toEqual([true, true, true, false]);
  expect(optional[3].problem).toMatch(/illegal-layout: The L-ship must be given by its "squares"/);
});

test("a run that an earlier expert began can be shown, but not gone on with", () => {
  const { ok, run, read, write } = sandbox();
  const command = "battleship bench --strategies expert,parity --games 2 --checkpoint run.json";
  ok(command);
  const earlier = { ...parseCheckpoint(read("run.json")), revisions: { expert: 1 } };
  write("run.json", makeCheckpoint(earlier));
  ok(command);
  write("run.json", makeCheckpoint({ ...earlier, settings: { ...earlier.settings, games: 40 } }));
  expect(run(command.replace("games 2", "games 40")).stderr).toMatch(/Another release's expert/);
});

test("a checkpoint notices an edited helper, and not a log that the bot keeps", () => {
  const { ok, run, read, write } = sandbox();
  write("helper.py", "ORDER = 1\n");
  write("notes.txt", "");
  write(
    "main.py",
    `import helper\nopen("notes.txt", "a").write("started")\n${readFileSync(inProject("examples/bot.py"))}`,
  );
  const command = "battleship bench --strategies random --bot m=main.py --games 5 --checkpoint run.json";
  ok(command);
  write("notes.txt", `${read("notes.txt")} and more`);
  ok(command);
  write("helper.py", "ORDER = 2\n");
  expect(run(command).stderr).toMatch(/other settings \(a bot's file helper.py\)/);
});

test("a module that throws is told where", () => {
  const { ok, write } = sandbox();
  write("mine.mjs", "export default {\n  start: () => ({ shoot: (view) => view.nothing.row }),\n};");
  expect(ok("battleship bench --strategies random,mine.mjs --games 1")).toMatch(
    /stderr: .*reading 'row'.*\n?.*mine.mjs:2/,
  );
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

test("a game against a bot resumes as the unbroken one went", () => {
  const { ok, read } = sandbox();
  const bot = ["--bot", `mine=node '${inProject("examples/bot.mjs")}'`];
  ok(["battleship play --seed s --save whole.json --board", BOARD, ...bot], "J0\nJ1\nJ2\nJ3\nresign\n");
  ok(["battleship play --seed s --save parts.json --board", BOARD, ...bot], "J0\nJ1\nquit\n");
  ok(["battleship play --resume parts.json", ...bot], "J2\nJ3\nresign\n");
  expect(read("parts.json")).toBe(read("whole.json"));
});

test("an author can play their own bot", () => {
  const stdout = sandbox().ok(
    ["battleship play --board", BOARD, "--bot", `mine=node '${inProject("examples/bot.mjs")}'`],
    "A0\nA1\nresign\n",
  );
  expect(stdout).toMatch(/mine fired at A0: miss.*mine wins/s);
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

test("a killed run goes on from its checkpoint to the identical result", async () => {
  const box = sandbox();
  const command = "battleship bench --strategies density,parity --games 4000 --seed s";
  const whole = box.json(`${command} --csv whole.csv`);
  const killed = box.start(`${command} --threads 1 --csv rows.csv --checkpoint run.json`);
  await expect
    .poll(() => box.exists("run.json") && JSON.parse(box.read("run.json")).run.blocks)
    .toBeGreaterThan(0);
  killed.child.kill("SIGKILL");
  await killed.exit;

  const stored = box.read("run.json");
  expect(box.run(`${command} --no-touching --csv rows.csv --checkpoint run.json`).stderr).toContain(
    "other settings (rules)",
  );
  expect(box.run(`${command} --csv whole.csv --checkpoint run.json`).stderr).toContain(
    "other settings (csv)",
  );
  box.write("damaged.json", stored.replace('"blocks":', '"blocks":1'));
  expect(box.run(`${command} --checkpoint damaged.json`).stderr).toContain("damaged");
  expect(box.read("run.json")).toBe(stored);

  const { stdout, stderr } = box.run(`${command} --csv rows.csv --checkpoint run.json --json`);
  expect([withoutTiming(stdout), stderr]).toEqual([whole, expect.stringContaining("Going on")]);
  expect(box.read("rows.csv")).toBe(box.read("whole.csv"));
});

test.each(
  [
    ["bench", "--games 3000"],
    ["tournament", "--games 100 --matches 12"],
  ].flatMap((run) => [
    [1, ...run],
    [2, ...run],
    [3, ...run],
  ]),
)("a version %i checkpoint of a %s goes on to the unbroken result", (version, command, size) => {
  const { folder, run, json } = sandbox();
  copyFileSync(inProject(`tests/samples/${command}-checkpoint-v${version}.json`), join(folder, "run.json"));
  const line = `battleship ${command} --strategies random,hunt-target ${size} --seed frozen`;
  const { stdout, stderr } = run(`${line} --checkpoint run.json --json`);
  expect([withoutTiming(stdout), stderr]).toEqual([json(line), expect.stringContaining("Going on")]);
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

test("the review of a benchmark gives the line of each player's longest game", () => {
  const { ok, json } = sandbox();
  const bench = "battleship bench --strategies random,parity --games 20 --seed s --games-out all.jsonl";
  const { worst } = json(bench).strategies.find(({ name }) => name === "parity");
  const [, line] = /parity[^\n]*? \d+\.\d \((\d+)\)/.exec(ok("battleship review all.jsonl"));
  expect(ok(`battleship review all.jsonl --game ${line}`)).toContain(
    `parity: 17 hits in ${worst.shots} shots`,
  );
});

test("the review of a tournament ranks by wins, since a loser fires fewer shots", () => {
  const { ok } = sandbox();
  ok(
    "battleship tournament --strategies random,parity,hunt-target --matches 1 --seed s --games-out all.jsonl",
  );
  expect(ok("battleship review all.jsonl")).toMatch(/Won.*parity.*hunt-target.*random[^\n]* 0% /s);
});
