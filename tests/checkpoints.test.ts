import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeCheckpoint, parseCheckpoint } from "../packages/battleship/arena/src/index.ts";
import { inProject, sandbox, withoutTiming } from "./helpers.ts";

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
