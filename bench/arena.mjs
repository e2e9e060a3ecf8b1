import { benchArgs, fastestOf, measure, nodeArgs, show, timeProcess } from "./measure.mjs";

const EXPERT_GAMES = 12_000;

function bench(strategy, games, threads) {
  const run = measure("battleship", benchArgs(strategy, games, threads));
  return { ...run, rate: games / run.seconds };
}

/** What two cores give when they share nothing but the machine: the baseline for two threads. */
function twoProcesses() {
  const half = nodeArgs("battleship", benchArgs("expert", EXPERT_GAMES / 2, 1));
  return timeProcess("sh", ["-c", '"$@" & "$@" && wait $!', "sh", process.execPath, ...half]);
}

export default function benchArena() {
  const [short, long] = fastestOf(3, [
    () => bench("hunt-target", 1e5, 1),
    () => bench("hunt-target", 1e6, 1),
  ]);
  const random = bench("random", 3e5, 1);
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
