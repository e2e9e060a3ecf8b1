import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "./helpers.ts";
import { pageOf } from "./manual.ts";
import { outsider } from "./outsider.ts";

const SLOW = 400_000;

const PROGRAM = `
import { makeRules, Ocean, randomLayout } from "flotilla/engine";
import { exactOdds, parseRoster, simulateBattles } from "flotilla/fleet";
import { STRATEGIES, type Strategy } from "flotilla/strategies";
import { Tqueue } from "flotilla/tqueue";
import { analyze } from "flotilla/analysis";
import { bench } from "flotilla/arena";

const rules = makeRules({ fleet: [2] });
const strategy: Strategy = STRATEGIES.expert;
const player = strategy.start({ rules, seed: "a" });
const ocean = new Ocean(rules, randomLayout(rules, "b"));
while (ocean.shipsAfloat > 0) ocean.fire(player.shoot({ rules, shots: ocean.shots, pending: [], incoming: [] }));

const roster = parseRoster("Twin,Fighter,5,5");
const rosters = { rebel: roster, imperial: roster };
const games: number = (await bench({ strategies: { strategy }, games: 2 })).strategies[0].games;
console.log(games, analyze({ rules, shots: [] }).layouts);
// @ts-expect-error The queue's items are typed.
const front: string | undefined = new Tqueue([7]).front;
console.log(ocean.shots.at(-1)?.outcome, exactOdds(rosters, 1)[0].rebel, simulateBattles({ rosters, ships: 1 }, 9, "c").runs, front);
`;

const readmeCommand = (part) =>
  pageOf("README.md")
    .split("`")
    .find((code) => code.startsWith("npm ") && code.includes(part));

function expectWorkingCommands({ shell }, bins) {
  expect(
    JSON.parse(shell(join(bins, "battle"), "--ships 10 --runs 2e6 --threads 2 --json".split(" "))).runs,
  ).toBe(2e6);
  expect(
    shell(join(bins, "battleship"), "bench --strategies parity --games 5000 --threads 2".split(" ")),
  ).toContain("parity");
}

test("the tarball installs, with both commands and a typed library", { timeout: SLOW }, () => {
  const box = outsider();
  const { folder, shell, write } = box;
  // Packing the checkout itself would rebuild the bundle under the other tests.
  const copy = join(folder, "copy");
  const manifest = JSON.parse(shell("cat", [inProject("package.json")]));
  for (const name of manifest.files) cpSync(inProject(name), join(copy, name), { recursive: true });
  cpSync(inProject("scripts/prepare.mjs"), join(copy, "scripts/prepare.mjs"));
  write(
    "copy/scripts/workspace.mjs",
    `export const root = ${JSON.stringify(copy)}, SETUP_MARK = "", runTasks = () => {};`,
  );
  write("copy/package.json", JSON.stringify(manifest));
  const tarball = shell("npm", ["pack", "--silent", copy]).trim();

  shell("sh", ["-c", readmeCommand(".tgz")]);
  expectWorkingCommands(box, box.globalBins);

  write("package.json", '{"type":"module"}');
  shell("npm", ["install", "--prefer-offline", `./${tarball}`]);
  const scriptsIn = (path) => JSON.parse(box.read(`${path}/package.json`)).scripts;
  expect([scriptsIn("node_modules/flotilla").prepare, scriptsIn("copy")]).toEqual([
    undefined,
    manifest.scripts,
  ]);
  expectWorkingCommands(box, join(folder, "node_modules/.bin"));
  write("program.ts", PROGRAM);
  shell("node", [
    inProject("node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "program.ts",
  ]);
  expect(shell("node", ["program.js"])).toBe("2 180\nsunk 0.5 9 7\n");
});

test.skipIf(!existsSync(inProject(".git")))(
  "a git URL installs globally, and builds itself",
  { timeout: SLOW },
  () => {
    const box = outsider();
    const install = readmeCommand("--allow-git").replaceAll("URL", `git+file://${box.repository()}`);
    box.shell("sh", ["-c", install]);
    expectWorkingCommands(box, box.globalBins);
  },
);

test("the set-up still works once pnpm's store has moved", { timeout: SLOW }, () => {
  const { folder, shell, write } = outsider();
  const { packageManager, devDependencies } = JSON.parse(shell("cat", [inProject("package.json")]));
  const scripts = { tasks: "echo ran" };
  write(
    "package.json",
    JSON.stringify({ packageManager, scripts, devDependencies: { pnpm: devDependencies.pnpm } }),
  );
  for (const name of ["workspace.mjs", "run-tasks.mjs"])
    cpSync(inProject(`scripts/${name}`), join(folder, "scripts", name));
  write("pnpm-workspace.yaml", "storeDir: first");
  shell(inProject("node_modules/.bin/pnpm"), ["install"]);

  write("pnpm-workspace.yaml", "storeDir: second");
  // The install will empty node_modules. That only sometimes breaks a pnpm that runs from there, so it is
  // broken here first.
  rmSync(join(folder, "node_modules/pnpm/dist"), { recursive: true });
  expect(shell("node", ["scripts/run-tasks.mjs", "bundle"])).toContain("ran bundle");
});
