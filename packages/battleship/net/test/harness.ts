// Test helpers that start real servers and sockets on the loopback address.
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeRules } from "@flotilla/engine";
import { nextView } from "@flotilla/session";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { RemoteSeat } from "../src/client/index.ts";
import { nodeSocketFactory, startServer } from "../src/server/index.ts";

export const rules = makeRules({ rows: 3, cols: 3, fleet: [2] });
export const place = (row, col) => ({ type: "place", layout: [{ row, col, direction: "across" }] });
export const fire = (row, col) => ({ type: "fire", squares: [{ row, col }] });
export const scratch = () => mkdtempSync(join(tmpdir(), "flotilla-"));

export async function serve(options = {}) {
  const warnings = [];
  const server = await startServer({
    address: "127.0.0.1",
    port: 0,
    warn: (text) => warnings.push(text),
    ...options,
  });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { port: server.port, url: `http://127.0.0.1:${server.port}/`, close, warnings };
}

export async function sit(server, request = {}) {
  const [heard, sockets] = [[], []];
  const socketFactory = nodeSocketFactory();
  const open = (address) => {
    sockets.push(socketFactory.open(address).on("message", (data) => heard.push(String(data))));
    return sockets.at(-1);
  };
  const seat = await RemoteSeat.take({
    server: server.url,
    rules,
    socketFactory: { ...socketFactory, open },
    ...request,
  });
  onTestFinished(() => seat.leave());
  return Object.assign(seat, { heard, sockets });
}

export async function startGame(server, hidden = place(2, 0)) {
  const host = await sit(server);
  const guest = await sit(server, { room: host.room });
  await host.act(place(0, 0));
  await guest.act(hidden);
  await nextView(host, (view) => view.shotsDue > 0);
  return { host, guest };
}

export async function rawSocket(server, options) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket`, options);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  return { socket, heard, say: (message) => socket.send(JSON.stringify({ v: 1, ...message })) };
}
