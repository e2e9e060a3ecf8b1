import { expect, onTestFinished, test, vi } from "vitest";
import { afterAwake } from "./awake-timer.ts";

test("a process that stands still for longer than the limit has not used the limit up", async () => {
  const action = vi.fn();
  onTestFinished(afterAwake(400, action));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  await new Promise((resolve) => setTimeout(() => setImmediate(resolve)));
  expect(action).not.toHaveBeenCalled();
  await vi.waitFor(() => expect(action).toHaveBeenCalledOnce(), 10_000);
});
