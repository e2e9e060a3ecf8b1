import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const scratch = mkdtempSync(join(tmpdir(), "flotilla-bench-"));
process.env.FLOTILLA_DATA = scratch;
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** `--quick` only shows that the benchmarks still run, so it does a hundredth of the work, once. */
export const isQuick = process.argv.includes("--quick");
export const scaled = (size) => (isQuick ? Math.ceil(size / 100) : size);

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Node's arguments for a command that reports its peak memory and CPU time as it exits. */
export function nodeArgs(command, args) {
  return [
    "--import",
    new URL("./report-usage.mjs", import.meta.url).href,
    inProject(`dist/${command}.js`),
    ...args.map(String),
  ];
}

export function usageIn(stderr) {
  return JSON.parse(/^usage (.*)$/m.exec(stderr)[1]);
}

export function timed(work) {
  const started = performance.now();
  const result = work();
  return { seconds: (performance.now() - started) / 1000, result };
}

export function benchArgs(strategy, games, threads) {
  return ["bench", "--strategies", strategy, "--games", games, "--threads", threads];
}

/** Times a whole process, and throws if it fails. */
export function timeProcess(program, args, input) {
  const { seconds, result } = timed(() =>
    spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  if (result.status !== 0) throw new Error(result.stderr);
  return { seconds, stderr: result.stderr };
}

export function measure(command, args) {
  const { seconds, stderr } = timeProcess(process.execPath, nodeArgs(command, args));
  return { seconds, ...usageIn(stderr) };
}

/**
 * Each job's fastest run, which other load has disturbed least. The jobs take turns, so that a slow
 * spell on a shared machine falls on a figure and its baseline alike.
 */
export function fastestOf(rounds, jobs) {
  const runs = Array.from({ length: scaled(rounds) }, () => jobs.map((job) => job()));
  return jobs.map((_, job) => runs.map((round) => round[job]).sort((a, b) => a.seconds - b.seconds)[0]);
}

export const bareNode = () => timeProcess(process.execPath, ["-e", ""]);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export function show(label, figure, baseline = "") {
  console.log(`  ${label.padEnd(50)}${figure.padEnd(26)}${baseline}`);
}
