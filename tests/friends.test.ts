import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { executablePath, FLEET, openPage, serve } from "./browser.ts";
import { invite, join, playTiny, TINY } from "./friends.ts";
import { BOARD, findProgram, freePort, lines, SQUARES, sandbox } from "./helpers.ts";

/** A line to a port that can be cut without either end being told. */
async function wireTo(port) {
  const wire = { isCut: false };
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from
        .on("data", (bytes) => wire.isCut || to.write(bytes))
        .on("error", () => {})
        .on("close", () => to.destroy());
    if (wire.isCut) near.destroy();
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  return Object.assign(wire, { address: `http://127.0.0.1:${relay.address().port}/` });
}

/** Asks the server whether each seat is connected whose token is in `stored`. */
async function connectedSeats(link, stored) {
  const [address, room] = link.split("#");
  const tokens = [...new Set(stored.match(/[0-9a-f]{32}/g))].filter((secret) => secret !== room);
  const socket = new WebSocket(`${address.replace("http", "ws")}socket`);
  await once(socket, "open");
  socket.send(JSON.stringify({ v: 1, type: "look", rooms: [{ room, tokens }] }));
  const [answer] = await once(socket, "message");
  socket.terminate();
  return JSON.parse(answer).rooms[0].seats.map(({ isConnected }) => isConnected);
}

