import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOARD, inProject, lines, SQUARES, sandbox } from "./helpers.ts";

const play = (flags) => [`battleship play ${flags} --board`, BOARD];
const WINNER = /^.* wins? in \d+ shots/m;

test.each(["classic", "salvo", "streak", "russian", "hasbro", "shapes"])(
  "a %s game ends, and repeats from its seed",
  (preset) => {
    const { ok } = sandbox();
    const game = () => ok(`battleship --rules ${preset} --ai expert --seed s`, lines(["random", ...SQUARES]));
    expect(game()).toMatch(WINNER);
    expect(game()).toBe(game());
  },
);

test("ships are placed by typing, with reasons and undo, and bad squares cost nothing", () => {
  const typed = [
    "A0 across",
    "A1 down",
    "B0 sideways",
    "undo",
    "A3 down",
    "c0 a",
    "A10",
    "A0",
    "a 0",
    "hint",
    "heat",
    "row a",
    "quit",
  ];
  const stdout = sandbox().ok("battleship --brief --size 4x4 --fleet 3,2 --seed s", lines(typed));
  expect(stdout).toMatch(/would overlap.*Type a square.*Your fleet: 3-ship at A3 down, 2-ship at C0 across/s);
  expect(stdout).toMatch(
    /A10 is off the board.*already fired at A0.*would try [A-D]\d.*likeliest squares.*Row A: /s,
  );
  expect(stdout.match(/You fired/g)).toHaveLength(1);
  expect(stdout).not.toContain("Enemy waters");
});

test("a shaped ship is turned, flipped or listed, and letters can go along the top", () => {
  const typed = ["turn", "flip", "A1", "C1 D1 C3", "C1 D1 D2", "D3", "row 3", "quit"];
  const flags = "--size 3x4 --fleet xxx/x..,xx/x. --letters columns --columns-from 1";
  const { ok } = sandbox();
  expect(ok(`battleship --brief ${flags}`, lines(typed))).toMatch(
    /lies as xx\/x.\/x.\n.*make the shape.*L-ship at A1 B1 A2 A3, V-ship at C1 D1 D2.*Row 3: untried A, B, C; \w+ D/s,
  );
  expect(ok("battleship play --resume", "D3\nquit\n")).toMatch(/^ {2}A B C D\n1 .*already fired at D3/ms);
});

test("under unnamed feedback, hot seat doesn't show the other player which ship sank", () => {
  const typed = ["A0 a", "B0", "A0 a", "B0", "B0", "B1", "quit"];
  const stdout = sandbox().ok("battleship --hotseat --size 2x2 --fleet 2,1 --feedback unnamed", lines(typed));
  expect(stdout.slice(stdout.indexOf("your shot"))).toMatch(
    /^(?!.*(-ship|Yours)).*hit and sank a ship.*1 of the 2/s,
  );
});

test("hot seat calls the players by name, and never draws a fleet in play", () => {
  const stdout = sandbox().ok("battleship --hotseat --size 1x2 --fleet 1", lines(["A0", "A1", "A0", "A0"]));
  expect(stdout).toMatch(/Player 1, your shot.*miss.*Player 2, your shot.*Player 2 wins/s);
  expect(stdout.slice(0, stdout.lastIndexOf("your shot"))).not.toContain("Your fleet");
});

test("help warns that a hint takes a game out of the averages only while the game counts", () => {
  const { ok } = sandbox();
  const warnings = (stdout) => stdout.match(/out of your averages/g) ?? [];
  expect(warnings(ok(play("--seed s"), lines(["help", "hint", "help", "quit"])))).toHaveLength(1);
  const hotSeat = ok("battleship --hotseat --size 1x2 --fleet 1", lines(["A0", "A1", "help", "quit"]));
  expect(hotSeat).toContain("the expert's next shot");
  expect(warnings(hotSeat)).toHaveLength(0);
});

test("a killed game resumes as the unbroken one went", async () => {
  const { ok, start, read } = sandbox();
  ok(play("--ai expert --seed s --save whole.json"), lines(SQUARES));
  const game = start(play("--ai expert --seed s --save killed.json"));
  game.child.stdin.write(lines(SQUARES.slice(0, 9)));
  await expect.poll(() => game.stdout).toContain("You fired at A8");
  game.child.kill("SIGKILL");
  await game.exit;
  ok("battleship play --resume", lines(SQUARES.slice(9)));
  expect(read("killed.json")).toBe(read("whole.json"));
});

test("a damaged, newer or existing save is refused and left untouched", () => {
  const { ok, run, read, write } = sandbox();
  ok(play("--save good.json"), "A0\nquit\n");
  for (const [text, cause] of [
    [read("good.json").slice(0, -20), /not a whole flotilla-game file/],
    [read("good.json").replace('"version":2', '"version":3'), /newer/],
  ]) {
    write("bad.json", text);
    expect(run("battleship play --resume bad.json", "A1\n")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(cause),
    });
    expect(run(play("--save bad.json"), "A1\n").stderr).toContain("exists already");
    expect(read("bad.json")).toBe(text);
  }
});

test("a save file used again doesn't hide an older unfinished game", () => {
  const { ok, folder } = sandbox();
  ok(play("--save older.json"), "C3\nquit\n");
  ok(play("--save reused.json"), "A0\nquit\n");
  rmSync(join(folder, "reused.json"));
  ok(play("--save reused.json"), "resign\n");
  expect(ok("battleship play --resume", "C3\nquit\n")).toContain("already fired at C3");
});

