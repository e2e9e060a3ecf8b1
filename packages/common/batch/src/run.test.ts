import { expect, onTestFinished, test, vi } from "vitest";
import { blocksOf, inlineRunner, runJob } from "./index.ts";

const listing = (isSettled = () => false) => ({
  trials: 10,
  tasks: () => blocksOf(10, 2),
  emptySum: () => [],
  add: (total, part) => total.push(...part),
  trialsIn: (total) => 2 * total.length,
  isSettled,
});
const runOptions = { threads: 1, openRunner: () => inlineRunner({ run: ({ index }) => [index] }) };

test("a job stops at the block that settles it", async () => {
  expect(
    (
      await runJob(
        listing((total) => total.length === 3),
        runOptions,
      )
    ).sum,
  ).toEqual([0, 1, 2]);
});

test("an aborted job goes on from its checkpoint, and works on no block twice", async () => {
  const [stop, heard] = [new AbortController(), []];
  const checkpoints = {
    save: (progress) => Object.assign(checkpoints, { resumed: structuredClone(progress) }),
  };
  const kept = { ...runOptions, checkpoints, onBlock: ([index]) => heard.push(index) };
  const first = await runJob(listing(), {
    ...kept,
    signal: stop.signal,
    onProgress: (done) => done === 4 && stop.abort(),
  });
  expect(first).toMatchObject({ sum: [0, 1], interrupted: true });
  expect([(await runJob(listing(), kept)).sum, heard]).toEqual(Array(2).fill([0, 1, 2, 3, 4]));
});

test("progress is saved after the first block, about once a second, and at the end", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const saved = [];
  await runJob(listing(), {
    ...runOptions,
    checkpoints: { save: ({ blocks }) => saved.push(blocks) },
    onBlock: () => vi.advanceTimersByTime(600),
  });
  expect(saved).toEqual([1, 3, 5, 5]);
});
