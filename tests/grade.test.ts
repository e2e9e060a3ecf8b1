import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { describe, expect, test } from "vitest";
import { executablePath, openPage } from "./browser.ts";
import { findProgram, inProject, sandbox } from "./helpers.ts";

const starter = (name) => readFileSync(inProject(`examples/${name}`), "utf8");
const GRADE = "battleship grade class --out results --games 20 --seed 1";
const namesIn = ({ standings }) => standings.map(({ name }) => name).sort();

function classOf(...names) {
  const box = sandbox();
  for (const name of names) box.write(`class/${name}.py`, `${starter("bot.py")}# ${name}\n`);
  return box;
}

describe.skipIf(!findProgram("bwrap"))("grading", () => {
  test.skipIf(!findProgram("g++") || !findProgram("javac"))(
    "every starter plays from a zip of zips, and what can't be built or found is that student's result",
    () => {
      const box = sandbox();
      const starters = ["bot.py", "bot.mjs", "strategy.mjs", "Bot.java", "bot.c", "bot.cpp"];
      for (const [index, name] of starters.entries()) {
        box.write(`work/Homework 3/${name}`, `\uFEFF${starter(name).replaceAll("\n", "\r\n")}`);
        box.write("canvas/.keep", "");
        execFileSync("zip", ["-qrm", `../canvas/zoë${index}_10${index}_500_work.zip`, "Homework 3"], {
          cwd: join(box.folder, "work"),
        });
      }
      box.write("canvas/broken_LATE_7_1_bot.c", "int main(void) { return undeclared; }");
      for (const name of ["one", "two"]) box.write(`canvas/unclear_8_1_${name}.py`, starter("bot.py"));
      execFileSync("zip", ["-qr", "class.zip", "canvas"], { cwd: box.folder });

      const { standings } = box.json("battleship grade class.zip --out results --games 5 --matches 1");
      expect(standings.map(({ name, faults }) => `${name} ${faults}`).sort()).toEqual([
        "broken 5",
        "unclear 5",
        ...starters.map((_, index) => `zoë${index} 0`),
      ]);
      expect(standings.slice(0, 6).map(({ roundRobin }) => roundRobin.games)).toEqual(Array(6).fill(50));
      expect(box.read("results/standings.csv")).toMatch(
        /,id,sent_late,.*,zoë0,[^\n]*,100,,.*,broken,[^\n]*,7,yes,/s,
      );
      expect(box.read("results/feedback/broken.html")).toContain("undeclared");
      expect(box.read("results/feedback/unclear.html")).toContain("one.py, two.py");
      expect(box.read("results/index.html")).not.toContain("undeclared");
    },
  );

  test("a second run plays only what is new or changed, and other settings are refused", () => {
    const box = classOf("ann", "bo", "cy");
    const first = box.json(GRADE);
    expect(box.json("battleship grade class --out results")).toEqual({ ...first, played: [] });

    box.write("class/bo.py", `${starter("bot.py")}# mended\n`);
    box.write("class/late.py", starter("bot.py"));
    rmSync(join(box.folder, "class/cy.py"));
    const second = box.json(GRADE);
    const scoreOf = ({ standings }) => standings.find(({ name }) => name === "ann").score;
    expect([second.played, namesIn(second)]).toEqual([
      ["bo", "late"],
      ["ann", "bo", "late"],
    ]);
    expect(scoreOf(second)).toBe(scoreOf(first));
    expect(box.exists("results/feedback/cy.html")).toBe(false);

    const saved = box.read("results/results.jsonl");
    expect(box.run("battleship grade class --out results --games 21").stderr).toContain(
      "other settings (--games)",
    );
    expect(box.read("results/results.jsonl")).toBe(saved);
  });

  test("a run that is killed, even halfway through a line, ends as an unbroken one does", async () => {
    const box = classOf(..."abcde");
    const command = `${GRADE} --matches 1`;
    const whole = box.json(command.replace("results", "whole"));
    const killed = box.start(command);
    const journal = () => (box.exists("results/results.jsonl") ? box.read("results/results.jsonl") : "");
    await expect
      .poll(() => journal().split('"student"').length, { interval: 5, timeout: 30_000 })
      .toBeGreaterThan(2);
    killed.child.kill("SIGKILL");
    await killed.exit;
    box.write("results/results.jsonl", journal().slice(0, -40));

    const resumed = box.json(command);
    expect(resumed.played.length).toBeLessThan(5);
    expect(resumed.standings).toEqual(whole.standings);
    expect(box.read("results/standings.csv")).toBe(box.read("whole/standings.csv"));
  });

  test("version 1 of the results opens whole, and nothing is played again", () => {
    const box = sandbox();
    cpSync(inProject("tests/samples/class-v1"), box.folder, { recursive: true });
    expect(box.json("battleship grade class --out results").played).toEqual([]);
    expect(box.read("results/standings.csv")).toBe(box.read("standings.csv"));
  });

  test("version 1 of the results remembers the marks that were written", () => {
    const box = sandbox();
    cpSync(inProject("tests/samples/class-v1"), box.folder, { recursive: true });
    box.write("results/results.jsonl", box.read("results-with-marks.jsonl"));
    box.write("class/sweep.py", "mistake");
    expect(box.run("battleship grade class --out results").stderr).toContain("sweep from 90.40 to 100.00");
  });

  test("a typed seed gives layouts that a student can't work out beforehand", () => {
    const seeds = [classOf("ann"), classOf("ann", "bo")].map((box) => box.json(GRADE).seed);
    expect(new Set([...seeds, "1"]).size).toBe(3);
  });

  test("nothing that a bot writes in a marked game reaches its page", () => {
    const box = sandbox();
    // It crashes after each game, and says where the ships were.
    box.write(
      "class/teller.py",
      `import sys\nhits = []\n${starter("bot.py").replace(
        "message = json.loads(line)",
        `message = json.loads(line)
        if message.get("outcome") == "hit": hits.append(f"{message['row']}{message['col']}")
        if message["type"] == "end": sys.exit("ships " + "".join(hits))`,
      )}`,
    );
    box.ok(GRADE);
    const { faults, practice } = box
      .read("results/results.jsonl")
      .split("\n")
      .map((line) => line && JSON.parse(line))
      .find(({ kind }) => kind === "student");
    const page = box.read("results/feedback/teller.html");
    expect(page).toContain(practice.faults[0].stderr.at(-1));
    expect(page).not.toContain(faults[0].stderr.at(-1));
    expect(page).not.toContain(box.json(GRADE).seed);
  });

  test("check-bot takes a submission as grade would", () => {
    const box = sandbox();
    box.write("work/src/main.py", "import helper\nhelper.main()\n");
    box.write("work/src/helper.py", starter("bot.py").replace(/^if __name__.*/ms, ""));
    expect(box.ok("battleship check-bot work")).toMatch(/^ok/);
    box.write("work/src/main.py", `open(${JSON.stringify(inProject("package.json"))})\n`);
    expect(box.run("battleship check-bot work").stdout).toContain("FileNotFoundError");
  });

  test.skipIf(!executablePath)("the pages read on a phone, and a game can be stepped through", async () => {
    const names = Array.from({ length: 4 }, (_, n) => `Maximiliana Wolfeschlegelsteinhausenbergerdorff ${n}`);
    const box = classOf(...names);
    box.ok(GRADE);
    const { page } = await openPage("about:blank");
    for (const name of ["index", `feedback/${names[0]}`]) {
      await page.setContent(box.read(`results/${name}.html`));
      expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
    }
    await page.locator("label:visible", { hasText: "Next" }).click();
    await page.keyboard.press("ArrowRight");
    expect(await page.locator(".step:visible b").textContent()).toMatch(/^Shot 3 of/);
    const marks = await page
      .locator(".replay td span")
      .evaluateAll((spans) => spans.filter((span) => getComputedStyle(span).opacity === "1").length);
    expect(marks).toBe(3);
  });
});

