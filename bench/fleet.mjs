import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseRoster } from "../dist/fleet.js";
import { bareNodeSeconds, fastestOf, inProject, measure, show } from "./measure.mjs";

const SHIPS = 10;
const PLAIN_RUNS = 1e6;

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
  const plainRate =
    PLAIN_RUNS / fastestOf(3, () => Array.from({ length: PLAIN_RUNS }, () => firstRosterWins(rosters)));
  show("plain loop, 10 a side", millions(plainRate));

  const batch = (runs, threads) => {
    const run = measure("battle", [...files, "--ships", SHIPS, "--runs", runs, "--threads", threads], {
      tries: 3,
    });
    return { ...run, rate: runs / run.seconds };
  };
  const [one, two] = [batch(2e8, 1), batch(2e8, 2)];
  show(
    "200 million battles, one thread",
    millions(one.rate),
    `${(one.rate / plainRate).toFixed(1)} times the plain loop, ${one.megabytes} MB`,
  );
  show(
    "200 million battles, two threads",
    millions(two.rate),
    `${(two.rate / one.rate).toFixed(2)} times one thread, ${two.megabytes} MB`,
  );

  const start = `bare Node starts in ${bareNodeSeconds().toFixed(2)} s`;
  for (const [command, ships, tries] of [
    ["odds", 10, 3],
    ["odds", 50, 3],
    ["odds", 200, 1],
    ["rank", 10, 3],
    ["lineup", 10, 1],
  ]) {
    show(
      `${command}, ${ships} a side`,
      `${measure("battle", [command, ...files, "--ships", ships], { tries }).seconds.toFixed(2)} s`,
      start,
    );
  }
}
