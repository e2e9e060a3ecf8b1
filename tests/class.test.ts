import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inProject, sandbox, withoutTiming } from "./helpers.ts";

const EXAMPLE = inProject("examples/strategy.mjs");
const talking = (words) => `import usual from "${pathToFileURL(EXAMPLE)}";
export default { async start(game) { console.log(${words}); return usual.start(game); } };`;
const linesOf = (text) => text.trimEnd().split("\n");

function classOf(...sound) {
  const box = sandbox();
  mkdirSync(join(box.folder, "class"));
  for (const name of sound) cpSync(EXAMPLE, join(box.folder, "class", `${name}.mjs`));
  return box;
}

test("a folder enters its bots and names the rest, and a broken one is last and moves no rating", () => {
  const box = classOf("ann", "bo");
  mkdirSync(join(box.folder, "class/cy"));
  cpSync(inProject("examples/bot.mjs"), join(box.folder, "class/cy/main.mjs"));
  box.write("class/cy/run", "#!/bin/sh\nexec node main.mjs\n");
  chmodSync(join(box.folder, "class/cy/run"), 0o755);
  box.write("class/notes.txt", "");
  const command = "battleship tournament --bots class --games 4 --matches 1 --seed s --json";
  const sound = withoutTiming(box.ok(command)).standings;

  box.write("class/zed", "#!/bin/sh\necho no such interpreter >&2\nexit 1\n");
  chmodSync(join(box.folder, "class/zed"), 0o755);
  const { stdout, stderr } = box.run(`${command} --threads 2`);
  const { standings } = withoutTiming(stdout);
  const ratings = (list) => list.map(({ name, elo, eloInterval }) => [name, elo, eloInterval]);
  expect(stderr).toMatch(/Left out .*notes\.txt/);
  expect(sound.map(({ name, faults }) => [name, faults]).sort()).toEqual([
    ["ann", 0],
    ["bo", 0],
    ["cy", 0],
  ]);
  expect(ratings(standings.slice(0, 3))).toEqual(ratings(sound));
  expect(standings[3]).toMatchObject({
    name: "zed",
    wins: 0,
    faults: 12,
    withdrawn: expect.stringContaining("crash"),
  });
  expect(withoutTiming(box.ok(`${command} --threads 1`)).standings).toEqual(standings);
});

test("a bot that passes its trial and then fails game after game is withdrawn, whatever the threads", () => {
  const box = classOf("ann", "bo");
  box.write(
    "class/flaky.mjs",
    `import { existsSync, writeFileSync } from "node:fs";
const tried = ${JSON.stringify(join(box.folder, "tried"))};
${talking('existsSync(tried) ? JSON.parse("worn out") : writeFileSync(tried, "")')}`,
  );
  const [one, three] = [1, 3].map((threads) => {
    rmSync(join(box.folder, "tried"), { force: true });
    return withoutTiming(
      box.ok(
        `battleship tournament --bots class --trust --games 10 --matches 3 --seed s --json --threads ${threads}`,
      ),
    );
  });
  expect(three).toEqual(one);
  expect(one.standings[2]).toMatchObject({
    name: "flaky",
    games: 60,
    wins: 0,
    faults: 60,
    withdrawn: expect.stringContaining("crash"),
  });
  expect(one.standings[0].elo).toBeCloseTo(-one.standings[1].elo, 6);
});

test("a hanging bot is started once, however many games there are", () => {
  const box = sandbox();
  const { strategies } = box.json([
    "battleship bench --games 500 --move-time 1",
    "--bot",
    "hangs=echo >> starts; sleep 600",
  ]);
  expect([strategies[1].faults, strategies[1].withdrawn]).toEqual([500, expect.stringContaining("late")]);
  expect(box.read("starts")).toBe("\n");
});

test("a bot that fails only on hearing of the opponent's shots is withdrawn from a tournament", () => {
  const deaf = `deaf=sed -u '/incoming/Q' | node '${inProject("examples/bot.mjs")}'`;
  const { standings } = sandbox().json([
    "battleship tournament --strategies random,parity --games 1 --matches 1",
    "--bot",
    deaf,
  ]);
  expect(standings.map((standing) => "withdrawn" in standing)).toEqual([false, false, true]);
});

test("of many bots, only those in play are alive", () => {
  const box = sandbox();
  const script = `touch alive.$$; ls alive.* | wc -l >> counts; node '${inProject("examples/bot.mjs")}'; rm alive.$$`;
  box.ok([
    "battleship bench --strategies random --games 1 --threads 1",
    ...[..."abcdefg"].flatMap((name) => ["--bot", `${name}=${script}`]),
  ]);
  // One more may be on its way out.
  expect(Math.max(...linesOf(box.read("counts")).map(Number))).toBeLessThanOrEqual(3);
});

