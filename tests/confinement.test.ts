import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, inProject, sandbox } from "./helpers.ts";

const STARTER = readFileSync(inProject("examples/bot.py"), "utf8");

/** A bot that evaluates each Python expression, logs what came of it, and then plays. */
const trying = (attempts, setUp = "") => `import json, os, socket, subprocess, sys
${setUp}
def outcome(code):
    try:
        return eval(code)
    except OSError:
        return "refused"
found = json.dumps({name: outcome(code) for name, code in ${JSON.stringify(attempts)}.items()})
${STARTER.replace("def reply(message):", 'def reply(message):\n    print("found", found, file=sys.stderr)')}`;

function findings(box, flags = "") {
  box.ok(`battleship bench --bots class --games 1 --seed my-secret-seed --log log ${flags}`.trim());
  return JSON.parse(/found (.*)/.exec(box.read("log/nosy.log"))[1]);
}

function runningWith(word) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(word);
    } catch {
      return false;
    }
  });
}

describe.skipIf(!findProgram("bwrap"))("a confined bot", () => {
  test("reaches no file, variable, process or port of the user's, all of which a trusted one does", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const box = sandbox();
    box.options.env.MARKS_PASSWORD = "hunter2";
    box.write("marks.txt", "secret");
    box.write("class/ann.py", STARTER);
    const reads = (path) => `bool(open(${JSON.stringify(path)}).read())`;
    const inParent = (file, word) => `b"${word}" in open(f"/proc/{os.getppid()}/${file}", "rb").read()`;
    const attempts = {
      teacher: reads(join(box.folder, "marks.txt")),
      classmate: reads(join(box.folder, "class/ann.py")),
      expert: reads(inProject("dist/battleship.js")),
      variable: '"MARKS_PASSWORD" in os.environ',
      inherited: inParent("environ", "hunter2"),
      seed: inParent("cmdline", "my-secret-seed"),
      port: `bool(socket.create_connection(("127.0.0.1", ${server.address().port}), 1))`,
      write: `bool(open(${JSON.stringify(join(box.folder, "planted"))}, "w").write("x"))`,
    };
    box.write("class/nosy.py", trying(attempts));

    expect(Object.entries(findings(box)).filter(([, found]) => found === true)).toEqual([]);
    expect(box.exists("planted")).toBe(false);
    expect(Object.entries(findings(box, "--trust")).filter(([, found]) => found !== true)).toEqual([]);
  });

  test("has its own files and a scratch folder, within limits on disk and processes", () => {
    const box = sandbox();
    const setUp = `def fill(folder):
    for count in range(200):
        open(f"{folder}/{count}", "wb", buffering=0).write(bytes(2**20))
    return True
def multiply():
    started = []
    try:
        while len(started) < 400:
            started.append(subprocess.Popen(["sleep", "9"]))
        return True
    finally:
        for child in started:
            child.kill()
            child.wait()`;
    const attempts = {
      data: 'open("data.txt").read()',
      scratch: 'open("notes", "w").write("x")',
      home: 'fill(".")',
      tmp: 'fill("/tmp")',
      shm: 'fill("/dev/shm")',
      root: 'fill("/")',
      system: 'fill("/usr/lib")',
      processes: "multiply()",
    };
    box.write("class/nosy/main.py", trying(attempts, setUp));
    box.write("class/nosy/data.txt", "mine");
    const { data, scratch, ...limited } = findings(box);
    expect([data, scratch]).toEqual(["mine", 1]);
    expect(Object.entries(limited).filter(([, found]) => found !== "refused")).toEqual([]);
    expect(readdirSync(join(box.folder, "class/nosy"))).toEqual(["data.txt", "main.py"]);
  });

  test("forfeits for memory that its children use together", () => {
    const box = sandbox();
    const child =
      'subprocess.Popen([sys.executable, "-c", "import time; x = b\'x\' * 2**26; time.sleep(60)"])';
    box.write(
      "class/hog.py",
      `import subprocess, sys, time\nfor _ in range(4): ${child}\ntime.sleep(5)\n${STARTER}`,
    );
    box.write("class/ann.py", STARTER);
    const { strategies } = box.json("battleship bench --bots class --games 2 --memory 150");
    expect(strategies.map(({ name, withdrawn }) => [name, withdrawn])).toEqual([
      ["ann", undefined],
      ["hog", expect.stringContaining("memory")],
    ]);
  });

  test("is compiled in the sandbox too, and gets no file through a link", () => {
    const box = sandbox();
    box.write("marks.h", "#error the marks are showing\n");
    box.write("class/nosy.c", `#include "${join(box.folder, "marks.h")}"\nint main(void) {}\n`);
    box.write("class/linker/main.c", '#include "marks.h"\nint main(void) {}\n');
    symlinkSync(join(box.folder, "marks.h"), join(box.folder, "class/linker/marks.h"));
    box.ok("battleship grade class --out results --games 2");
    for (const name of ["nosy", "linker"]) {
      expect(box.read(`results/feedback/${name}.html`)).toContain("No such file");
      expect(box.read(`results/feedback/${name}.html`)).not.toContain("are showing");
    }
  });

  test("ends with a killed run, along with a child that left its session and environment", async () => {
    const box = sandbox();
    const word = `${1000 + Math.random()}`;
    box.write("class/stayer/run", `env -i setsid sleep ${word} &\nexec sleep 600\n`);
    const run = box.start("battleship grade class --out results --move-time 60000");
    await expect.poll(() => runningWith(word), { timeout: 20_000 }).not.toEqual([]);
    run.child.kill("SIGKILL");
    await expect.poll(() => runningWith(word)).toEqual([]);
  });

  test("is sent the same seeds whatever the run's, so they tell nothing of the layouts", () => {
    const box = sandbox();
    box.write("class/ann.py", STARTER);
    const [one, two] = [1, 2].map((seed) => {
      box.ok(`battleship bench --bots class --games 3 --seed ${seed} --log log${seed}`);
      return box.read(`log${seed}/ann.log`).match(/"seed":"[^"]*"/g);
    });
    expect(new Set(one).size).toBe(3);
    expect(two).toEqual(one);
  });
});

test("with no sandbox, a class is refused with both ways on, and --trust plays it", () => {
  const box = sandbox();
  box.write("class/ann.mjs", readFileSync(inProject("examples/bot.mjs")));
  box.write("bin/.keep", "");
  symlinkSync(process.execPath, join(box.folder, "bin/node"));
  box.options.env.PATH = join(box.folder, "bin");
  const command = "battleship grade class --out results --games 2";
  expect(box.run(command)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bubblewrap.*--trust/s),
  });
  expect(box.exists("results")).toBe(false);
  expect(box.json(`${command} --trust`).standings).toMatchObject([{ name: "ann", faults: 0 }]);
});
