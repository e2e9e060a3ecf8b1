import { execFileSync } from "node:child_process";
// The built library gives what the commands print.
import { build } from "esbuild";
import { expect, test } from "vitest";
import { analyze, review } from "../dist/analysis.js";
import { bench, tournament } from "../dist/arena.js";
import { parseRecord } from "../dist/engine.js";
import { parseRoster, sampleBattles } from "../dist/fleet.js";
import { STRATEGIES } from "../dist/strategies.js";
import strategy from "../examples/strategy.mjs";
import manifest from "../package.json";
import { inProject, sandbox, withoutTiming } from "./helpers.ts";
import { blocksOf } from "./manual.ts";

const printed = (result) => withoutTiming(JSON.stringify(result));

test("a benchmark, a tournament and a review", async () => {
  const { json, read } = sandbox();
  const strategies = { expert: STRATEGIES.expert, strategy };
  const flags = ["--strategies", `expert,${inProject("examples/strategy.mjs")}`, "--seed", "s"];
  expect(
    printed(await bench({ strategies, seed: "s", games: 30, rules: { salvoSize: 3 }, prior: "people" })),
  ).toEqual(json(["battleship bench --games 30 --salvo 3 --prior people --record 1", ...flags]));
  expect(printed(await tournament({ strategies, seed: "s", games: 2, matches: 3 }))).toEqual(
    json(["battleship tournament --games 2 --matches 3", ...flags]),
  );
  expect(printed(review(parseRecord(read("game-1-expert.json"))))).toEqual(
    json("battleship review game-1-expert.json"),
  );
});

test("an analysis with its proof, and a sample of battles", async () => {
  const { json, write } = sandbox();
  const position = { rules: { rows: 3, cols: 3, fleet: [3, 2] }, shots: [] };
  write("position.json", JSON.stringify(position));
  expect(analyze(position, { solve: true })).toEqual(json("battleship analyze position.json --solve"));
  expect(analyze(position, { solve: true }).optimal.shots).toBeCloseTo(5 + 59 / 36, 9);

  write("ships.txt", "A,T,3,7\nB,T,5,4\n");
  const roster = parseRoster("A,T,3,7\nB,T,5,4\n");
  const matchup = { rosters: { rebel: roster, imperial: roster }, ships: 3 };
  expect(printed(await sampleBattles(matchup, { precision: 0.01, seed: "s" }))).toEqual(
    json("battle ships.txt ships.txt --ships 3 --precision 1% --seed s"),
  );
});

test("every subpath bundles for a browser", async () => {
  const entryPoints = Object.values(manifest.exports).flatMap((entry) =>
    entry.default ? inProject(entry.default) : [],
  );
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    platform: "browser",
    write: false,
    outdir: "none",
  });
  expect(outputFiles).toHaveLength(6);
});

test("the programs in the library's manual run", () => {
  const { write, options } = sandbox();
  const outputs = blocksOf("docs/library.md")
    .filter(({ language }) => language === "js")
    .map(({ text }) => {
      write(
        "program.mjs",
        text.replace(/"flotilla\/(\w+)"/g, (_, name) => JSON.stringify(inProject(`dist/${name}.js`))),
      );
      return execFileSync("node", ["program.mjs"], { ...options, encoding: "utf8" });
    });
  expect(outputs).toEqual([
    "parity\n",
    expect.stringMatching(/^parity\n[\d.]+\n$/),
    expect.stringMatching(/^\d+\n$/),
  ]);
});
