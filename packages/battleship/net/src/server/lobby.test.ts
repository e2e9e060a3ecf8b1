import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { rawSocket, rules, scratch, serve, sit, startGame } from "../../test/harness.ts";
import { newSecret } from "../protocol.ts";

const age = (folder, room, days) => {
  const then = Date.now() / 1000 - days * 86_400;
  utimesSync(join(folder, `${room}.jsonl`), then, then);
};

test("an invitation lasts a week from the last visit, and a game a month", async () => {
  const folder = scratch();
  const first = await serve({ folder });
  const rooms = [];
  for (const [days, isGame] of [
    [6, false],
    [8, false],
    [30, true],
    [32, true],
  ])
    rooms.push([(isGame ? (await startGame(first)).host : await sit(first)).room, days]);
  await first.close();
  await new Promise((resolve) => setTimeout(resolve, 100));
  for (const [room, days] of rooms) age(folder, room, days);
  await serve({ folder, limits: { upkeepMs: 10 } });
  const kept = [rooms[0], rooms[2]].map(([room]) => `${room}.jsonl`).sort();
  await vi.waitFor(() => expect(readdirSync(folder).sort()).toEqual(kept));
});

test("an invitation whose host is still waiting outlasts a restart, however old its file", async () => {
  const folder = scratch();
  const first = await serve({ folder });
  const host = await sit(first);
  await first.close();
  await vi.waitFor(() => expect(host.view.link).toBe("reconnecting"));
  age(folder, host.room, 9);
  const second = await serve({ folder, port: first.port });
  await vi.waitFor(() => expect(host.view.link).toBe("waiting"), 5000);
  expect((await sit(second, { room: host.room })).view.side).toBe(1);
});

test("one visitor can't take all the rooms", async () => {
  const server = await serve({ limits: { rooms: 6 }, publicUrl: "https://games.example/" });
  const create = async (address) => {
    const { say, heard } = await rawSocket(server, {
      headers: { "x-forwarded-for": `10.9.9.9, ${address}` },
    });
    say({ type: "create", rules, token: newSecret() });
    await vi.waitFor(() => expect(heard).not.toEqual([]));
    return heard[0].type;
  };
  const answers = [];
  for (const host of [1, 2, 3, 4]) answers.push(await create(`2001:db8::${host}`));
  expect([...answers, await create("192.0.2.1")]).toEqual([
    "seated",
    "seated",
    "seated",
    "goodbye",
    "seated",
  ]);
});
