import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseRoster } from "../dist/fleet.js";
import { bareNode, fastestOf, inProject, measure, scaled, show, timed } from "./measure.mjs";

const SHIPS = 10;
const PLAIN_RUNS = scaled(1e6);
const RUNS = scaled(6e7);

/** The baseline: the rule as it reads, round by round on arrays. */
function firstRosterWins(rosters) {
  const [ours, theirs] = rosters.map((roster) => {
    const team = [];
    while (team.length < SHIPS) team.push({ ...roster[Math.floor(Math.random() * roster.length)] });
    return team;
  });
  const destroys = (attackers, defenders) => {
    defenders[0].defense -= attackers[0].attack;
    return defenders[0].defense <= 0 && defenders.shift();
  };
  while (ours.length > 0 && theirs.length > 0 && ours[0].attack + theirs[0].attack > 0) {
    if (Math.random() < 0.5) destroys(ours, theirs) || destroys(theirs, ours);
    else destroys(theirs, ours) || destroys(ours, theirs);
  }
  return theirs.length === 0;
}

export default function benchFleet(given) {
  const files =
    given.length > 0
      ? given.map((file) => resolve(process.env.INIT_CWD ?? ".", file))
      : ["imperial.txt", "rebel.txt"].map(inProject);
  const rosters = files.map((file) => parseRoster(readFileSync(file, "utf8")));
  const millions = (rate) => `${(rate / 1e6).toFixed(2)} million a second`;
  const batch = (threads) => () =>
    measure("battle", [...files, "--ships", SHIPS, "--runs", RUNS, "--threads", threads]);
  const plainBatch = () => timed(() => Array.from({ length: PLAIN_RUNS }, () => firstRosterWins(rosters)));
  const [plain, one, two] = fastestOf(4, [plainBatch, batch(1), batch(2)]);
  const [plainRate, oneRate] = [PLAIN_RUNS / plain.seconds, RUNS / one.seconds];
  show("plain loop, 10 a side", millions(plainRate));
  show(
    "60 million battles, one thread",
    millions(oneRate),
    `${(oneRate / plainRate).toFixed(1)} times the plain loop, ${one.megabytes} MB`,
  );
  show(
    "60 million battles, two threads",
    millions(RUNS / two.seconds),
    `${(one.seconds / two.seconds).toFixed(2)} times one thread, ${two.megabytes} MB`,
  );

  for (const [command, ships, rounds, ...more] of [
    ["odds", 10, 15],
    ["odds", 50, 7],
    ["odds", 200, 1],
    ["rank", 10, 7],
    ["lineup", 10, 2],
    ["sweep", 10, 2, "--vary", "rebel:attack=51%..150%/1%"],
    ["balance", 10, 2],
  ]) {
    const [run, bare] = fastestOf(rounds, [
      () => measure("battle", [command, ...files, "--ships", scaled(ships), ...more]),
      bareNode,
    ]);
    show(
      `${command}, ${ships} a side`,
      `${run.seconds.toFixed(2)} s`,
      `bare Node starts in ${bare.seconds.toFixed(2)} s`,
    );
  }
}