test("a resumed game numbers its columns as it did before", () => {
  const { ok } = sandbox();
  ok(play("--columns-from 1"), "A10\nquit\n");
  expect(ok("battleship play --resume", "A10\nquit\n")).toContain("already fired at A10");
});

test("two games from one file don't overwrite each other", async () => {
  const { ok, start, read } = sandbox();
  ok(play("--save game.json"), "A0\nquit\n");
  const slow = start("battleship play --resume game.json");
  await expect.poll(() => slow.stdout).toContain("Your shot");
  ok("battleship play --resume game.json", "B1\nquit\n");
  slow.child.stdin.end("C2\nquit\n");
  await slow.exit;
  const thirdMove = (name) => JSON.parse(read(name)).moves[2];
  expect([thirdMove("game.json"), thirdMove(/moves to (\S+)/.exec(slow.stderr)[1])]).toEqual([
    [{ row: 1, col: 1 }],
    [{ row: 2, col: 2 }],
  ]);
});

test("a failed write is reported, and the game goes on", () => {
  const { run, write } = sandbox();
  write("data", "a file where the folder should be");
  expect(run(play("--seed s"), lines(SQUARES))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("NOT being saved"),
  });
});

test("the expert remembers, except in a seeded game, until it is told to forget", () => {
  const { ok, exists, json, read } = sandbox();
  ok(play("--ai expert --seed s"), lines(SQUARES));
  expect(exists("data/memory.json")).toBe(false);
  ok(play("--ai expert"), lines(SQUARES));
  const learned = read("data/memory.json");
  expect(ok(play("--ai expert --seed s"), lines(SQUARES))).not.toContain("remembers");
  expect(read("data/memory.json")).toBe(learned);
  expect(ok(play("--ai expert"), "quit\n")).toContain("remembers 1 game");
  expect(ok(play("--ai expert --forget"), "quit\n")).not.toContain("remembers");
  expect(json("battleship stats").levels.at(-1)).toMatchObject({ level: "expert", games: 3 });
});

test("a version 1 data folder opens whole", () => {
  const { folder, json, ok } = sandbox();
  cpSync(inProject("tests/samples/data-v1"), join(folder, "data"), { recursive: true });
  expect(json("battleship stats").levels[1]).toEqual({
    level: "normal",
    games: 2,
    wins: 1,
    losses: 1,
    meanShots: 41,
    fewestShots: 41,
  });
  expect(ok(play("--ai expert"), "quit\n")).toContain("remembers 1 game");
});

test("a review has an entry for each shot of the last game", () => {
  const { ok, json } = sandbox();
  const stdout = ok(play("--seed s"), lines(SQUARES));
  const { shots, players } = json("battleship review");
  expect(shots).toHaveLength(stdout.match(/ fired at /g).length);
  expect(players[1].accuracy).toBeGreaterThan(players[0].accuracy);
  expect(ok("battleship review")).toMatch(/skill added .* hits, and luck /);
});

test("analyze gives exact chances for a file, and names the shot that can't be true", () => {
  const { json, run, write } = sandbox();
  const rules = { rows: 1, cols: 4, fleet: [2] };
  const shot = (col, outcome) => ({ row: 0, col, outcome });
  write("position.json", JSON.stringify({ rules, shots: [shot(3, "miss")] }));
  expect(json("battleship analyze position.json")).toEqual({
    exact: true,
    margin: 0,
    layouts: "2",
    probability: [[0.5, 1, 0.5, 0]],
    best: { row: 0, col: 1 },
  });
  write(
    "position.json",
    JSON.stringify({ rules, shots: [shot(1, "miss"), shot(2, "miss"), shot(0, "miss")] }),
  );
  expect(run("battleship analyze position.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Shot 2 (A2, miss)"),
  });
});

test("the advisor suggests, refuses a contradiction, and undoes", () => {
  const typed = ["A2 miss", "A3 miss", "undo", "A4 miss", "hit", "A1 sunk 2"];
  const stdout = sandbox().ok("battleship analyze --size 1x4 --fleet 2 --columns-from 1", lines(typed));
  expect(stdout).toMatch(
    /A3 miss\nThat contradicts.*has a ship at A3.*Exactly 3 layouts.*Shot 2, A2: hit.*whole fleet is sunk/s,
  );
});

test.each([
  ["battleship benhc", 2, /not a command/],
  ["battleship --ai genius", 2, /not a strategy/],
  ["battleship --size 27x10", 2, /1 to 26/],
  ["battleship --size 3x3", 1, /does not fit/],
  [`battleship --fleet ${Array(25).fill(4)}`, 1, /No layout was found/],
  ["battleship play --resume", 1, /no unfinished game/],
  ["battleship review 9", 1, /no game 9/],
  ["battleship join 127.0.0.1:1/#abc", 1, /cut short/],
])("%s exits with %i and a cause", (command, status, cause) => {
  expect(sandbox().run(command)).toMatchObject({ status, stderr: expect.stringMatching(cause) });
});

test("a game that is moved and imported counts once, and has a number", () => {
  const box = sandbox();
  box.ok(["battleship play --ai easy --seed s --save a.json --board", BOARD], lines(SQUARES));
  box.write("b.json", box.ok("battleship games --export 1"));
  expect(box.run("battleship games --import b.json").stderr).toContain("in the list already");
  rmSync(join(box.folder, "a.json"));
  box.ok("battleship games --import b.json");
  expect(box.json("battleship stats").levels[0].games).toBe(1);
  expect(box.ok("battleship stats").match(/Shots a win/g)).toHaveLength(1);
  expect(box.json("battleship review 1")).toEqual(box.json("battleship review b.json"));
});