describe.skipIf(!executablePath)("with a friend", () => {
  test("a game against a terminal goes through a reload and a killed server, and both keep it", async () => {
    const { box, port, address, child } = await serve();
    const { host, link } = await invite(address);
    const { page } = host;
    await host.sees("works only on this machine");
    await host.expectUsable("invitation");
    const terminal = box.start([`battleship join ${link} --name <b>Ré</b> --board`, BOARD]);
    terminal.child.stdin.write(lines(SQUARES));
    await host.press("Ready");
    await host.fireAt(FLEET.slice(0, 5));
    expect(await host.button("Hint").count()).toBe(0);
    await page.reload();
    await host.fireAt(FLEET.slice(5, 7));
    await host.link("Flotilla").click();
    await host.tap(host.link("Your turn"));
    await host.fireAt(FLEET.slice(7, 9));
    await expect.poll(host.headline).toBe("Your turn");
    child.kill("SIGKILL");
    await host.sees("Reconnecting");
    await host.square("Enemy waters", "J9").click();
    await host.sees("That wasn't sent");
    await serve("", box, port);
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    await host.fireAt(FLEET.slice(9));

    await expect.poll(host.headline).toBe("You win in 17 shots!");
    expect([await terminal.exit, terminal.stdout]).toEqual([
      0,
      expect.stringMatching(/Reconnecting.*Host wins in 17 shots/s),
    ]);
    expect(await page.locator(".score").textContent()).toContain("<b>Ré</b>");
    expect(box.json("battleship games").games).toMatchObject([
      { against: "Host (friend)", result: "lost after 16 shots" },
    ]);
    await host.press("Review");
    await host.sees("17 hits in 17 shots");
  });

  test("while the server is down, Home says so and leads to the game with a friend", async () => {
    const { box, port, address, child } = await serve();
    const { host, link } = await invite(address, TINY, { serviceWorkers: "allow" });
    await join(link);
    await host.press("Ready");
    await host.page.evaluate(() => navigator.serviceWorker.ready);
    await host.link("Flotilla").click();
    child.kill("SIGKILL");
    await once(child, "exit");
    await host.page.reload();
    await host.sees("The server isn't answering");
    await host.expectUsable("home-server-down");
    await host.tap(host.link("The server isn't answering"));
    await host.sees("kept on the server");
    await host.expectUsable("server-down");
    await host.tap(host.link("Open"));
    await serve("", box, port);
    await host.sees("<i>Ana</i>");
  });

  test("two players who share a device each get their own seat back", async () => {
    const { host, link } = await invite((await serve()).address, TINY);
    const friend = await openPage(link, host);
    await friend.page.getByLabel("Your name").fill("Bea");
    await friend.press("Take the seat", "Ready");
    const stored = await friend.page.evaluate(() => JSON.stringify(localStorage));
    await Promise.all([host.page.close(), friend.page.close()]);
    // A seat that the server still thinks is in use would not be offered.
    await expect.poll(() => connectedSeats(link, stored)).toEqual([false, false]);
    const back = await openPage(link, host);
    await back.press("I am Host");
    await back.button("Ready").waitFor();
    expect(await back.page.locator(".score").textContent()).toContain("Bea");
  });

  test("a seat is taken only when asked for, a rematch can be declined, and each review is of its own game", async () => {
    const { host, link } = await invite((await serve()).address, TINY);
    const secondTab = await openPage(link, host);
    await secondTab.sees("Who is playing?");
    const guest = await join(link.replace("#", ""));
    await playTiny(host, guest);
    expect(await host.page.locator(".score").textContent()).toContain("<i>Ana</i>");
    await host.press("Rematch");
    await guest.sees("Host wants a rematch");
    await guest.expectUsable("offer");
    await guest.press("Decline");
    await host.sees("doesn't want a rematch");
    await host.press("Rematch", "Review");
    await host.sees("2 hits in 2 shots");
    await guest.press("Accept");
    await host.press("Back to the game");
    await playTiny(guest, host);
    await host.press("Review");
    await host.sees("1 hit in 1 shot.");

    await (await openPage(link)).sees(/Both seats .* ask for a new link/);
    await (await openPage(link.replace(/#.{8}/, "#00000000"))).sees(/no such game .* Ask for a new link/);
    await (await openPage(link.slice(0, -3))).sees("Copy the whole of it");
    await host.press("Close");
    await secondTab.press("I am Host");
    await host.sees(/opened somewhere else. Play on there/);
  });

  test("a silent cut shows within seconds, and a fleet that is on its way can't be changed", async () => {
    const { port, address } = await serve();
    const wire = await wireTo(port);
    const { host, link } = await invite(address, TINY);
    const guest = await join(link.replace(address, wire.address));
    await guest.sees("Place your fleet");
    wire.isCut = true;
    await guest.press("Ready");
    await guest.sees("Sending your fleet");
    expect(await guest.button("Shuffle").isDisabled()).toBe(true);
    // The usual heartbeat would take 37 seconds.
    await guest.page.getByText("Reconnecting").waitFor({ timeout: 20_000 });
    wire.isCut = false;
    await host.press("Ready");
    await host.fireAt(["A0"]);
  });

  test("when a terminal's host leaves, the page is told, and its review still works", async () => {
    const host = sandbox().start("battleship host --port 0 --plain --size 1x2 --fleet 2");
    await expect.poll(() => host.stdout).toMatch(/http\S+\s/);
    host.child.stdin.write("\nA0\n");
    const guest = await join(/http\S+/.exec(host.stdout)[0]);
    await guest.press("Ready");
    await guest.sees("Your turn");
    await guest.press("Resign");
    expect(await host.exit).toBe(0);
    await guest.press("Review");
    await guest.sees("hit in 1 shot");

    const stopped = sandbox().start("battleship host --port 0 --plain");
    await expect.poll(() => stopped.stdout).toMatch(/http\S+\s/);
    const left = await join(/http\S+/.exec(stopped.stdout)[0]);
    await left.sees("Place your fleet");
    stopped.child.kill("SIGINT");
    await left.sees("The host has closed the game");
  });

  test.skipIf(!findProgram("caddy"))(
    "a whole game goes through a TLS proxy, at the public address",
    async () => {
      const publicUrl = `https://127.0.0.1:${await freePort()}`;
      const { box, port, address } = await serve(`--public-url ${publicUrl}`);
      const settings = `admin off\nskip_install_trust\nauto_https disable_redirects\nstorage file_system ${box.folder}`;
      box.write(
        "Caddyfile",
        `{\n${settings}\n}\n${publicUrl} {\nbind 127.0.0.1\ntls internal\nreverse_proxy 127.0.0.1:${port}\n}\n`,
      );
      const proxy = box.launch("env", [`HOME=${box.folder}`, "caddy", "run"]);
      await expect.poll(() => proxy.stderr).toContain("certificate obtained");
      const { host, link } = await invite(address, TINY);
      expect(link).toMatch(`${publicUrl}/#`);
      await playTiny(host, await join(link, { ignoreHTTPSErrors: true }));
    },
  );
});
