import { execFileSync, execSync, spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, inProject, sandbox } from "./helpers.ts";
import { blocksOf, pageOf } from "./manual.ts";

const [buildLine, runLine] = blocksOf("docs/grading.md")
  .find(({ text }) => text.startsWith("docker"))
  .text.split(/\n(?=docker)/);

const hasDocker = spawnSync("docker", ["info"]).status === 0;
if (!hasDocker) console.warn("No Docker engine is running, so the image is not built.");

test.skipIf(!hasDocker)("the manual's image grades a class in five languages", { timeout: 900_000 }, () => {
  // A tag of its own leaves any image that the user has built alone.
  const tag = `flotilla-test-${process.pid}`;
  execSync(buildLine.replace("flotilla", tag), { cwd: inProject(), stdio: "pipe" });
  const box = sandbox();
  onTestFinished(() => {
    // The results belong to the container's user, so only a container may be able to remove them.
    execSync(`docker run --rm -v "$PWD:/class" --entrypoint rm ${tag} -rf results`, { cwd: box.folder });
    execFileSync("docker", ["rmi", tag]);
  });
  const bots = ["bot.py", "bot.mjs", "Bot.java", "bot.c", "bot.cpp"].map((name) =>
    inProject(`examples/${name}`),
  );
  execFileSync("zip", ["-qj", "submissions.zip", ...bots], box.options);
  const grade = `${runLine.trim().replace("flotilla", tag)} --games 5 --json`;
  const { standings } = JSON.parse(execSync(grade, { cwd: box.folder, encoding: "utf8", stdio: "pipe" }));
  expect(standings.map(({ faults }) => faults)).toEqual([0, 0, 0, 0, 0]);
  expect(box.read("results/standings.csv")).toContain("Bot.java");
});

// Docker itself is not needed: this runs what the image would run, in what it would mount.
test.skipIf(!findProgram("bwrap"))("the container's command grades a download", () => {
  const [, entryPoint] = /^ENTRYPOINT (.*)/m.exec(pageOf("Dockerfile"));
  const [program, script] = JSON.parse(entryPoint);
  const [, given] = /^docker run .*? flotilla (.*?)$/ms.exec(pageOf("docs/grading.md"));
  const box = sandbox();
  execFileSync("zip", ["-qj", "submissions.zip", inProject("examples/bot.py")], box.options);
  const args = [script.replace("/flotilla/", inProject()), ...given.split(" "), "--games", "5"];
  execFileSync(program, args, box.options);
  expect(box.read("results/standings.csv")).toMatch(/^1,bot,/m);
});
