import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { entryPointOf } from "./attempts.ts";
import { findEntryPoint } from "./entry-point.ts";
import { textOf, writeFiles } from "./files.ts";
import { identify } from "./grade.ts";
import { readSubmission } from "./read-submission.ts";
import { listClass } from "./submissions.ts";

const bytesOf = (content) => (typeof content === "string" ? Buffer.from(content) : content);
const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)]));
const zipOf = (texts) => zipSync(Object.fromEntries(filesOf(texts)));

async function list(download) {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, filesOf(download));
  return (await listClass(folder, false)).submissions;
}

/** Each student's files, from a download with these files in it. */
async function read(download) {
  const submissions = await list(download);
  const texts = (submission) =>
    [...readSubmission(submission).files].map(([path, bytes]) => [path, textOf(bytes)]);
  return Object.fromEntries(submissions.map((each) => [each.name, Object.fromEntries(texts(each))]));
}

const ANA = { "bot.py": "new", "helper.py": "help" };

test.each([
  [
    "Canvas",
    "berg",
    { "berg_12_50_bot.py": "old", "berg_LATE_12_60_bot-1.py": "new", "berg_12_51_helper.py": "help" },
  ],
  [
    "Moodle, in folders",
    "Ana Berg",
    {
      "Ana Berg_12_assignsubmission_file/bot.py": "new",
      "Ana Berg_12_assignsubmission_file/helper.py": "help",
    },
  ],
  [
    "Moodle, loose",
    "Ana Berg",
    {
      "Ana Berg_12_assignsubmission_file_bot.py": "new",
      "Ana Berg_12_assignsubmission_file_helper.py": "help",
    },
  ],
  [
    "Blackboard",
    "aberg",
    {
      "Homework 3_aberg_attempt_2026-12-04-23-59-59_first.py": "old",
      "Homework 3_aberg_attempt_2026-12-05-11-49-02.txt": "receipt",
      "Homework 3_aberg_attempt_2026-12-05-11-49-02_bot.py": "new",
      "Homework 3_aberg_attempt_2026-12-05-11-49-02_helper.py": "help",
    },
  ],
  [
    "Brightspace",
    "Ana Berg",
    {
      "12-56 - Ana Berg - Dec 5, 2026 1149 AM/bot.py": "old",
      "12-56 - Ana Berg - Dec 5, 2026 105 PM/work.zip": zipOf(ANA),
    },
  ],
  [
    "Gradescope",
    "Ana Berg",
    {
      "submission_metadata.yml": "submission_12:\n  :submitters:\n  - :name: Ana Berg\n    :sid: '007'\n",
      "submission_12/bot.py": "new",
      "submission_12/helper.py": "help",
    },
  ],
  [
    "a Mac",
    "Zoë",
    { "Zoe\u0308.zip": zipOf({ "hw/bot.py": "new", "hw/helper.py": "help", "__MACOSX/hw/._bot.py": "" }) },
  ],
])("a download from %s gives the student's latest files under their own names", async (_, name, download) => {
  expect(await read(download)).toEqual({ [name]: ANA });
});

const LATE = /late program is marked/;
const DOUBT = /doesn't say if they were sent together/;
const JAVA = "void main() System.in";

test.each([
  ["new.py", LATE, { "5_main.py": "import game", "6_game.py": "input()", "LATE_9_new.py": "input()" }],
  ["new.py", LATE, { "5_bot.py": "input()", "6_run": "python3 bot.py", "LATE_9_new.py": "input()" }],
  ["Bot.java", LATE, { "5_hw.zip": zipOf({ "main.py": "input()" }), "LATE_9_Bot.java": JAVA }],
  [
    "go.py",
    LATE,
    {
      "5_bot.py": "input()",
      "LATE_9_hw.zip": zipOf({ "go.py": "import io2\n__main__", "io2.py": "input()" }),
    },
  ],
  ["main.py", DOUBT, { "5_main.py": "input()", "10_better.py": "input()" }],
  ["bot.py", /^$/, { "5_bot.py": "import grid\ninput()", "LATE_9_grid.py": "__main__ input()" }],
  ["main.py", /^$/, { "5_main.py": "input()", "LATE_9_plot.py": "__main__" }],
  ["Main.java", /^$/, { "5_Main.java": JAVA, "6_Board.java": "void main()", "LATE_9_Main-1.java": JAVA }],
  ["run", /^$/, { "5_bot.py": "input()", "6_run": "python3 bot.py --fast", "LATE_9_bot-1.py": "input()" }],
  [
    "bot.py",
    /^$/,
    { "5_hw.zip": zipOf({ "bot.py": "input()" }), "LATE_9_report.zip": zipOf({ "report.pdf": "" }) },
  ],
])("from Canvas, %s is marked, with the note %s: case %#", async (entry, note, uploads) => {
  const named = Object.entries(uploads).map(([name, content]) => [
    name.replace(/^(LATE_)?/, "b_$&1_"),
    content,
  ]);
  const [submission] = await list(Object.fromEntries(named));
  expect(entryPointOf(readSubmission(submission)).path).toBe(entry);
  expect(identify(submission).remark ?? "").toMatch(note);
});

