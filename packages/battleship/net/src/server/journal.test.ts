import {
  appendFileSync,
  copyFileSync,
  fdatasync,
  fstatSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLASSIC } from "@flotilla/engine";
import { nextView } from "@flotilla/session";
import { expect, test, vi } from "vitest";
import { fire, scratch, serve, sit, startGame } from "../../test/harness.ts";
import { Journal } from "./journal.ts";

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
  copyFileSync(new URL("../../samples/room-v1.jsonl", import.meta.url), join(folder, `${room}.jsonl`));
  writeFileSync(join(folder, `${"f".repeat(32)}.jsonl`), "nonsense\n");
  const server = await serve({ folder });
  await expect(sit(server, { room: "f".repeat(32) })).rejects.toThrow("no such game");
  const { view } = await sit(server, { room, token: "a".repeat(32) });
  expect(view).toMatchObject({
    opponent: "Guest",
    shots: [{ row: 2, col: 0, outcome: "hit" }],
    link: "opponent-away",
  });
  expect([server.warnings.length, readdirSync(folder).length]).toEqual([1, 2]);
});

test("a version 2 room opens whole", async () => {
  const [folder, room] = [scratch(), "2".repeat(32)];
  copyFileSync(new URL("../../samples/room-v2.jsonl", import.meta.url), join(folder, `${room}.jsonl`));
  const { view } = await sit(await serve({ folder }), { room, token: "a".repeat(32) });
  expect(view).toMatchObject({
    rules: { shapes: ["xx/x."] },
    shots: [{ row: 0, col: 0, outcome: "hit", ship: 0 }],
  });
});

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, fdatasync: vi.fn(fs.fdatasync) };
});

test("nobody hears of a move until the disk has it", async () => {
  const { host, guest } = await startGame(await serve({ folder: scratch() }));
  await nextView(guest, (view) => view.phase === "firing");
  let finishSync;
  fdatasync.mockImplementationOnce((_, done) => {
    finishSync = done;
  });
  const heardBefore = host.heard.length + guest.heard.length;
  const fired = host.act(fire(2, 0));
  await vi.waitFor(() => expect(finishSync).toBeDefined());
  await sleep(50);
  expect(host.heard.length + guest.heard.length).toBe(heardBefore);
  finishSync();
  await fired;
  expect(host.view.shots).toHaveLength(1);
});

test("a move that the disk refuses is undone, and can be made again", async () => {
  const folder = scratch();
  const { host } = await startGame(await serve({ folder }));
  fdatasync.mockImplementationOnce((_, done) => done(new Error("I/O error")));
  await expect(host.act(fire(2, 0))).rejects.toThrow("could not store");
  expect(readFileSync(join(folder, `${host.room}.jsonl`), "utf8")).not.toContain("fire");

  await host.act(fire(2, 0));
  expect(host.view.shots).toHaveLength(1);
});

test.skipIf(process.platform === "win32")("a new room's name is synced as well as its file", async () => {
  const synced = [];
  const note = (descriptor, done) => {
    synced.push(fstatSync(descriptor).ino);
    done();
  };
  fdatasync.mockImplementationOnce(note).mockImplementationOnce(note);
  const journal = new Journal(scratch(), "room");
  await journal.begin(CLASSIC);
  expect(synced).toEqual([journal.path, journal.folder].map((path) => statSync(path).ino));
});
