import { nextView } from "@flotilla/session";
import { expect, test, vi } from "vitest";
import { fire, place, rawSocket, serve, sit, startGame } from "../../test/harness.ts";
import { friendGames, lookAtRoom, obviousSeat } from "../client/index.ts";
import { newSecret } from "../protocol.ts";
import { nodeSocketFactory } from "./index.ts";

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
  expect([guest.view.incoming.length, host.lost.message]).toEqual([
    1,
    "Your seat was opened somewhere else. Play on there, or open the link here again to take it back.",
  ]);
});

test("a third player is turned away, but a look tells a device its own seats", async () => {
  const server = await serve();
  const { host, guest } = await startGame(server);
  await expect(sit(server, { room: host.room })).rejects.toThrow("Both seats");
  await expect(sit(server, { room: newSecret() })).rejects.toThrow("no such game");
  guest.leave();
  await nextView(host, (view) => view.link === "opponent-away");
  const look = (...tokens) => lookAtRoom(nodeSocketFactory(), server.url, { room: host.room, tokens });
  await expect(look(newSecret())).rejects.toThrow("Both seats");
  const shared = await look(host.token, guest.token);
  expect(friendGames([shared]).map(({ words }) => words)).toEqual([
    "Your turn, as Host",
    "Waiting for Host, as Guest",
  ]);
  expect([obviousSeat(shared), obviousSeat(await look(guest.token)).side]).toEqual([undefined, 1]);
});

test("resigning ends the game, and a rematch needs both players", async () => {
  const { host, guest } = await startGame(await serve());
  await guest.act({ type: "resign" });
  await guest.act({ type: "rematch" });
  expect((await nextView(host, (view) => view.end?.rematch.opponent)).end.won).toBe(true);
  await host.act({ type: "rematch" });
  expect(host.view).toMatchObject({ round: 2, score: { own: 1, opponent: 0 } });
});

test("resigning while ships are placed calls the game off, and the opponent is told", async () => {
  const server = await serve();
  const host = await sit(server, { name: "Ana" });
  const guest = await sit(server, { room: host.room });
  await host.act({ type: "resign" });
  await vi.waitFor(() => expect(guest.lost.message).toBe("Ana called this game off."));
  await expect(sit(server, { room: host.room, token: guest.token })).rejects.toThrow("called this game off");
});