test("forty entrants with long names fit 100 columns, and a gauntlet's CSV agrees with its result", () => {
  const box = sandbox();
  const crowd = ["parity", ...Array(39).fill("hunt-target")].join();
  const command = `battleship tournament --strategies ${crowd} --games 2 --matches 1 --seed s --gauntlet parity`;
  box.write("long.mjs", talking(0));
  const shown = box.ok([command, "--bot", `${"a long name ".repeat(9)}=long.mjs`]);
  expect(Math.max(...linesOf(shown).map((line) => line.length))).toBeLessThanOrEqual(100);

  const { pairs, standings } = box.json(`${command} --csv games.csv`);
  const rows = linesOf(box.read("games.csv")).map((line) => line.split(","));
  expect([pairs.length, rows.length]).toEqual([39, 1 + 39 * 2 * 2]);
  expect(rows.filter(([, name, , , won]) => name === "parity" && won === "1")).toHaveLength(
    standings.find(({ name }) => name === "parity").wins,
  );
  expect(box.run(`${command}x`).status).toBe(2);
});

test("a log has stderr and the messages in order by game, with a flood cut short and escapes shown", () => {
  const box = sandbox();
  box.write("talker.mjs", talking('"thinking \\x1b[2J"'));
  box.write("flood.mjs", talking('"x".repeat(3e6)'));
  box.write(
    "stubborn.mjs",
    "export default { start: ({ seed }) => { let next = 0; return { shoot: () => seed < 'M' ? { row: 0, col: 0 } : { row: Math.floor(next / 10), col: next++ % 10 } }; } };",
  );
  const { strategies } = box.json(
    "battleship bench --strategies talker.mjs,flood.mjs,stubborn.mjs --games 6 --seed s --log log",
  );
  const games = box.read("log/talker.log").split(/^== /m).slice(1);
  expect(games.map((game) => game.split("\n")[0])).toEqual([1, 2, 3, 4, 5, 6].map((game) => `Game ${game}`));
  for (const game of games)
    expect(game).toMatch(/> {"type":"shoot"}\n.*! thinking \\x1b\[2J\n.*< {"row".*> {"type":"end"/s);
  expect(box.read("log/flood.log").length).toBeLessThan(6 * 100_000);
  expect(strategies[2].faults).toBeGreaterThan(0);
  expect(linesOf(box.read("log/forfeits.jsonl"))).toHaveLength(strategies[2].faults);
  expect(box.ok("battleship check-bot talker.mjs")).toContain("stderr: thinking");
});

test("after a kill, the kept games and logs come out as an unbroken run's, and review sums them up", async () => {
  const box = sandbox();
  const command = (name) =>
    `battleship bench --strategies random,${EXAMPLE} --games 200 --threads 1 --seed s --games-out ${name}.jsonl --log ${name}`;
  const { strategies } = box.json(command("whole"));
  const killed = box.start(`${command("broken")} --checkpoint run`);
  await expect
    .poll(() => box.exists("run") && box.read("broken.jsonl").length > 75_000, { interval: 10 })
    .toBe(true);
  killed.child.kill("SIGKILL");
  await killed.exit;
  box.ok(`${command("broken")} --checkpoint run`);
  expect(readdirSync(join(box.folder, "broken"))).toEqual(["forfeits.jsonl", "strategy.log"]);
  for (const ending of [".jsonl", "/strategy.log"])
    expect(box.read(`broken${ending}`) === box.read(`whole${ending}`)).toBe(true);

  box.write("some.jsonl", linesOf(box.read("whole.jsonl")).slice(0, 40).join("\r\n"));
  const [random, example] = box.json("battleship review some.jsonl").players;
  expect([random.games, example.games, strategies[0].faults]).toEqual([20, 20, 0]);
  expect(random.leaks.finishing.total).toBeGreaterThan(example.leaks.finishing.total);
  const [{ game }] = random.leaks.impossible.worst;
  expect(
    box.json(`battleship review some.jsonl --game ${game}`).shots.some(({ chance }) => chance === 0),
  ).toBe(true);
  box.write("cut.jsonl", box.read("some.jsonl").slice(0, -9));
  expect(box.run("battleship review cut.jsonl").stderr).toContain("cut.jsonl: Line 40");
});

test("a TypeScript module runs, or says what to do", () => {
  const box = sandbox();
  box.write("typed.mts", `const words: string = "hello";\n${talking("words")}`);
  const { stdout } = box.run("battleship check-bot typed.mts");
  expect(stdout).toMatch(process.features.typescript ? /^ok/ : /can't run TypeScript.*compile it/);
});

test("a JavaScript program given as a module is told how to enter, and isn't waited for", () => {
  const { stdout } = sandbox().run([
    "battleship bench --games 2 --strategies",
    `random,${inProject("examples/bot.mjs")}`,
  ]);
  expect(stdout.replaceAll("\n", "")).toMatch(/bot was withdrawn.*crash.*a ?program ?and ?not ?a ?module/);
});

test("a bot that fails to start just once is tried again, and not withdrawn", () => {
  const box = sandbox();
  const bot = `bot=test -e tried || { touch tried; exit 1; }; node '${inProject("examples/bot.mjs")}'`;
  const { strategies } = box.json(["battleship bench --strategies random --games 2", "--bot", bot]);
  expect([box.exists("tried"), strategies[1].faults, strategies[1].withdrawn]).toEqual([true, 0, undefined]);
});

test("a large benchmark sums up its gaps in one sentence", () => {
  const crowd = ["density", ...Array(9).fill("random")].join();
  const shown = sandbox().ok(`battleship bench --strategies ${crowd} --games 50 --seed s`);
  expect(shown.replaceAll("\n", " ")).toMatch(/┘ The gap is real between rows 1 and 2\. Between other/);
});
