import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  benchArgs,
  fastestOf,
  inProject,
  measure,
  nodeArgs,
  scaled,
  scratch,
  show,
  timeProcess,
} from "./measure.mjs";

const EXPERT_GAMES = scaled(12_000);

function bench(strategy, games, threads) {
  const run = measure("battleship", benchArgs(strategy, games, threads));
  return { ...run, rate: games / run.seconds };
}

/** What two cores give when they share nothing but the machine: the baseline for two threads. */
function twoProcesses() {
  const half = nodeArgs("battleship", benchArgs("expert", EXPERT_GAMES / 2, 1));
  return timeProcess("sh", ["-c", '"$@" & "$@" && wait $!', "sh", process.execPath, ...half]);
}

function classOf(size, source = readFileSync(inProject("examples/bot.py"), "utf8")) {
  const folder = mkdtempSync(join(scratch, "class-"));
  for (let student = 0; student < size; student++)
    writeFileSync(join(folder, `s${student}.py`), `${source}# ${student}\n`);
  return folder;
}

function benchClass() {
  const grade = (folder, ...more) =>
    measure("battleship", ["grade", folder, "--out", mkdtempSync(join(scratch, "results-")), ...more]);
  const one = ["bench", "--bots", classOf(1), "--games", scaled(1000), "--threads", 1];
  const [confined, trusted] = fastestOf(3, [
    () => measure("battleship", one),
    () => measure("battleship", [...one, "--trust"]),
  ]);
  show(
    "a confined Python bot, 1,000 games",
    `${confined.seconds.toFixed(2)} s`,
    `${(confined.seconds / trusted.seconds).toFixed(2)} times a trusted one`,
  );

  const [small, large] = [30, 300].map((size) => grade(classOf(scaled(size)), "--games", 50));
  show("grade 30 submissions, 50 games each", `${small.seconds.toFixed(1)} s`, `${small.megabytes} MB`);
  show(
    "grade 300",
    `${large.seconds.toFixed(1)} s`,
    `${(large.seconds / small.seconds).toFixed(1)} times as long, ${large.megabytes} MB`,
  );
  show(
    "grade a bot that hangs",
    `${grade(classOf(1, "import time; time.sleep(999)\n")).seconds.toFixed(1)} s`,
  );
}

export default function benchArena() {
  benchClass();
  const [short, long] = fastestOf(3, [
    () => bench("hunt-target", scaled(1e5), 1),
    () => bench("hunt-target", scaled(1e6), 1),
  ]);
  const random = bench("random", scaled(3e5), 1);
  show(
    "hunt-target, one thread",
    `${long.rate.toFixed(0)} games a second`,
    `random plays ${random.rate.toFixed(0)}`,
  );
  show("memory over 1,000,000 games", `${long.megabytes} MB`, `${short.megabytes} MB over 100,000`);
  const [one, two, apart] = fastestOf(2, [
    () => bench("expert", EXPERT_GAMES, 1),
    () => bench("expert", EXPERT_GAMES, 2),
    twoProcesses,
  ]);
  const gain = ({ seconds }) => (one.seconds / seconds).toFixed(2);
  show(
    "expert, two threads",
    `${two.rate.toFixed(0)} games a second`,
    `${gain(two)} times one thread, ${two.megabytes} MB; two processes give ${gain(apart)}`,
  );
}
