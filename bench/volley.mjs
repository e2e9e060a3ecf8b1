import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { parseRoster } from "../dist/fleet.js";
import {
  fastestOf,
  isQuick,
  measure,
  nodeArgs,
  percentile,
  scaled,
  scratch,
  show,
  timed,
} from "./measure.mjs";

const PLAIN_RUNS = scaled(250_000);
const RUNS = scaled(4_000_000);
const EDITS = scaled(20);

/** The volley rule as it reads, on arrays, for ships with no dice in their attack. */
function firstArmyWins(rosters) {
  const armies = rosters.map((roster) =>
    roster.flatMap((ship) => Array.from({ length: ship.count }, () => ({ ...ship }))),
  );
  while (armies.every(({ length }) => length > 0)) {
    const hits = armies.map((army) => army.filter(({ accuracy }) => Math.random() < accuracy));
    for (const [side, army] of armies.entries()) {
      for (const { attack } of hits[1 - side]) {
        if (army.length > 0) army[0].defense -= attack;
        if (army[0]?.defense <= 0) army.shift();
      }
    }
  }
  return armies[0].length > 0;
}

function write(name, lines) {
  writeFileSync(join(scratch, name), lines.join("\n"));
  return join(scratch, name);
}

/** Two files of so many tens of units, each destroyed by one hit, as in a board game. */
function armiesOf(tens) {
  return [
    [`Foot,1,1,${6 * tens},1/6`, `Tank,1,1,${3 * tens},3/6`, `Bomber,1,1,${tens},4/6`],
    [`Foot,1,1,${8 * tens},2/6`, `Tank,1,1,${tens},3/6`, `Fighter,1,1,${tens},4/6`],
  ].map((lines, side) => write(`${tens}-${side}.csv`, ["name,attack,defense,count,accuracy", ...lines]));
}

/** Six factions of ten kinds of ship, with damage dice, several shots and armor. Each has 20 ships in all. */
function sixFactions() {
  const ships = Array.from({ length: 60 }, (_, index) => {
    const [faction, size] = [Math.floor(index / 10), index % 10];
    const attack = ["1", "2", "d3", "d6"][Math.floor(size / 3)];
    const stats = [attack, 1 + size + (faction % 3), 2, 1 + size, `${4 + ((size + faction) % 5)}/10`];
    return [`Faction ${faction}`, `Ship ${index}`, ...stats, 1 + (index % 2), Number(size > 7)].join();
  });
  return write("factions.csv", ["faction,name,attack,defense,count,cost,accuracy,shots,armor", ...ships]);
}

/** Runs in the page. The time from an edit until the odds that follow from it are shown. */
async function timeEdit([field, value]) {
  const odds = document.querySelector(".odds");
  const began = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (odds.ariaBusy === "true");
  return performance.now() - began;
}

async function benchLab(file) {
  const server = spawn(process.execPath, nodeArgs("battleship", ["serve", "--port", 0]));
  const executablePath = String(execSync("command -v chromium || command -v chromium-headless-shell")).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const [address] = /http:\S+\//.exec(await once(server.stdout, "data"));
    const page = await browser.newPage();
    await page.goto(`${address}#/lab`);
    await page.locator("input[type=file]").first().setInputFiles(file);
    const field = await page.getByLabel("Faction 0 line 5 defense").elementHandle();
    const delays = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await page.waitForTimeout(500);
      delays.push(await page.evaluate(timeEdit, [field, 1 + edit]));
    }
    const [median, slowest] = [0.5, 1].map((share) => percentile(delays, share).toFixed(0));
    show("an edit in the lab, 20 a side", `median ${median} ms`, `slowest ${slowest} ms`);
  } finally {
    server.kill();
    await browser.close();
  }
}

export default async function benchVolley() {
  const [small, large] = [2, 40].map(armiesOf);
  const rosters = small.map((file) => parseRoster(readFileSync(file, "utf8")));
  const factions = sixFactions();
  const matrix = ["matrix", factions, "--budget", 40, ...(isQuick ? ["--precision", "20%"] : [])];
  const [plain, tuned, exact, byShip, byFaction] = fastestOf(3, [
    () => timed(() => Array.from({ length: PLAIN_RUNS }, () => firstArmyWins(rosters))),
    () => measure("battle", [...small, "--runs", RUNS, "--threads", 1]),
    () => measure("battle", ["odds", ...large]),
    () => measure("battle", [...matrix, "--by", "ship"]),
    () => measure("battle", [...matrix, "--by", "faction"]),
  ]);
  const rate = RUNS / tuned.seconds;
  show(
    "a batch of 20 a side, one thread",
    `${(rate / 1e6).toFixed(2)} million a second`,
    `${(rate / (PLAIN_RUNS / plain.seconds)).toFixed(1)} times a plain loop`,
  );
  show("exact odds, 400 a side", `${exact.seconds.toFixed(2)} s`, `${exact.megabytes} MB`);
  show(
    "a matrix of 6 factions of 10 ships",
    `${byShip.seconds.toFixed(1)} s by ship`,
    `${byFaction.seconds.toFixed(1)} s by faction`,
  );
  await benchLab(factions);
}
