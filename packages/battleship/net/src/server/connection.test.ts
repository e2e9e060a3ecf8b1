import { once } from "node:events";
import { expect, test } from "vitest";
import { fire, rawSocket, rules, serve, sit } from "../../test/harness.ts";
import { newSecret } from "../protocol.ts";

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
  const server = await serve({ limits: { rooms: 1, messagesPerSecond: 5 } });
  const long = await rawSocket(server);
  long.socket.send("x".repeat(20_000));
  expect((await once(long.socket, "close"))[0]).toBe(1009);

  const fast = await rawSocket(server);
  fast.say({ type: "create", rules, token: newSecret() });
  await once(fast.socket, "message");
  for (let id = 0; id < 50; id++) fast.say({ type: "act", id, round: 0, move: 0, action: fire(0, 0) });
  await once(fast.socket, "close");
  expect(fast.heard.at(-1).reason).toMatch(/messages a second/);
  await expect(sit(server)).rejects.toThrow("no room");

  const small = await serve({ limits: { connections: 1 } });
  await sit(small);
  await expect(sit(small)).rejects.toThrow("No game server answers");
});
