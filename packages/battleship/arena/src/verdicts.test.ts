import { BUILT_INS } from "@flotilla/ai";
import { expect, test } from "vitest";
import { bench, tournament } from "./index.ts";

const rules = { rows: 4, cols: 4, fleet: [2] };
const twins = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, twin) => [
      `twin ${twin}`,
      { start: (game) => BUILT_INS.random.start({ ...game, seed: `${game.seed} ${twin}` }) },
    ]),
  );

test.each([
  ["bench", async (seed) => (await bench({ strategies: twins(10), rules, games: 20, seed })).comparisons],
  [
    "tournament",
    async (seed) => (await tournament({ strategies: twins(5), rules, games: 2, matches: 10, seed })).pairs,
  ],
])(
  "among equals, about one %s in twenty or fewer names any winner",
  async (_, verdicts) => {
    let wrong = 0;
    for (let run = 0; run < 150; run++) wrong += (await verdicts(`run ${run}`)).some(({ better }) => better);
    expect(wrong).toBeLessThanOrEqual(13);
  },
  60_000,
);

test.each([{ games: 300 }, { margin: 0.2 }])(
  "giving up the hard games is no way to win, with %j",
  async (limit) => {
    const quitter = {
      start(game) {
        const player = BUILT_INS.random.start(game);
        return {
          shoot: (view) =>
            view.shots.length < 9 ? player.shoot(view) : Promise.reject(new Error("Too hard")),
        };
      },
    };
    const { strategies, comparisons } = await bench({
      strategies: { steady: BUILT_INS.random, quitter },
      rules,
      seed: "1",
      ...limit,
    });
    const [steady, { mean, score, finished, games }] = strategies;
    expect([mean < steady.mean, steady.score, comparisons[0].better]).toEqual([true, steady.mean, "steady"]);
    expect(score).toBeCloseTo((mean * finished + 16 * (games - finished)) / games);
  },
);
