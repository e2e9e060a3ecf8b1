import { nextView } from "@flotilla/session";
import { expect, test } from "vitest";
import { fire, serve, startGame } from "../../test/harness.ts";

test("a dropped client comes back by itself with its move, and the opponent is told meanwhile", async () => {
  const { host, guest } = await startGame(await serve());
  host.sockets[0].terminate();
  const fired = host.act(fire(2, 0));
  await nextView(guest, (view) => view.link === "opponent-away");
  await fired;
  expect(host.view).toMatchObject({ link: "connected", shots: [{ outcome: "hit" }] });
});
