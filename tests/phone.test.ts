import { describe, expect, test } from "vitest";
import { executablePath, openPage, serve } from "./browser.ts";

const SMALL_PHONES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
];
const LONG_NAME = "Wolfgang Wilhelm-Maximus";
const SQUARES_FROM_ONE = [..."ABCDEFGHIJ"].flatMap((row) =>
  Array.from({ length: 10 }, (_, col) => `${row}${col + 1}`),
);

const openPhone = (address, viewport = SMALL_PHONES[0], more = {}) =>
  openPage(address, { viewport, hasTouch: true, isFirstVisit: true, ...more });
const squareWidth = ({ page }) =>
  page
    .locator(".main .square")
    .first()
    .evaluate((square) => square.offsetWidth);

/** Two touches at one spot, as a thumb makes them: the second lands on whatever is there by then. */
async function doubleTap(player, control) {
  await control.scrollIntoViewIfNeeded();
  await player.pause();
  const { x, y, width, height } = await control.boundingBox();
  const session = await player.context.newCDPSession(player.page);
  // The touches carry their own times, so that a busy machine doesn't turn them into two single taps.
  const start = Date.now() / 1000;
  for (const [type, after] of [
    ["mousePressed", 0],
    ["mouseReleased", 0.04],
    ["mousePressed", 0.2],
    ["mouseReleased", 0.24],
  ]) {
    await session.send("Input.dispatchMouseEvent", {
      type,
      x: x + width / 2,
      y: y + height / 2,
      button: "left",
      clickCount: 1,
      timestamp: start + after,
    });
    await new Promise((resolve) => setTimeout(resolve, 80));
  }
}

