import { once } from "node:events";
import { appendFileSync, copyFileSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeRules } from "@flotilla/engine";
import { nextView } from "@flotilla/play";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { makeTokens, parseLink, parseTokens, RemoteSeat } from "./client/index.ts";
import { newSecret } from "./protocol.ts";
import { startServer } from "./server/index.ts";

const rules = makeRules({ rows: 3, cols: 3, fleet: [2] });
const place = (row, col) => ({ type: "place", layout: [{ row, col, direction: "across" }] });
const fire = (row, col) => ({ type: "fire", squares: [{ row, col }] });
const scratch = () => mkdtempSync(join(tmpdir(), "flotilla-"));

async function serve(options = {}) {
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

async function sit(server, request = {}) {
  const [heard, sockets] = [[], []];
  const openSocket = (address) => {
    sockets.push(new WebSocket(address).on("message", (data) => heard.push(String(data))));
    return sockets.at(-1);
  };
  const seat = await RemoteSeat.take({ server: server.url, rules, openSocket, ...request });
  onTestFinished(() => seat.leave());
  return Object.assign(seat, { heard, sockets });
}

async function startGame(server, hidden = place(2, 0)) {
  const host = await sit(server);
  const guest = await sit(server, { room: host.room });
  await host.act(place(0, 0));
  await guest.act(hidden);
  await nextView(host, (view) => view.shotsDue > 0);
  return { host, guest };
}

async function rawSocket(server, options) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket`, options);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  return { socket, heard, say: (message) => socket.send(JSON.stringify({ v: 1, ...message })) };
}

test("nothing sent to a player depends on what is hidden from them", async () => {
  const transcripts = [];
  for (const hidden of [place(2, 0), place(1, 1)]) {
    const { host, guest } = await startGame(await serve(), hidden);
    await host.act(fire(0, 0));
    await nextView(guest, (view) => view.shotsDue > 0);
    await guest.act(fire(0, 1));
    await nextView(host, (view) => view.shotsDue > 0);
    await expect(host.act(fire(0, 0))).rejects.toThrow("already tried");
    transcripts.push(host.heard.join("\n").replaceAll(host.room, "room").replaceAll(host.token, "token"));
  }
  expect(transcripts[0]).toContain('"outcome":"hit"');
  expect(transcripts[0]).toBe(transcripts[1]);
});

test("a repeated or stale move does no harm", async () => {
  const server = await serve();
  const { host, guest } = await startGame(server);
  const { heard, say } = await rawSocket(server);
  say({ type: "join", room: host.room, token: host.token });
  say({ type: "act", id: 1, round: 1, move: 0, action: fire(1, 1) });
  await nextView(guest, (view) => view.shotsDue > 0);
  await guest.act(fire(1, 1));
  say({ type: "act", id: 2, round: 1, move: 0, action: fire(1, 2) });
  await vi.waitFor(() => expect(heard).toContainEqual({ v: 1, type: "stale", id: 2 }));
  expect([guest.view.incoming.length, host.lost]).toEqual([1, "Your seat was opened somewhere else."]);
});

test("a dropped client comes back by itself with its move, and the opponent is told meanwhile", async () => {
  const { host, guest } = await startGame(await serve());
  host.sockets[0].terminate();
  const fired = host.act(fire(2, 0));
  await nextView(guest, (view) => view.link === "opponent-away");
  await fired;
  expect(host.view).toMatchObject({ link: "connected", shots: [{ outcome: "hit" }] });
});

test("a third player is turned away, but a former token gets its seat back", async () => {
  const server = await serve();
  const { host, guest } = await startGame(server);
  await expect(sit(server, { room: host.room })).rejects.toThrow("Both seats");
  await expect(sit(server, { room: newSecret() })).rejects.toThrow("no such game");
  guest.leave();
  await nextView(host, (view) => view.link === "opponent-away");
  expect((await sit(server, { room: host.room, formerTokens: [host.token, guest.token] })).view.side).toBe(1);
});

test("resigning ends the game, and a rematch needs both players", async () => {
  const { host, guest } = await startGame(await serve());
  await guest.act({ type: "resign" });
  await guest.act({ type: "rematch" });
  expect((await nextView(host, (view) => view.end?.rematch.opponent)).end.won).toBe(true);
  await host.act({ type: "rematch" });
  expect(host.view).toMatchObject({ round: 2, score: { own: 1, opponent: 0 } });
});

test("stored games outlast the server, even with a torn last line", async () => {
  const folder = scratch();
  const first = await serve({ folder });
  const { host, guest } = await startGame(first);
  await host.act(fire(2, 0));
  await first.close();
  const file = join(folder, `${host.room}.jsonl`);
  expect(readFileSync(file, "utf8")).not.toContain(host.token);
  appendFileSync(file, '{"side":1,"act');

  const second = await serve({ folder, port: first.port });
  await guest.act(fire(2, 2));
  await second.close();
  const third = await serve({ folder, port: first.port });
  await nextView(host, (view) => view.shotsDue > 0);
  await host.act(fire(2, 1));
  expect([host.view.end.won, third.warnings]).toEqual([true, []]);
});

test("a version 1 room opens whole, and a damaged one is left alone", async () => {
  const [folder, room] = [scratch(), "1".repeat(32)];
  copyFileSync(new URL("../samples/room-v1.jsonl", import.meta.url), join(folder, `${room}.jsonl`));
  writeFileSync(join(folder, "broken.jsonl"), "nonsense\n");
  const server = await serve({ folder });
  const { view } = await sit(server, { room, token: "a".repeat(32) });
  expect(view).toMatchObject({
    opponent: "Guest",
    shots: [{ row: 2, col: 0, outcome: "hit" }],
    link: "opponent-away",
  });
  expect([server.warnings.length, readdirSync(folder).length]).toEqual([1, 2]);
});

test("an abandoned room expires", async () => {
  const folder = scratch();
  const first = await serve({ folder });
  const { room } = await sit(first).then((seat) => seat.leave() ?? seat);
  await first.close();
  await expect(sit(await serve({ folder, limits: { unansweredRoomMs: -1000 } }), { room })).rejects.toThrow(
    "expired",
  );
  expect(readdirSync(folder)).toEqual([]);
});

test("only the server's own page may open a socket", async () => {
  const server = await serve({ publicUrl: "https://games.example/" });
  for (const origin of [`http://127.0.0.1:${server.port}`, "https://games.example"])
    await rawSocket(server, { origin });
  const rebound = { origin: "http://other.example", headers: { host: "other.example" } };
  for (const options of [
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    rebound,
  ]) {
    await expect(rawSocket(server, options)).rejects.toThrow("403");
  }
});

