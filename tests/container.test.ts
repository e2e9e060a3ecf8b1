import { execFileSync, execSync, spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, inProject, sandbox } from "./helpers.ts";
import { blocksOf, pageOf } from "./manual.ts";

const [buildLine] = blocksOf("docs/grading.md")
  .find(({ text }) => text.startsWith("docker"))
  .text.split("\n");

const hasDocker = spawnSync("docker", ["info"]).status === 0;
if (!hasDocker) console.warn("No Docker engine is running, so the image is not built.");

test.skipIf(!hasDocker)("the manual's image builds", { timeout: 900_000 }, () => {
  // A tag of its own leaves any image that the user has built alone.
  const tag = `flotilla-test-${process.pid}`;
  execSync(buildLine.replace("flotilla", tag), { cwd: inProject(), stdio: "pipe" });
  onTestFinished(() => void execFileSync("docker", ["rmi", tag]));
  const [{ Config }] = JSON.parse(execFileSync("docker", ["image", "inspect", tag], { encoding: "utf8" }));
  expect(Config).toMatchObject({
    WorkingDir: "/class",
    Entrypoint: ["node", "/flotilla/dist/battleship.js"],
  });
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
