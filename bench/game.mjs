import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { bareNode, fastestOf, inProject, percentile, scaled, show, timeProcess } from "./measure.mjs";

const SETTLE_MS = 120;
const [bin, board] = ["dist/battleship.js", "examples/board.txt"].map(inProject);

/** From each key to the last output that it causes, on a pseudo-terminal from util-linux's `script`. */
async function keyDelays(keys) {
  const command = 'stty cols 80 rows 24; "$NODE" "$BIN" play --ai expert --board "$BOARD" --seed keys';
  const game = spawn("script", ["-qfc", command, "/dev/null"], {
    env: { ...process.env, TERM: "xterm-256color", NODE: process.execPath, BIN: bin, BOARD: board },
  });
  let lastOutput = 0;
  game.stdout.on("data", () => {
    lastOutput = performance.now();
  });
  await sleep(3000);
  const delays = [];
  for (const key of keys) {
    const pressed = performance.now();
    game.stdin.write(key);
    await sleep(SETTLE_MS);
    if (lastOutput > pressed) delays.push(lastOutput - pressed);
  }
  game.stdin.end("\x03");
  await once(game, "exit");
  return delays;
}

export default async function benchGame() {
  const lineMode = () => timeProcess(process.execPath, [bin, "play", "--board", board], "quit\n");
  const [start, bare] = fastestOf(15, [lineMode, bareNode]).map(({ seconds }) => seconds);
  show(
    "line mode starts",
    `${(1000 * (start - bare)).toFixed(0)} ms over bare Node`,
    `which takes ${(1000 * bare).toFixed(0)} ms`,
  );

  const delays = await keyDelays(["%", ...Array(scaled(25)).fill(["\x1b[B", "\x1b[C", "?", "\r"]).flat()]);
  const ms = (share) => `${percentile(delays, share).toFixed(0)} ms`;
  show(
    "a key press shows, with heat map and hints",
    `median ${ms(0.5)}`,
    `95% within ${ms(0.95)}, slowest ${ms(1)}`,
  );
}