test.each([
  ["nonsense", /not valid JSON/],
  ['{"v":2,"type":"join"}', /version 1/],
  ['{"v":1,"type":"act","id":0,"round":1,"move":0,"action":{"type":"resign"}}', /Take a seat/],
  [
    JSON.stringify({ v: 1, type: "create", rules: {}, token: newSecret(), name: "\x1b[2J" }),
    /control characters/,
  ],
])("the message %s ends the connection with a reason", async (text, reason) => {
  const { socket, heard } = await rawSocket(await serve());
  socket.send(text);
  await once(socket, "close");
  expect(heard[0].reason).toMatch(reason);
});

test("message size, rate, rooms and connections are limited", async () => {
  const server = await serve({ limits: { rooms: 1, messagesASecond: 5 } });
  const long = await rawSocket(server);
  long.socket.send("x".repeat(20_000));
  expect((await once(long.socket, "close"))[0]).toBe(1009);

  const fast = await rawSocket(server);
  fast.say({ type: "create", rules, token: newSecret() });
  for (let id = 0; id < 50; id++) fast.say({ type: "act", id, round: 0, move: 0, action: fire(0, 0) });
  await once(fast.socket, "close");
  expect(fast.heard.at(-1).reason).toMatch(/messages a second/);
  await expect(sit(server)).rejects.toThrow("no room");

  const small = await serve({ limits: { connections: 1 } });
  await sit(small);
  await expect(sit(small)).rejects.toThrow("No game server answers");
});

test("nothing but the client's own files is served", async () => {
  const pages = scratch();
  writeFileSync(join(pages, "index.html"), "<p>");
  const { port } = await serve({ pages });
  const statusOf = async (path) =>
    (await once(get({ host: "127.0.0.1", port, path }), "response"))[0].resume().statusCode;
  expect(await Promise.all(["/", "/?a", "/../package.json", "/%2e%2e/x.js"].map(statusOf))).toEqual([
    200, 200, 404, 404,
  ]);
});

test("a link that was cut short is refused", () => {
  expect(() => parseLink("http://127.0.0.1:1/#abc")).toThrow("cut short");
});

test("version 1 seat tokens open whole", () => {
  const text = readFileSync(new URL("../samples/seats-v1.json", import.meta.url), "utf8");
  expect([parseTokens(text), makeTokens(parseTokens(text))]).toEqual([["a".repeat(32)], text]);
});