test("late work on its own can't replace a class's marks, and a starter left beside a bot is not marked in its place", () => {
  const { write, run, json, exists } = sandbox();
  for (const path of ["class/ana.py", "class/ben.py", "late/cat/bot.py", "late/cat/mine.py"])
    write(path, `${starter("bot.py")}# ${path}\n`);
  json("battleship grade class --out marks --games 2 --trust");
  expect(run("battleship grade late --out marks --trust").stderr).toContain("would lose its marks");
  expect(exists("marks/feedback/ana.html")).toBe(true);
  expect(run("battleship grade late --out other --games 2 --trust").stdout).toContain("unclear which file");
});

test("grading again keeps the teacher's edits, and leaves no page under an old name", () => {
  const { write, read, ok, folder } = sandbox();
  const grade = () => ok("battleship grade class --out marks --games 2 --trust");
  const listed = () =>
    readdirSync(join(folder, "marks"), { recursive: true })
      .filter((name) => /\.(csv|html)$/.test(name))
      .sort();
  write("class/lee_1_5_bot.py", starter("bot.py"));
  grade();
  write("class/lee_2_6_bot.py", starter("bot.py"));
  grade();
  const edited = `${read("marks/standings.csv")}Ask Lee about the extension\n`;
  write("marks/standings.csv", edited);
  rmSync(join(folder, "class/lee_2_6_bot.py"));
  grade();
  expect(listed()).toEqual(["feedback/lee.html", "index.html", "standings.1.csv", "standings.csv"]);
  expect(read("marks/standings.1.csv")).toBe(edited);
});

