// Every file asked for is written, whole, and by one run at a time.
import { mkdirSync, readdirSync } from "node:fs";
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
