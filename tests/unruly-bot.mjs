// Sweeps the board, and in every other game misbehaves as its argument says. It lists its process in pids.txt.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const habit = process.argv[2];
const say = (reply) => console.log(JSON.stringify(reply));
const MISDEEDS = {
  crash: () => process.exit(3),
  late() {},
  malformed: () => console.log("B7"),
  "repeated-shot": () => say({ row: 0, col: 0 }),
  flood: () => setInterval(() => process.stdout.write("x".repeat(1e5))),
};

appendFileSync("pids.txt", `${process.pid}\n`);
if (habit === "deaf") setInterval(() => {}, 1000);
let [games, shots] = [0, 0];
for await (const line of createInterface({ input: process.stdin })) {
  const { type } = JSON.parse(line);
  if (type === "game") [games, shots] = [games + 1, 0];
  if (type === "place") say({ ships: [] });
  if (type !== "shoot") continue;
  if (games === 2 && shots === 3 && habit in MISDEEDS) {
    console.error("last words");
    MISDEEDS[habit]();
  } else {
    say({ type: "note", text: "A message of an unknown type is ignored." });
    say({ row: Math.floor(shots / 10), col: shots++ % 10 });
  }
}
