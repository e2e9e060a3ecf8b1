// Every file asked for is written, whole, and by one run at a time.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject, lines, SQUARES, sandbox } from "./helpers.ts";

test.each([
  ["battleship bench --strategies parity --games 20 --report out", "out"],
  ["battleship bench --strategies parity --games 20 --record 1", "game-1-parity.json"],
  ["battleship bench --strategies parity --games 3000 --csv --report out", "out"],
  ["battle lineup --ships 2 --out out", "out"],
  ["battle rank --ships 2 --csv ranks.csv --report out", "out"],
])("a closed pipe costs no file: %s", async (command, file) => {
  const { start, exists } = sandbox();
  const running = start(command);
  running.child.stdout.destroy();
  expect([await running.exit, exists(file)]).toEqual([0, true]);
});

test.each([
  ["battleship", "bench --strategies parity --games 2 --csv /dev/stdout >> log", "game,strategy"],
  ["battle", "odds --ships 1 --csv /dev/stdout >> log", "ships,rebel"],
  ["battle", "odds --ships 1 --csv /dev/fd/3 3>> log", "ships,rebel"],
])("a log that the shell appends to is kept: %s %s", async (command, line, head) => {
  const { launch, read, write } = sandbox();
  write("log", "earlier\n");
  expect(await launch("sh", ["-c", `node "$0" ${line}`, inProject(`dist/${command}.js`)]).exit).toBe(0);
  expect(read("log")).toMatch(new RegExp(`^earlier\n.*${head}`, "s"));
});

test("each game asked for is recorded, and a replaced file is mentioned", () => {
  const { run, exists, write } = sandbox();
  write("game-2-parity.json", "old");
  const { stderr } = run("battleship bench --strategies parity --games 3 --record 1 --record 2");
  expect(exists("game-1-parity.json")).toBe(true);
  expect(stderr).toMatch(/game-1-parity.json\nWrote game-2-parity.json, replacing/);
  expect(run("battle odds --csv a.csv --csv b.csv").status).toBe(2);
});

test("a byte order mark is written only on request", () => {
  const { ok, read } = sandbox();
  for (const command of [
    "battle rank --ships 1 --csv out.csv",
    "battle lineup --ships 1 --out out.csv",
    "battleship bench --strategies parity --games 1500 --csv out.csv",
  ]) {
    ok(`${command}`);
    expect(read("out.csv")).not.toContain("\ufeff");
    ok(`${command} --bom`);
    expect(read("out.csv").lastIndexOf("\ufeff")).toBe(0);
  }
});

test("a checkpoint and a CSV file take one run at a time, until it is killed", async () => {
  const { start, run, exists } = sandbox();
  const bench = "battleship bench --strategies parity --seed s --threads 1";
  const first = start(`${bench} --games 1e8 --csv rows.csv --checkpoint run.json`);
  await expect.poll(() => exists("run.json")).toBe(true);
  for (const flags of ["--checkpoint run.json", "--csv rows.csv"])
    expect(run(`${bench} ${flags}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Another run"),
    });
  first.child.kill("SIGKILL");
  await first.exit;
  expect([run(`${bench} --csv rows.csv`).status, exists("rows.csv.lock")]).toEqual([0, false]);
});

test("a folder takes one server, whatever its TMPDIR, until it is killed", async () => {
  const { start, folder, options } = sandbox();
  const serve = (temp) => {
    mkdirSync(join(folder, temp));
    options.env.TMPDIR = join(folder, temp);
    return start("battleship serve --port 0 --data rooms");
  };
  const first = serve("a");
  await expect.poll(() => first.stdout).toContain("Serving");
  const second = serve("b");
  expect([await second.exit, second.stderr]).toEqual([1, expect.stringContaining("Another server")]);
  first.child.kill("SIGKILL");
  await first.exit;
  const third = serve("c");
  await expect.poll(() => third.stdout).toContain("Serving");
});

test.each(["SIGINT", "SIGTERM"])("%s is heard in the middle of a save", async (signal) => {
  const { launch, write, folder } = sandbox();
  // The signal is raised from within the sync that every save makes.
  write(
    "signal.mjs",
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    fs.fsyncSync = () => process.kill(process.pid, "${signal}");
    syncBuiltinESMExports();`,
  );
  const game = launch("node", [
    "--import",
    "./signal.mjs",
    inProject("dist/battleship.js"),
    "--save",
    "game",
  ]);
  game.child.stdin.end(lines(["", ...SQUARES]));
  await game.exit;
  expect([game.child.signalCode, readdirSync(folder).includes("game")]).toEqual([signal, false]);
});

test.each([
  "--strategies parity --size 5x5 --fleet 5,5,5,5 --layouts spaced",
  "--bot a=no-such-program --bot b=no-such-program --margin 1",
  "--bot mine=no-such.py",
])("a run that is refused or fails leaves earlier results, and nothing else: %s", (settings) => {
  const { run, read, write, folder } = sandbox();
  const names = ["old.csv", "old.html", "old.jsonl"];
  for (const name of names) write(name, "earlier");
  expect(
    run(`battleship bench ${settings} --csv old.csv --report old.html --games-out old.jsonl`).status,
  ).toBe(1);
  expect([readdirSync(folder), names.map(read)]).toEqual([names, names.map(() => "earlier")]);
});

test("a result never replaces a program", () => {
  const { run, read, write } = sandbox();
  write("bot.py", "my work");
  expect([run("battleship bench --games 1 --csv bot.py").status, read("bot.py")]).toEqual([2, "my work"]);
});

test("a resume refuses a file that another run has written since", () => {
  const { ok, run, read } = sandbox();
  const first = "battleship bench --strategies parity --games 50 --seed s --csv r.csv --checkpoint r.json";
  ok(first);
  ok("battleship bench --strategies parity --games 90 --seed s --csv r.csv");
  const other = read("r.csv");
  expect([run(first).status, read("r.csv")]).toEqual([1, other]);
});

test("an earlier log is moved aside, and - means stdout", () => {
  const { ok, folder } = sandbox();
  const command = `battleship bench --strategies ${inProject("examples/strategy.mjs")} --games 1 --log log --csv -`;
  for (const _ of [1, 2]) expect(ok(command)).toMatch(/^game,strategy,shots,fault\n1,strategy,\d+,\n$/);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
    "log",
    "log/forfeits.jsonl",
    "log/strategy.1.log",
    "log/strategy.log",
  ]);
});

test("a second run is kept out where there is no flock", async () => {
  const box = sandbox();
  mkdirSync(join(box.folder, "bin"));
  symlinkSync(process.execPath, join(box.folder, "bin/node"));
  box.options.env.PATH = join(box.folder, "bin");
  const command = "battleship bench --strategies density --games 1e8 --threads 1 --csv r.csv";
  box.start(command);
  await expect.poll(() => box.exists("r.csv")).toBe(true);
  expect(box.run(command).stderr).toContain("Another run is writing it");
});
