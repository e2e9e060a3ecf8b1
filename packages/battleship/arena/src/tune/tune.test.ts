import { BUILT_INS } from "@flotilla/ai";
import { Random } from "@flotilla/random";
import { expect, test } from "vitest";
import { bench, idleParameters, tune } from "../index.ts";

const ROW = { rows: 1, cols: 9, fleet: [1] };

/** Fires in a random order, which differs with `order` and is no better for it. It needs 5 shots on average. */
const shuffler = {
  start({ seed, params }) {
    const cols = new Random(seed, `${params.order}`).shuffled([...Array(ROW.cols).keys()]);
    return { shoot: ({ shots }) => ({ row: 0, col: cols[shots.length] }) };
  },
};

test("a clearly better value wins, and the losers are dropped after the first round", async () => {
  const strategy = { start: (game) => BUILT_INS[game.params.plays].start(game) };
  const vary = { plays: ["random", "parity", "hunt-target"] };
  const { best, tried } = await tune({ strategy, vary, games: 400, seed: "s" });
  expect(best).toMatchObject({ params: { plays: "parity" }, games: 400 });
  expect(tried.map(({ games }) => games)).toEqual([50, 50, 50]);
});

test("among equal values, the race flatters its winner, but the interval holds the true mean 95 times in 100", async () => {
  const RUNS = 200;
  const vary = { order: [...Array(8).keys()] };
  let [covered, raced] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const { best, tried } = await tune({ strategy: shuffler, vary, rules: ROW, games: 40, seed: `${run}` });
    covered += Number(best.interval.low <= 5 && best.interval.high >= 5);
    raced += tried[0].mean / RUNS;
  }
  expect(raced).toBeLessThan(4.6);
  expect(covered / RUNS).toBeCloseTo(0.95, 1);
});

test.each([
  [{ order: [1, 1] }, "at least two values"],
  [{ a: [...Array(30).keys()], b: [...Array(30).keys()] }, "900 combinations"],
])("refuses a grid that is too small or too large", async (vary, message) => {
  await expect(tune({ strategy: shuffler, vary })).rejects.toThrow(message);
});

test("a hider places each layout, and one that fails ends the run with its cause", async () => {
  const strategies = { sweep: { start: () => ({ shoot: ({ shots }) => ({ row: 0, col: shots.length }) }) } };
  const hidingAt = (col) => ({ start: () => ({ place: () => [{ row: 0, col, direction: "across" }] }) });
  expect((await bench({ strategies, rules: ROW, games: 5, layouts: hidingAt(6) })).strategies[0].mean).toBe(
    7,
  );
  await expect(bench({ strategies, rules: ROW, layouts: hidingAt(9) })).rejects.toThrow(
    "The hider placed no fleet",
  );
});

test("a value that crashes comes last with its cause, and only an unread parameter is called idle", async () => {
  const strategy = { start: (game) => BUILT_INS[game.params.plays].start(game) };
  const vary = { plays: ["nobody", "parity", "random"], misspelt: [1, 2] };
  const { best, tried } = await tune({ strategy, vary, games: 20, seed: "s" });
  expect(best.params.plays).toBe("parity");
  expect(tried.at(-1)).toMatchObject({ params: { plays: "nobody" }, faultsByKind: { crash: { count: 1 } } });
  expect(idleParameters(tried)).toEqual(["misspelt"]);
});

test("an interrupted race names the leader of its table", async () => {
  const stop = new AbortController();
  const { best, tried } = await tune({
    strategy: { start: (game) => BUILT_INS[game.params.plays].start(game) },
    vary: { plays: ["random", "parity"] },
    games: 59,
    signal: stop.signal,
    onProgress: (done) => done > 0.6 && stop.abort(),
  });
  expect([best.params, tried[0].params]).toEqual([{ plays: "parity" }, { plays: "parity" }]);
});
