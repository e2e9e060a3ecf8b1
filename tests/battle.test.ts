import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject, sandbox } from "./helpers.ts";

function withRosters(imperial, rebel) {
  const box = sandbox();
  box.write("imp.txt", imperial);
  box.write("reb.txt", rebel);
  return box;
}

test("the log has the course's form, and asks for the team size until it is valid", () => {
  const { run } = withRosters("Hulk,Barge,0,9\n", "Dart,Fighter,5,1\n");
  const { stdout, stderr } = run("battle imp.txt reb.txt", "none\n1\n");
  expect(stdout).toMatch(
    /^Welcome to Star Wars\nShips loaded\n(How many ships would you like on a team\? .*\n.*\n){2}/,
  );
  expect(stdout).toContain("The Rebel Dart attacks the Imperial Hulk\nThe Imperial Hulk was damaged.\n");
  expect(stdout).toMatch(/The Imperial Hulk was destroyed.\nYou win!!!\n$/);
  expect(stderr).toMatch(/Seed: \w+\n1 Rebel survivor/);
  expect(run("battle imp.txt reb.txt").status).toBe(1);
});

test("with no files the examples are used, and the JSON tells the same battle as the log", () => {
  const { run, json } = sandbox();
  const { stdout, stderr } = run("battle --ships 4 --seed same");
  const { events, winner } = json("battle --ships 4 --seed same");
  expect(stderr).toContain("example");
  expect(stdout.match(/ attacks /g)).toHaveLength(events.length - 1);
  expect(stdout.endsWith("You win!!!\n")).toBe(winner === "rebel");
});

test("a log that would be too long is refused, and a batch of the same battle is not", () => {
  const { run, json } = withRosters("Tank,Barge,1,1000000000", "Tank,Barge,1,1000000000");
  expect(run("battle imp.txt reb.txt --in-order")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--runs"),
  });
  expect(json("battle odds imp.txt reb.txt --in-order").results[0].rebel).toBe(0.5);
  expect(json("battle imp.txt reb.txt --in-order --runs 1000").runs).toBe(1000);
});

test("threads change nothing, with a count or a precision", () => {
  const { json } = sandbox();
  for (const goal of ["--runs 2,000,003", "--precision 0.1%"]) {
    const [one, three] = [1, 3].map((threads) =>
      json(`battle --ships 10 ${goal} --seed s --threads ${threads}`),
    );
    expect(three).toEqual(one);
    expect(one.intervals.rebel.high - one.intervals.rebel.low).toBeLessThan(
      goal.includes("%") ? 0.001 : 0.002,
    );
  }
});

test("Ctrl-C prints what is done so far", async () => {
  const running = sandbox().start("battle --ships 10 --runs 1e12 --json");
  await expect.poll(() => running.stderr).toContain("Seed");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  running.child.kill("SIGINT");
  expect(await running.exit).toBe(130);
  const { interrupted, runs, wins } = JSON.parse(running.stdout);
  expect([interrupted, wins.rebel + wins.imperial]).toEqual([true, runs]);
});

test("a closed pipe ends quietly", async () => {
  const running = sandbox().start("battle --ships 100000 --seed s");
  running.child.stdout.once("data", () => running.child.stdout.destroy());
  expect(await running.exit).toBe(0);
  expect(running.stderr.trim().split("\n")).toHaveLength(1);
});

test("a line-up can be written as a roster, whose exact odds are the ones stated", () => {
  const { json, write } = sandbox();
  write("enemy.txt", "A,X,70,150\nB,X,90,200\nC,X,80,170\n");
  const { winChance, proved } = json("battle lineup --ships 3 --against enemy.txt --out team.txt");
  expect([json("battle odds enemy.txt team.txt --in-order").results[0].rebel, proved]).toEqual([
    expect.closeTo(winChance, 12),
    true,
  ]);
});

test("names stay text in the terminal, CSV and HTML", () => {
  const { ok, run, read } = withRosters("=1+1,<script>,5,5\n\x1b[2Jé戦艦,T,6,6\n", "R,T,5,5\n");
  const shown = ok("battle rank imp.txt reb.txt --ships 2 --csv out.csv --report out.html");
  const { stdout, stderr } = run("battle imp.txt reb.txt --ships 9 --verbose");
  expect(shown + stdout + stderr).not.toContain("\x1b");
  expect(read("out.csv")).toContain("imperial,'=1+1,<script>");
  expect(read("out.html")).not.toContain("<script");
  expect(read("out.html").match(/<figure/g)).toHaveLength(1);
});

