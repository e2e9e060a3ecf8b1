import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { blocksOf } from "./blocks.ts";
import { inlineRunner, inOrder } from "./runner.ts";

function fakeRunner(run) {
  return {
    window: 3,
    started: 0,
    closed: false,
    run(task) {
      this.started++;
      return run(task);
    },
    async close() {
      this.closed = true;
    },
  };
}

test("blocks cover the trials once", () => {
  expect([...blocksOf(7, 3)].map(({ start, size }) => [start, size])).toEqual([
    [0, 3],
    [3, 3],
    [6, 1],
  ]);
});

test("results come in task order, however they finish, and only a window runs ahead", async () => {
  const runner = fakeRunner(({ index }) => sleep(index % 2 ? 0 : 10, index));
  const seen = [];
  for await (const index of inOrder(runner, blocksOf(1e12, 1))) if (seen.push(index) === 5) break;
  expect([seen, runner.started, runner.closed]).toEqual([[0, 1, 2, 3, 4], 7, true]);
});

test("an abort ends the run without waiting for a block", async () => {
  const runner = fakeRunner(() => new Promise(() => {}));
  const first = await inOrder(runner, blocksOf(9, 1), AbortSignal.timeout(5)).next();
  expect([first.done, runner.closed]).toEqual([true, true]);
});

test("a failed block fails the run", async () => {
  const runner = inlineRunner({ run: () => Promise.reject(new Error("broken")) });
  await expect(inOrder(runner, blocksOf(9, 1)).next()).rejects.toThrow("broken");
});
