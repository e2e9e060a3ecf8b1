import { expect, onTestFinished, test, vi } from "vitest";
import { makeMessage } from "../protocol.ts";
import { Channel } from "./channel.ts";

/** The first socket works until it is closed. Each later one is handed to `fail`. */
function minutesUntilGivingUp(fail) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const sockets = [];
  const open = () => {
    const socket = Object.assign(new EventTarget(), { close() {} });
    if (sockets.push(socket) > 1) fail(socket);
    return socket;
  };
  let minutes;
  const failed = () => (minutes = performance.now() / 60_000);
  new Channel({ open }, "socket", { received() {}, dropped() {}, failed });
  sockets[0].dispatchEvent(new MessageEvent("message", { data: makeMessage({ type: "heartbeat" }) }));
  sockets[0].dispatchEvent(new Event("close"));
  vi.runAllTimers();
  return minutes;
}

test.each([
  ["refuses each connection", (socket) => setTimeout(() => socket.dispatchEvent(new Event("close")))],
  ["never answers", () => {}],
])("a client tries for 10 minutes when the server %s", (_, fail) => {
  const minutes = minutesUntilGivingUp(fail);
  expect(minutes).toBeGreaterThan(10);
  expect(minutes).toBeLessThan(10.25);
});
