import { fastestOf, measure, show } from "./measure.mjs";

function bench(strategy, games, threads) {
  const run = measure("battleship", [
    "bench",
    "--strategies",
    strategy,
    "--games",
    games,
    "--threads",
    threads,
  ]);
  return { ...run, rate: games / run.seconds };
}

export default function benchArena() {
  const [short, long] = [bench("hunt-target", 1e5, 1), bench("hunt-target", 1e6, 1)];
  const random = bench("random", 3e5, 1);
  show(
    "hunt-target, one thread",
    `${long.rate.toFixed(0)} games a second`,
    `random plays ${random.rate.toFixed(0)}`,
  );
  show("memory over 1,000,000 games", `${long.megabytes} MB`, `${short.megabytes} MB over 100,000`);
  const [one, two] = fastestOf(2, [() => bench("expert", 6000, 1), () => bench("expert", 6000, 2)]);
  show(
    "expert, two threads",
    `${two.rate.toFixed(0)} games a second`,
    `${(two.rate / one.rate).toFixed(2)} times one thread, ${two.megabytes} MB`,
  );
}
