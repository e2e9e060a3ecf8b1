import { describe, expect, test } from "vitest";
import { executablePath, openPage, serve } from "./browser.ts";
import { invite, join, playTiny, TINY } from "./friends.ts";
import { lines } from "./helpers.ts";

const DAY_MS = 86_400_000;
const ANA = "<i>Ana</i>";
const dayIn = (days) =>
  new Date(Date.now() + days * DAY_MS).toLocaleDateString("en-US", { month: "long", day: "numeric" });

/** Stops the server, and starts it again with its clock this many days ahead of the real one. */
async function serveOnDay({ box, port, child, exit }, days) {
  child.kill("SIGINT");
  await exit;
  // Expired games are deleted every ten minutes, so that timer is shortened too.
  box.write(
    "clock.cjs",
    `const { now } = Date, every = setInterval;
    Date.now = () => now() + ${days * DAY_MS};
    setInterval = (job, ms) => every(job, ms === 600000 ? 50 : ms);`,
  );
  box.options.env.NODE_OPTIONS = "--require ./clock.cjs";
  return serve("", box, port);
}

/** Closes the player's tab, and opens another in the same browser. */
async function comeBack(player, address) {
  await player.page.close();
  return openPage(address, { context: player.context });
}

describe.skipIf(!executablePath)("a game over days", () => {
  test("says whose turn it is on Home and in the title, and lasts a month from the last visit", async () => {
    let server = await serve();
    const { address } = server;
    let { host, link } = await invite(address, TINY);
    await host.sees(`lasts until ${dayIn(7)}`);
    await host.press("Place my ships meanwhile", "Ready");
    await host.page.goto("about:blank");

    server = await serveOnDay(server, 6);
    let guest = await join(link);
    await guest.press("Ready");
    await guest.sees(/^away$/);
    guest = await comeBack(guest, address);
    await guest.link("Waiting for Host").waitFor();
    await guest.page.goto("about:blank");

    server = await serveOnDay(server, 30);
    host = await comeBack(host, address);
    await host.sees(`Against ${ANA}, kept until ${dayIn(37)}`);
    expect(await host.page.title()).toBe("(1) Your turn · Flotilla");
    await host.expectUsable("home-with-friend");
    await host.tap(host.link("Your turn"));
    await host.fireAt(["A0"]);
    guest = await comeBack(guest, `${address}#/games`);
    await guest.tap(guest.link("Your turn"));
    await guest.fireAt(["A0"]);
    guest = await comeBack(guest, address);
    await host.fireAt(["A1"]);
    await guest.page.reload();
    await guest.link("Host won").waitFor();
    for (const { page } of [host, guest]) await page.goto("about:blank");

    await serveOnDay(server, 62);
    await (await openPage(link)).sees("no such game");
    await (await comeBack(host, `${address}#/games`)).sees("won after 2 shots");
  });

  test("an invitation that nobody takes is gone after a week, and so is its tile", async () => {
    const server = await serve();
    const { host, link } = await invite(server.address, TINY);
    await host.tap(host.link("Flotilla"));
    await host.sees(`An invitation, kept until ${dayIn(7)}`);
    await host.page.goto("about:blank");
    await serveOnDay(server, 8);
    const stranger = await openPage(link);
    await stranger.sees("no such game");
    expect(await stranger.page.getByLabel("Your name").count()).toBe(0);
    const back = await comeBack(host, `${server.address}#/games`);
    await back.sees("expired");
    await back.tap(back.link("Flotilla"));
    expect(await back.link("Waiting for").count()).toBe(0);
  });

  test("a turn that comes while the user is elsewhere on the site gets a badge and a notification", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.alerts = [];
        navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
        Object.defineProperty(Notification, "permission", { value: "granted" });
        ServiceWorkerRegistration.prototype.showNotification = async (words) => window.alerts.push(words);
      });
    const { host, link } = await invite((await serve()).address, TINY, { prepare, serviceWorkers: "allow" });
    const guest = await join(link);
    for (const player of [host, guest]) await player.press("Ready");
    await host.fireAt(["A0"]);
    await host.tap(host.link("Flotilla"));
    await host.link(`Waiting for ${ANA}`).waitFor();
    expect(await host.page.evaluate("[badge, alerts]")).toEqual([0, []]);
    await guest.fireAt(["A0"]);
    await expect.poll(() => host.page.evaluate("[badge, alerts]")).toEqual([1, ["Your turn"]]);
  });

  test("a rematch shows during a review, and on Home once it is accepted", async () => {
    const { address } = await serve();
    const { host, link } = await invite(address, TINY);
    const guest = await join(link);
    await playTiny(host, guest);
    await guest.press("Review");
    await host.press("Rematch");
    await host.page.goto("about:blank");
    await guest.sees("Host wants a rematch");
    await guest.press("Back to the game", "Accept");
    const back = await comeBack(host, address);
    await back.tap(back.link("Your turn: place your ships"));
    await back.sees("Place your fleet");
  });

  test("a host who types their own name gets their own seat, and the friend's stays free", async () => {
    const { host, link } = await invite((await serve()).address, TINY);
    const second = await openPage(link, host);
    await second.page.getByLabel("Your name").fill("host");
    await second.press("Take the seat");
    await second.sees("Waiting for your friend");
    await (await join(link)).sees("Place your fleet");
    await (await comeBack(second, link)).sees("Place your fleet");
  });

  test("cancelling or deleting a game tells the other side", async () => {
    const { address } = await serve();
    const unwanted = await invite(address, TINY);
    await unwanted.host.press("Cancel");
    await unwanted.host.button("Play the computer").waitFor();
    await (await openPage(unwanted.link)).sees("called off");

    const { host, link } = await invite(address, TINY);
    const guest = await join(link);
    for (const player of [host, guest]) await player.press("Ready");
    await host.sees("Your turn");
    await (await comeBack(host, `${address}#/games`)).press("Delete");
    await guest.sees("resigned");
  });

  test("a link that is opened during an outage loads once the server is back", async () => {
    const { box, port, address, child, exit } = await serve();
    const { link } = await invite(address, TINY);
    const guest = await openPage(address, { serviceWorkers: "allow" });
    await guest.page.waitForFunction(() => navigator.serviceWorker.controller);
    child.kill("SIGKILL");
    await exit;
    await guest.page.goto(link);
    await guest.sees("Waiting for the server");
    await serve("", box, port);
    await guest.sees("invites you");
  });

  test("`battleship games` says the same as Home", async () => {
    const { box, address } = await serve();
    const { host, link } = await invite(address, TINY);
    const terminal = box.start(`battleship join ${link} --name Bea`);
    terminal.child.stdin.write(lines([""]));
    await host.press("Ready");
    await host.sees("Your turn");
    terminal.child.kill("SIGKILL");
    expect(box.ok("battleship games")).toContain("Waiting for Host");
    await host.fireAt(["A0"]);
    expect(box.ok("battleship games")).toContain("Your turn");
  });
});
