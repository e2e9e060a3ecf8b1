import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRules, Ocean, PRESETS, randomLayout } from "../dist/engine.js";
import { STRATEGIES } from "../dist/strategies.js";
import { bareNode, benchArgs, fastestOf, measure, scaled, scratch, show } from "./measure.mjs";

function slowestMoveMs(rules, games) {
  let slowest = 0;
  for (let game = 0; game < games; game++) {
    const ocean = new Ocean(rules, randomLayout(rules, `${game}`));
    const player = STRATEGIES.expert.start({ rules, seed: `${game}` });
    while (ocean.shipsAfloat > 0) {
      const started = performance.now();
      ocean.fire(player.shoot({ rules, shots: ocean.shots, pending: [], incoming: [] }));
      slowest = Math.max(slowest, performance.now() - started);
    }
  }
  return slowest;
}

export default function benchAi() {
  const empty = join(scratch, "empty.json");
  writeFileSync(empty, '{"shots":[]}');
  const [{ seconds }, bare] = fastestOf(15, [() => measure("battleship", ["analyze", empty]), bareNode]);
  show(
    "exact posterior of the empty board",
    `${seconds.toFixed(2)} s`,
    `bare Node starts in ${bare.seconds.toFixed(2)} s`,
  );

  for (const [feedback, games] of [
    ["named", scaled(4000)],
    ["silent", scaled(1000)],
  ]) {
    const cost = (strategy) => () =>
      measure("battleship", [...benchArgs(strategy, games, 1), "--feedback", feedback]);
    const perGame = ({ cpuSeconds }) => `${((1000 * cpuSeconds) / games).toFixed(1)} ms of CPU a game`;
    const [expert, density] = fastestOf(3, [cost("expert"), cost("density")]);
    show(`expert, ${feedback}`, perGame(expert), `${expert.megabytes} MB; density takes ${perGame(density)}`);
  }

  const { megabytes } = measure("battleship", [
    ...benchArgs("expert", scaled(6000), 2),
    "--feedback",
    "silent",
  ]);
  show("expert, silent, 6,000 games on two threads", `${megabytes} MB`);

  const big = { rows: 26, cols: 26 };
  const crowd = Array(4).fill(PRESETS.russian.fleet).flat();
  for (const [label, changes] of [
    ["classic", {}],
    ["26x26", big],
    ["26x26, 40 ships, silent", { ...big, fleet: crowd, feedback: "silent" }],
  ]) {
    show(`expert's slowest move, ${label}`, `${slowestMoveMs(makeRules(changes), scaled(5)).toFixed(0)} ms`);
  }
}