test("grading again keeps a page that the teacher has written on, even that of a student who has left", () => {
  const { write, read, ok, folder } = sandbox();
  const grade = () => ok("battleship grade class --out marks --games 2 --trust");
  for (const name of ["ana", "bo", "cy"]) write(`class/${name}.py`, starter("bot.py"));
  grade();
  const edited = ["ana", "bo"].map((name) => `${read(`marks/feedback/${name}.html`)}<p>Well done</p>`);
  write("marks/feedback/ana.html", edited[0]);
  write("marks/feedback/bo.html", edited[1]);
  rmSync(join(folder, "class/bo.py"));
  grade();
  const pages = readdirSync(join(folder, "marks/feedback")).sort();
  expect(pages).toEqual(["ana.1.html", "ana.html", "bo.1.html", "cy.html"]);
  expect([read("marks/feedback/ana.1.html"), read("marks/feedback/bo.1.html")]).toEqual(edited);
});

test("a run that changes nothing leaves the teacher's edits in place, and doesn't repeat who has left", () => {
  const { write, read, run, exists, folder } = sandbox();
  const grade = () => run("battleship grade class --out marks --games 2 --trust").stderr;
  for (const name of ["ana", "bo"]) write(`class/${name}.py`, "mistake");
  grade();
  rmSync(join(folder, "class/bo.py"));
  expect(grade()).toContain("left out of the standings: bo.");
  const edited = `${read("marks/feedback/ana.html")}<p>Well done</p>`;
  write("marks/feedback/ana.html", edited);
  const notes = grade();
  expect(notes).not.toContain("left out");
  expect(notes).toContain("your edits stay in marks/feedback/ana.html");
  expect([read("marks/feedback/ana.html"), exists("marks/feedback/ana.1.html")]).toEqual([edited, false]);
});

test("equal scores are called tied", () => {
  const { write, ok } = sandbox();
  for (const name of ["ana", "bo"]) write(`class/${name}.py`, "mistake");
  expect(ok("battleship grade class --out marks --games 2 --trust")).toMatch(/1 │ ana .* tied .*\n│ 1 │ bo/);
});

test("the teacher is told of a score that changes, even back to an earlier one", () => {
  const { write, run } = sandbox();
  const gradeWith = (program) => {
    write("class/ana.py", program);
    return run("battleship grade class --out marks --games 2 --trust").stderr;
  };
  expect(gradeWith("mistake")).not.toContain("changed");
  expect(gradeWith(starter("bot.py"))).toMatch(/Scores that changed: ana from 100.00 to \d\d\.\d\d\./);
  expect(gradeWith("mistake")).toMatch(/Scores that changed: ana from \d\d\.\d\d to 100.00\./);
  expect(gradeWith("mistake")).not.toContain("changed");
});

test.skipIf(!findProgram("javac"))("a late Java program builds beside the copy that it replaces", () => {
  const { write, json } = sandbox();
  const program = (name) => `${starter("Bot.java").replaceAll(/\bBot\b/g, name)}\nclass Helper {}\n`;
  write("class/ana_1_5_Bot.java", program("Bot"));
  write("class/ana_LATE_1_9_BotTwo.java", program("BotTwo"));
  expect(json("battleship grade class --out marks --games 2 --trust").standings[0].faults).toBe(0);
});
