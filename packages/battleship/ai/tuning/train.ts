// Trains the expert's network, and writes it with the manifest of how it was made.
// usage: npm run tune train SEED GAMES RATE OUT.json [START.json]
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { Piscina } from "piscina";
import { FEATURES } from "../src/expert/features.ts";
import { CURRICULUM } from "./curriculum.ts";
import { meanWithError } from "./mean.ts";
import { TASKS_AHEAD, type Training, train } from "./trainer.ts";

const GAMES_PER_REPORT = 50_000;
/** A short run warms up for half of its games instead. */
const WARM_UP_GAMES = 12_000;

const [seed, games, rate, outFile, startFile] = process.argv.slice(2);
const start = startFile ? JSON.parse(readFileSync(startFile, "utf8")) : { runs: [] };
if (startFile && !(start.layers && isDeepStrictEqual(start.features, FEATURES)))
  throw new Error(`${startFile} is not a network for these features. Train from nothing.`);
const command = `npm run tune train ${seed} ${games} ${rate} OUT${startFile ? " START" : ""}`;

const training: Training = {
  lessons: CURRICULUM,
  start: start.layers,
  seed,
  games: Number(games),
  warmUp: Math.min(WARM_UP_GAMES, Number(games) / 2),
  rate: Number(rate),
  gamesPerReport: GAMES_PER_REPORT,
  openTrainingGames(layers) {
    const filename = new URL("train-thread.js", import.meta.url).href;
    const threads = Math.min(availableParallelism(), TASKS_AHEAD);
    const pool = new Piscina({
      filename,
      workerData: layers,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: 2,
    });
    return (task) => pool.run(task);
  },
};
for await (const report of train(training)) {
  console.log(`After ${report.games} games, exploring, and with luck taken out:`);
  for (const { name } of CURRICULUM) {
    const own = report.gameScores.filter(({ lesson }) => lesson === name);
    console.log(`  ${name}: ${meanWithError(own.map(({ shots }) => shots))}`);
  }
  const runs = [...start.runs, { command, seed, games: report.games }];
  const manifest = JSON.stringify({ runs, features: FEATURES }).slice(0, -1);
  writeFileSync(
    outFile,
    `${manifest},\n"layers":${JSON.stringify(report.layers).replaceAll("],", "],\n")}}\n`,
  );
}