describe.skipIf(!executablePath)("on a phone", () => {
  test.each(SMALL_PHONES)(
    "a whole game at $width by $height keeps its squares large and everything in view",
    async (viewport) => {
      const player = await openPhone((await serve()).address, viewport);
      const look = (name) => player.expectUsable(`${viewport.width}-${name}`);
      await look("home");
      await player.press("Play the computer");
      await player.sees("Place your fleet");
      await look("placing");
      await player.press("Ready");
      await player.sees("Your turn");
      const board = await player.page.locator(".main .board").boundingBox();
      expect(await squareWidth(player)).toBeGreaterThanOrEqual(32);

      await player.fireAt(SQUARES_FROM_ONE.slice(0, 30));
      await player.sees("Your turn");
      await look("firing");
      expect(await player.page.locator(".main .board").boundingBox()).toEqual(board);
      await player.press("Hint", "Heat map");
      await player.sees("chance of a ship");
      await look("hint");
      await player.fireAt(SQUARES_FROM_ONE.slice(30));
      await player.button("Rematch").waitFor();
      expect(await player.page.locator(".main .shape").count()).toBe(5);
      const drawn = await player.page
        .locator(".main .square:is(.miss, .sunk, .hit)")
        .evaluateAll((squares) =>
          squares.map((square) => Number.parseFloat(getComputedStyle(square, "::before").width)),
        );
      expect(Math.min(...drawn), "the smallest mark of a shot").toBeGreaterThan(1);
      await look("end");
      await player.press("Review", "Mistakes");
      await look("review");
      await player.press("Close", "Home");
      for (const [place, words] of [
        ["Puzzles", "Which"],
        ["Daily board", "Par"],
        ["My games", "Export"],
        ["Progress", "left out"],
      ]) {
        await player.tap(player.link(place));
        await player.sees(words);
        await look(place);
        await player.page.goBack();
      }
    },
    180_000,
  );

  test.each(SMALL_PHONES)(
    "the advisor's answers under hasbro all fit $width by $height",
    async (viewport) => {
      const player = await openPhone(`${(await serve()).address}#/advisor`, viewport);
      await player.page.getByLabel("Rules", { exact: true }).selectOption("hasbro");
      await player.expectUsable(`${viewport.width}-advisor-start`);
      await player.press("Start");
      await player.button("Miss").waitFor();
      await player.expectUsable(`${viewport.width}-advisor`);
      await player.press("Hit…");
      await player.expectUsable(`${viewport.width}-advisor-which`);
      await player.press("Hit: Destroyer (2)");
      await expect.poll(() => player.page.locator(".main .hit").count()).toBe(1);
    },
  );

  test("a double tap does one thing, on every button of a game with a friend", async () => {
    const host = await openPhone((await serve()).address);
    const twice = (player, name) => doubleTap(player, player.button(name));
    await host.page.getByLabel("Your name").fill(LONG_NAME);
    await host.setRules({ Size: "1x2", Fleet: "2" });
    await twice(host, "Invite a friend");
    const guest = await openPhone(await host.page.getByLabel("Send this link").inputValue());
    await guest.sees(`${LONG_NAME} invites you`);
    await guest.expectUsable("join");
    await twice(guest, "Take the seat");
    for (const player of [host, guest]) {
      await player.sees("Place your fleet");
      await twice(player, "Ready");
    }
    await host.sees("Your turn");
    await doubleTap(host, host.square("Enemy waters", "A1"));
    expect(await host.page.locator(".note").count()).toBe(0);
    await guest.fireAt(["A1"]);
    await host.fireAt(["A2"]);

    await twice(host, "Rematch");
    await guest.sees(`${LONG_NAME} wants a rematch`);
    await guest.expectUsable("offer");
    await twice(guest, "Decline");
    await host.sees("doesn't want a rematch");
    expect(await guest.headline()).toContain("wins in 2 shots");
    await twice(host, "Rematch");
    await twice(host, "Withdraw");
    await twice(guest, "Review");
    await twice(guest, "Heat");
    expect(await guest.button("Heat").getAttribute("aria-pressed")).toBe("true");
    await twice(guest, "Close");
    await twice(host, "Rematch");
    await twice(guest, "Accept");
    expect([await guest.headline(), await guest.button("Undo").isDisabled()]).toEqual([
      "Place your fleet",
      true,
    ]);
  });

  test("a double tap does one thing on Home, in a salvo and in the advisor", async () => {
    const { address } = await serve();
    const player = await openPhone(address);
    const twice = (name) => doubleTap(player, player.button(name));
    await player.setRules({ Rules: "salvo" });
    await twice("Play the computer");
    await player.sees("Place your fleet");
    expect(await player.cells(".selected")).toBe("");
    const fleet = await player.cells(".ship");
    await twice("Shuffle");
    await player.press("Undo");
    expect(await player.cells(".ship")).toBe(fleet);
    await twice("Ready");
    await twice("Mute");
    await doubleTap(player, player.square("Enemy waters", "C3"));
    expect([await player.cells(".picked"), await player.button("Mute").getAttribute("aria-pressed")]).toEqual(
      ["22", "true"],
    );
    expect(
      await player.page.evaluate('Object.keys(localStorage).filter((key) => key.includes("kept")).length'),
    ).toBe(1);

    await player.page.goto(`${address}#/advisor`);
    await twice("Start");
    for (const misses of [1, 2]) {
      await twice("Miss");
      await player.button("Miss").waitFor();
      expect(await player.page.locator(".main .miss").count()).toBe(misses);
    }
    await twice("Undo");
    expect(await player.page.locator(".main .miss").count()).toBe(1);
  });

  test("on a large board a first tap aims and a second fires, and Zoom makes the squares large", async () => {
    const player = await openPhone((await serve()).address);
    await player.setRules({ Size: "20x20" });
    await player.press("Play the computer", "Ready");
    for (const name of ["C3", "M15"]) await player.tap(player.square("Enemy waters", name));
    await player.sees("Tap M15 again to fire.");
    await player.expectUsable("aimed");
    expect(await player.cells(".latest")).toBe("");
    await player.square("Enemy waters", "M15").tap();
    await player.sees("You fired at M15");

    await player.press("Zoom");
    expect(await squareWidth(player)).toBeGreaterThanOrEqual(32);
    await player.sees("Your turn");
    await player.expectUsable("zoomed");
    await player.tap(player.square("Enemy waters", "T20"));
    await player.sees("You fired at T20");
  });

  test("shots sound and buzz until muted, which is remembered, as the last level and rules are", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        Object.assign(window, { buzzes: 0, sounds: 0 });
        navigator.vibrate = () => window.buzzes++;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (...when) {
          window.sounds++;
          start.apply(this, when);
        };
      });
    const player = await openPhone((await serve()).address, undefined, { prepare });
    const effects = () => player.page.evaluate("[buzzes, sounds]");
    await player.page.getByLabel("hard").check();
    await player.setRules({ Size: "8x8" });
    await player.press("Play the computer", "Ready");
    await player.fireAt(["A1"]);
    await expect.poll(effects).toEqual([2, 2]);

    await player.press("Mute");
    await player.page.reload();
    await player.fireAt(["H8", "A8"]);
    expect(await effects()).toEqual([0, 0]);
    await player.tap(player.link("Flotilla"));
    await player.page.reload();
    await player.sees("5 ships on a board of 8x8");
    expect(await player.page.getByLabel("hard").isChecked()).toBe(true);
  });

  test("an impossible fleet is flagged as it is typed, and the first hint says what it costs", async () => {
    const player = await openPhone((await serve()).address);
    const questions = [];
    player.page.on("dialog", (dialog) => questions.push(dialog.message()));
    await player.setRules({ Size: "5x5", Fleet: "xx/xx,xx/xx,xx/xx,xx/xx,xx/xx" });
    await player.page.getByRole("alert").getByText("No layout was found").waitFor();
    expect(await player.button("Play the computer").isDisabled()).toBe(true);

    await player.page.getByLabel("Rules", { exact: true }).selectOption("shapes");
    await player.press("Play the computer");
    await player.button("Flip").waitFor();
    await player.expectUsable("shapes");
    await player.press("Ready", "Hint", "Heat map", "Hint");
    expect(questions).toEqual([expect.stringContaining("takes this game out of your averages")]);
  });
});