test.each([
  ["battle only.txt", 2, /two rosters/],
  ["battle --ships 1000001", 2, /1,000,000/],
  ["battle --json odds", 2, /after "odds"/],
  ["battle missing.txt other.txt", 1, /missing.txt: .*no such file/],
  ["battle odds --report nowhere/page.html", 1, /can't be written/],
  ["battle lineup --ships 31", 1, /repeats/],
  [["battle odds", inProject("imperial.txt"), "rebel.txt", "--csv", "rebel.txt"], 2, /would be overwritten/],
  ["battle odds --csv result --report result", 2, /would be overwritten/],
])("%s exits with %i and a cause", (command, status, cause) => {
  expect(sandbox().run(command)).toMatchObject({ status, stderr: expect.stringMatching(cause) });
});

test("a roster isn't overwritten through a link to it", () => {
  const { folder, read, run, write } = sandbox();
  write("ships.txt", "Courier,Shuttle,31,88\n");
  symlinkSync("ships.txt", join(folder, "odds.csv"));
  expect(run("battle odds ships.txt ships.txt --csv odds.csv").status).toBe(2);
  expect(read("ships.txt")).toBe("Courier,Shuttle,31,88\n");
});

test("CSV shows an escape code as text, on stdout and in a file", () => {
  const { ok, read, write } = sandbox();
  write("ships.txt", "\x1b[31mRed,Shuttle,31,88\n");
  expect(ok("battle rank ships.txt ships.txt --csv")).toContain("rebel,\\x1b[31mRed,");
  ok("battle rank ships.txt ships.txt --csv ranks.csv");
  expect(read("ranks.csv")).toContain("rebel,\\x1b[31mRed,");
});

test("balance writes a roster that has the odds it promised, and keeps the designer's other columns", () => {
  const { run, json, read } = withRosters(
    "name,attack,defense,qty,Notes\nTIE,9,21,12,cheap\nAce,14,33,2,\n",
    "X,F,13,45\nY,B,11,60\n",
  );
  const { stdout, stderr } = run(
    "battle balance imp.txt reb.txt --ships 12v8 --vary imperial:defense --out new.csv --json",
  );
  const [{ rebel, set }] = JSON.parse(stdout).changes;
  expect(stderr.match(/not used: Notes/g)).toHaveLength(1);
  expect(read("new.csv")).toMatch(/^name,attack,defense,qty,Notes\nTIE,9,\d+,12,cheap\n/);
  expect(json(`battle odds imp.txt reb.txt --ships 12v8 --set ${set}`).results[0].rebel).toBe(rebel);
  expect(json("battle compare imp.txt reb.txt new.csv reb.txt --ships 12v8").after.rebel).toBe(rebel);
  expect(run("battle balance imp.txt reb.txt --vary imperial:Ace:attack").stdout).toMatch(
    /No value from 0 to 60 .* The nearest is/,
  );
});

test.each(["odds --in-order", "rank --ships 100", "lineup --ships 2"])(
  "the page of %s charts no other battle",
  (command) => {
    const { ok, read } = withRosters("A,T,3,9\n", "B,T,4,7\nC,T,2,5\n");
    ok(`battle ${command} imp.txt reb.txt --report r.html`);
    expect(read("r.html")).not.toContain("Ships a side");
    expect(read("r.html")).toMatch(/Imperial roster.*Rebel roster/s);
  },
);

test("--column settles a header, and a label that no roster has is refused", () => {
  const { json, run, write } = sandbox();
  write("plain.csv", "A,,3,9\nB,,5,4\n");
  write("own.csv", "Unit,Guns,Hull,HP\nA,3,9,1\nB,5,4,1\n");
  expect(json("battle odds own.csv plain.csv --ships 2 --column attack=Guns --column defense=hull")).toEqual(
    json("battle odds plain.csv plain.csv --ships 2"),
  );
  expect(run("battle odds own.csv plain.csv --column attack=Guns").stderr).toMatch(/"Hull" or "HP"/);
  expect(run("battle odds plain.csv plain.csv --column attack=Guns").stderr).toMatch(/No roster has/);
});

test("balance --out keeps a byte order mark, and changes nothing in a fair fight", () => {
  const { ok, read, write } = sandbox();
  const roster = "\ufeffname,type,attack,defense\nÉtoile,,3,9\nB,,5,4\n";
  write("in.csv", roster);
  expect(ok("battle balance in.csv in.csv --out out.csv")).toMatch(/change nothing/i);
  expect(read("out.csv")).toBe(roster);
});

test("a roster named after --csv by a slip is kept, and an earlier result is replaced", () => {
  const { ok, run, read, write } = sandbox();
  write("mine.csv", "A,,3,9\n");
  expect([run("battle odds --ships 1 --csv mine.csv").status, read("mine.csv")]).toEqual([2, "A,,3,9\n"]);
  for (const command of [
    "odds",
    "rank",
    "lineup",
    "balance",
    "sweep --vary rebel:attack=1..2/1",
    "--runs 9",
    "odds",
  ])
    ok(`battle ${command} --ships 1 --csv result.csv`);
});
