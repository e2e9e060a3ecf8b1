import { execFileSync, execSync, spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProject, sandbox } from "./helpers.ts";
import { blocksOf } from "./manual.ts";

const hasGymnasium = spawnSync("python3", ["-c", "import gymnasium"]).status === 0;
if (!hasGymnasium) console.warn("python3 has no gymnasium, so the tests that need it are skipped.");

function workbench() {
  const box = sandbox();
  box.write("battleship", `#!/bin/sh\nexec node '${inProject("dist/battleship.js")}' "$@"\n`);
  chmodSync(join(box.folder, "battleship"), 0o755);
  const env = {
    ...box.options.env,
    PATH: box.folder + delimiter + process.env.PATH,
    PYTHONPATH: inProject("examples"),
  };
  return {
    ...box,
    python: (...args) => execFileSync("python3", args, { ...box.options, env, encoding: "utf8" }),
    shell: (line) => execSync(line, { ...box.options, env, encoding: "utf8" }),
  };
}

describe.skipIf(!hasGymnasium)("from Python", () => {
  test("the environment passes Gymnasium's own check, and masked play ends every game", () => {
    const script = `
import warnings
from gymnasium.utils.env_checker import check_env
from gym_env import BattleshipEnv
warnings.simplefilter("error")
for settings in [{}, {"rules": {"rows": 6, "cols": 8, "salvoSize": 3, "feedback": "outline"}}, {"opponent": "density"}]:
    env = BattleshipEnv(**settings)
    check_env(env, skip_render_check=True)
    board, info = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(100):
        board, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if done:
            break
    print(done, reward, ((board == 2) | (board == 3)).sum() == 17)
    env.close()`;
    expect(workbench().python("-c", script)).toBe("True -1.0 True\nTrue -1.0 True\nTrue -1.0 False\n");
  });

  test("either side may move first, wasted steps end an episode, and it renders", () => {
    const script = `
import gymnasium as gym, gym_env
env = gym.make("Battleship-v0", rules={"rows": 1, "cols": 2, "fleet": [2]}, opponent="random", render_mode="ansi")
wins = 0
for seed in range(200):
    env.reset(seed=seed)
    wins += [env.step(square)[1] for square in (0, 1)][1] > 0
print(70 < wins < 130)
env.close()
env = gym_env.BattleshipEnv("russian", render_mode="rgb_array")
env.reset()
print([env.step(0)[3] for _ in range(101)].index(True), env.render().shape)
env.close()`;
    expect(workbench().python("-c", script)).toBe("True\n100 (160, 160, 3)\n");
  });

  test("the manual's line times a step", () => {
    const { text } = blocksOf("docs/figures.md").find((block) => block.text.includes("timeit"));
    expect(workbench().shell(text.replace("timeit", "timeit -n 3"))).toMatch(/^3 loops, best of 5: /);
  });

  test("the example learner trains, and then outranks random as a bot", () => {
    const box = workbench();
    const learner = inProject("examples/learner.py");
    box.python(learner, "train", "chances.npy");
    const [mine, random] = box.json([
      "battleship tournament --strategies random --games 1 --matches 30 --seed s",
      "--bot",
      `mine=python3 '${learner}' play chances.npy`,
    ]).standings;
    expect([mine.name, mine.faults]).toEqual(["mine", 0]);
    expect(mine.eloInterval.low).toBeGreaterThan(random.eloInterval.high);
  });
});
