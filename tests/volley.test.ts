import { expect, test } from "vitest";
import { inProject, sandbox } from "./helpers.ts";

const FACTIONS = inProject("examples/factions.csv");
const SIDES = `${FACTIONS}#guild ${FACTIONS}#Swarm`;

test("factions fight under their own names in every command, and JSON keeps its keys", () => {
  const { run, json } = sandbox();
  const commands = [
    `${SIDES} --seed 1 --verbose`,
    `${SIDES} --runs 1000`,
    ...["odds", "rank", "balance"].map((command) => `${command} ${SIDES}`),
    `lineup ${SIDES} --side Guild --budget 5`,
    `sweep ${SIDES} --vary Swarm:Hive:armor=0..2`,
    `compare ${SIDES} ${FACTIONS}#Guild ${FACTIONS}#Wardens`,
  ];
  for (const command of commands) {
    const { stdout, stderr } = run(`battle ${command}`);
    expect([command, /Swarm/.test(stdout), /Rebel|Empire|Imperial/.test(stdout + stderr)]).toEqual([
      command,
      true,
      false,
    ]);
    expect(stderr).toContain("so the volley rule is used");
  }
  expect(run(`battle odds ${SIDES}`).stdout).toMatch(/Guild +│ +Swarm .*Guild wins .*Swarm wins /s);
  const [odds] = json(`battle odds ${SIDES} --rounds 2`).results;
  expect(odds.imperial + odds.rebel + odds.draw + odds.undecided).toBeCloseTo(1, 10);
  expect(odds.losses.rebel.map(({ name }) => name)).toEqual(["Drone", "Stinger", "Hive"]);
});

test("a batch gives the same on any number of threads", () => {
  const { json } = sandbox();
  const [one, two] = [1, 2].map((threads) => ({
    ...json(`battle ${SIDES} --runs 200000 --seed s --threads ${threads}`),
    timing: 0,
  }));
  expect(two).toEqual(one);
});

test("balance writes its change into the whole sheet, which then has the odds that it claimed", () => {
  const { json } = sandbox();
  const [{ rebel }] = json(`battle balance ${SIDES} --out new.csv`).changes;
  expect(json("battle odds new.csv#Guild new.csv#Swarm").results[0].rebel).toBe(rebel);
  expect(json("battle matrix new.csv --budget 10 --precision 10%").names).toEqual([
    "Guild",
    "Swarm",
    "Wardens",
  ]);
});

test("in a matrix of plain files each file is a faction, under either rule", () => {
  const { write, json, ok, run } = sandbox();
  write("big.csv", "name,attack,defense,cost\nHulk,4,4,4\n");
  write("small#1.csv", "name,attack,defense,cost\nGnat,1,1,1\n");
  for (const rule of ["duel", "volley"])
    expect(json(`battle matrix big.csv small#1.csv --budget 8 --rule ${rule}`).names).toEqual([
      "big",
      "small#1",
    ]);
  expect(ok("battle matrix big.csv small#1.csv --budget 8 --csv")).toMatch(/^faction,big,small#1\nbig,0.5,/);
  expect(run("battle matrix big.csv small#1.csv --budget 3").stderr).toContain(
    "A budget of 3 buys nothing of big, which costs 4.",
  );
  expect(run("battle matrix --budget 8 --csv big.csv small#1.csv").status).toBe(2);
});

test("a sampled answer says so in text, JSON, CSV and on its page", () => {
  const { ok, json, read } = sandbox();
  const command = `battle odds ${SIDES} --budget 6`;
  expect(ok(`${command} --csv odds.csv --report odds.html`)).toMatch(
    /^Sampled odds.*\d% ±0\.\d\d.*Each ± is a 95% interval/s,
  );
  expect(read("odds.csv")).toContain("sampled_battles,rebel_margin");
  expect(read("odds.html")).toMatch(/Sampled odds.*from the seed 0/s);
  const [{ rebel, sampled }] = json(command).results;
  expect([sampled.intervals.rebel.low < rebel, rebel < sampled.intervals.rebel.high]).toEqual([true, true]);
});

test("a faction whose name starts with The gets no second article", () => {
  const { run, write } = sandbox();
  write("a.csv", "name,attack,defense,accuracy\nWasp,1,2,50%\n");
  write("b.csv", "name,attack,defense,accuracy\nQueen,1,6,50%\n");
  const said = ["--seed 1 --verbose", "balance --vary rebel:Queen:defense --out c.csv"].map((words) => {
    const { stdout, stderr } = run([`battle ${words} a.csv b.csv --names`, "The Union,The Hive"]);
    return stdout + stderr;
  });
  for (const text of said)
    expect([text, /the the/i.test(text)]).toEqual([expect.stringContaining("The Hive Queen"), false]);
});

test("a ranking with costs says when the battle is too one-sided to judge them", () => {
  const { ok, write } = sandbox();
  const roster = (count) => `name,attack,defense,count,cost,accuracy\nWasp,1,1,${count},1,50%\n`;
  write("few.csv", roster(4));
  write("many.csv", roster(12));
  expect(ok("battle rank few.csv many.csv")).toContain("Per cost can mislead");
  expect(ok("battle rank few.csv few.csv")).not.toContain("mislead");
});
