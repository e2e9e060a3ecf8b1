import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARD, inProject, sandbox, unruly } from "./helpers.ts";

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

test("a strategy plays the same in this process and as a bot", () => {
  const bot = `twin=node '${inProject("dist/battleship.js")}' bot`;
  const { comparisons } = sandbox().json([
    "battleship bench --strategies expert --games 20 --match-length 10 --layouts spaced",
    "--bot",
    bot,
  ]);
  expect(comparisons[0]).toMatchObject({ games: 20, difference: 0, stderr: 0 });
});

test("a module that throws is told where", () => {
  const { ok, write } = sandbox();
  write("mine.mjs", "export default {\n  start: () => ({ shoot: (view) => view.nothing.row }),\n};");
  expect(ok("battleship bench --strategies random,mine.mjs --games 1")).toMatch(
    /stderr: .*reading 'row'.*\n?.*mine.mjs:2/,
  );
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
