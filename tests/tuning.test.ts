import { execSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { inProject, sandbox } from "./helpers.ts";
import { pageOf } from "./manual.ts";

const AI = "packages/battleship/ai";
const NETWORK = `${AI}/src/expert/weights/network.json`;
const SMALL_RUN = { SEED: "test", GAMES: "16", ROUNDS: "2", MATCHES: "1", RATE: "0.001" };
const FIGURE = String.raw`-?\d+\.\d\d ± \d+\.\d\d`;

/** For each script, a check of what it printed, and of the file that it wrote. */
const CHECKS = {
  ablate: (printed) =>
    expect(printed.match(RegExp(`: ${FIGURE} shots, ${FIGURE} more`, "g"))).toHaveLength(6),
  feedback: (printed) => expect(printed).toMatch(RegExp(`^outline: ${FIGURE}.*\nevery-hit: ${FIGURE}`)),
  exploit: (printed) => expect(printed).toMatch(/^4\d\.\d\d shots/),
  "worst-layout": (printed) =>
    expect(printed).toMatch(RegExp(`"direction".*\n${FIGURE} shots on fresh seeds`)),
  train(_, written) {
    const { runs, layers } = JSON.parse(pageOf(NETWORK));
    expect(written.runs).toEqual([...runs, expect.objectContaining({ seed: "test", games: 16 })]);
    expect(JSON.stringify(written.layers).split(",")).toHaveLength(JSON.stringify(layers).split(",").length);
  },
  "self-play"(_, { command, placement }) {
    expect(command).toBe("npm run tune self-play test 2 16 OUT");
    expect(placement).toHaveLength(JSON.parse(pageOf(`${AI}/src/mixed/hider.json`)).placement.length);
    expect(placement.some((weight) => weight !== 0)).toBe(true);
  },
  "fit-people": (_, written) =>
    expect(written).toEqual(JSON.parse(pageOf(`${AI}/src/people/square-weights.json`))),
};

const commands = ["docs/ai.md", "docs/figures.md"].flatMap((path) =>
  [...pageOf(path).matchAll(/npm run tune ([a-z-]+)[^`#\n]*/g)].map(([line, name]) => ({ line, name })),
);

test("the manual shows every tuning script", () => {
  expect(new Set(commands.map(({ name }) => name))).toEqual(new Set(Object.keys(CHECKS)));
});

test.each([
  ["", "tune ablate GAMES"],
  ["self-play test 2 16", "tune self-play SEED ROUNDS GAMES OUT.json"],
  ["feedback many", "tune feedback GAMES"],
])("tune %s gives its usage, and runs nothing", (words, usage) => {
  const { status, stdout, stderr } = spawnSync(`node tuning/run.mjs ${words}`, {
    shell: true,
    cwd: inProject(AI),
    encoding: "utf8",
  });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(usage)]);
});

test.each(commands)("$line works, on a small run", ({ line, name }) => {
  const box = sandbox();
  const small = line
    .replace(/(worst-layout \w+) \d+( '.*')?/, `$1 1 '{"rows":3,"cols":3,"fleet":[2]}'`)
    .replace(/feedback \d+/, "feedback GAMES")
    .replace(/\b[A-Z]+(?= |$)/g, (word) => SMALL_RUN[word])
    .replace(/OUT\.json|src\/\S+\.json/, `'${box.folder}/out.json'`)
    .replace("[START.json]", `'${inProject(NETWORK)}'`)
    .replace("npm run", "npm run -s");
  const printed = execSync(small, { ...box.options, cwd: inProject(AI), encoding: "utf8" });
  CHECKS[name](printed, box.exists("out.json") && JSON.parse(box.read("out.json")));
});
