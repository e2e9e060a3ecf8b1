import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const scratch = mkdtempSync(join(tmpdir(), "flotilla-bench-"));
process.env.FLOTILLA_DATA = scratch;
process.on("exit", () => rmSync(scratch, { recursive: true }));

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

/** Times a whole process. With several tries it keeps the fastest, which other load has disturbed least. */
export function measure(command, args, { tries = 1, input } = {}) {
  const runs = Array.from({ length: tries }, () => {
    const started = performance.now();
    const { stdout, stderr, status } = spawnSync(process.execPath, nodeArgs(command, args), {
      encoding: "utf8",
      input,
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(stderr);
    return { seconds: (performance.now() - started) / 1000, stdout, ...usageIn(stderr) };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

export function fastestOf(tries, work) {
  return Math.min(
    ...Array.from({ length: tries }, () => {
      const started = performance.now();
      work();
      return (performance.now() - started) / 1000;
    }),
  );
}

export const bareNodeSeconds = () => fastestOf(7, () => spawnSync(process.execPath, ["-e", ""]));

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export function show(label, figure, baseline = "") {
  console.log(`  ${label.padEnd(50)}${figure.padEnd(26)}${baseline}`);
}
