import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { findEntryPoint } from "./entry-point.ts";
import { textOf, writeFiles } from "./files.ts";
import { listClass, readSubmission } from "./submissions.ts";

const bytesOf = (content) => (typeof content === "string" ? Buffer.from(content) : content);
const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)]));
const zipOf = (texts) => zipSync(Object.fromEntries(filesOf(texts)));

/** Each student's files, from a download with these files in it. */
async function read(download) {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, filesOf(download));
  const { submissions } = await listClass(folder, false);
  const texts = (submission) => [...readSubmission(submission)].map(([path, bytes]) => [path, textOf(bytes)]);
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