test("a file in a newer zip replaces a loose one", async () => {
  expect(await read({ "b_1_5_bot.py": "old", "b_1_9_hw.zip": zipOf(ANA) })).toEqual({ b: ANA });
});

test("a report that is sent alone doesn't replace a bot", async () => {
  const download = {
    "HW_ana_attempt_2026-12-04-10-00-00_bot.py": "mine",
    "HW_ana_attempt_2026-12-05-10-00-00_report.pdf": "",
    "HW_ana_attempt_2026-12-06-10-00-00_report.zip": zipOf({ "report.pdf": "" }),
  };
  expect(await read(download)).toEqual({ ana: { "bot.py": "mine" } });
  expect(identify((await list(download))[0]).remark).toContain("an earlier one is marked");
});

test("a whole download is never marked as one student", async () => {
  const download = zipOf({ "ana_1_5_bot.py": "", "bo_2_6_bot.py": "" });
  for (const name of ["all.zip", "gradebook_2026_12_all.zip"])
    await expect(list({ [name]: download, "late.py": "" })).rejects.toThrow("all.zip is a whole class's");
  const own = zipOf({ "main.py": "", "easy_1_5_a/odds.txt": "", "hard_2_6_a.py": "" });
  expect(
    await list({ "ana.zip": own, "bo.zip": zipOf({ "bot_1_0_old.py": "", "bot_2_0_new.py": "" }) }),
  ).toHaveLength(2);
});

test("two students of one name stay two", async () => {
  expect(await read({ "lee_1_5_bot.py": "one", "Lee_2_6_bot.py": "two" })).toEqual({
    "lee (1)": { "bot.py": "one" },
    "Lee (2)": { "bot.py": "two" },
  });
});

test.each([
  ["leads outside", zipOf({ "../../planted.py": "" })],
  ["leads outside", zipOf({ "..\\planted.py": "" })],
  ["leads outside", zipOf({ "/planted.py": "" })],
  ["limit of 64 MB", zipOf({ "bot.py": new Uint8Array(65 * 2 ** 20) })],
  ["damaged", zipOf(ANA).subarray(0, 50)],
])("a zip is refused: %s", async (reason, zip) => {
  await expect(read({ "ana.zip": zip })).rejects.toThrow(reason);
});

test.each([
  [
    "player.py",
    { "player.py": "import grid\nfor line in sys.stdin: pass", "grid.py": "", "test_grid.py": "" },
  ],
  ["main.py", { "main.py": "from game import play\nplay()", "game.py": "def play(): input()" }],
  [
    "src/Player.java",
    { "src/Player.java": "static void main(String[] a)", "src/Grid.java": "// void main()" },
  ],
  ["play.cpp", { "play.cpp": "int main() {}", "grid.cpp": "", "grid.h": "" }],
  ["run", { run: "ruby bot.rb", "bot.rb": "", "tool.py": "" }],
  ["bot.js", { "bot.js": "process.stdin", "node_modules/x/index.js": "process.stdin" }],
])("%s is found to be the entry point", (path, files) => {
  expect(findEntryPoint(filesOf(files)).path).toBe(path);
});

test("an entry point is never guessed", () => {
  expect(() => findEntryPoint(filesOf({ "a.py": "input()", "b.py": "input()" }))).toThrow("a.py, b.py");
  expect(() => findEntryPoint(filesOf({ "essay.pdf": "" }))).toThrow("It has: essay.pdf");
});

test("a learning system's download may have 2,000 students, and no more", async () => {
  const download = (length) =>
    Object.fromEntries(Array.from({ length }, (_, id) => [`student${id}_${id}_1_bot.py`, ""]));
  expect(Object.keys(await read(download(2000)))).toHaveLength(2000);
  await expect(read(download(2001))).rejects.toThrow("at most 2,000 submissions");
});
