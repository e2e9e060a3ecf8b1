// Trains the expert's network, and writes it with the manifest of how it was made.
// usage: pnpm tune train SEED GAMES RATE OUT.json [START.json [LESSON,LESSON…]]
import { readFileSync, writeFileSync } from "node:fs";
import { Random } from "@flotilla/random";
import { FEATURE_NAMES } from "../src/expert/features.ts";
import { CURRICULUM } from "./curriculum.ts";
import { carryOver, freshWeights } from "./learner.ts";
import { train } from "./trainer.ts";

const UNITS = 32;
const GAMES_A_REPORT = 10_000;

const [seed, games, rate, outFile, startFile, lessonNames] = process.argv.slice(2);
const start = startFile
  ? JSON.parse(readFileSync(startFile, "utf8"))
  : {
      runs: [],
      features: FEATURE_NAMES,
      units: freshWeights(FEATURE_NAMES.length, UNITS, new Random(seed, "weights")),
    };

const names = lessonNames?.split(",");
const training = {
  lessons: CURRICULUM.filter(({ name }) => names?.includes(name) ?? true),
  start: carryOver(start.units, start.features, FEATURE_NAMES),
  isTrained: startFile !== undefined,
  seed,
  games: Number(games),
  rate: Number(rate),
};
for (const report of train({ ...training, gamesAReport: GAMES_A_REPORT })) {
  const means = Object.entries(report.means).map(([name, mean]) => `${name} ${mean.toFixed(2)}`);
  console.log(`${report.games} games: ${means.join(", ")}`);
  const run = {
    command: `pnpm tune train ${seed} ${games} ${rate} OUT${startFile ? " START" : ""}${names ? ` "${lessonNames}"` : ""}`,
    seed,
    games: report.games,
  };
  const manifest = JSON.stringify({ runs: [...start.runs, run], features: FEATURE_NAMES }).slice(0, -1);
  writeFileSync(
    outFile,
    `${manifest},\n"units":[\n${report.units.map((unit) => JSON.stringify(unit)).join(",\n")}\n]}\n`,
  );
}
