import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { executablePath, openPage, serve } from "./browser.ts";
import { inProject, SQUARES, sandbox } from "./helpers.ts";

const TINY = { Size: "2x2", Fleet: "2" };
const FOUR = ["A0", "A1", "B0", "B1"];

async function start(rules = {}, options = {}) {
  const player = await openPage((await serve()).address, options);
  await player.setRules(rules);
  await player.press("Play the computer");
  await player.sees("Place your fleet");
  return player;
}

describe.skipIf(!executablePath)("a game in a browser", () => {
  test("fits every window whole, holds still, and can be seen in forced colours", async () => {
    const player = await start({ Rules: "salvo" });
    const { page } = player;
    await player.expectUsable("placing");
    await player.press("Ready", "Hint", "Heat map");
    await player.sees("chance of a ship");
    const boxes = () =>
      page
        .locator(".main .board, .stage > .actions")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const before = await boxes();
    for (const name of SQUARES.slice(0, 5)) await player.square("Enemy waters", name).click();
    await player.press("Fire 5 of 5");
    await page.getByRole("status").getByText("Computer (normal) fired").waitFor();
    await player.press("Hint");
    await expect.poll(boxes).toEqual(before);
    for (const [width, height] of [
      [390, 720],
      [844, 390],
      [1366, 650],
      [320, 560],
    ]) {
      await page.setViewportSize({ width, height });
      await player.expectUsable(`firing-${width}`);
      for (const { top, left, bottom, right } of await boxes())
        expect([top >= 0, left >= 0, bottom <= height, right <= width]).not.toContain(false);
    }
    const colours = () =>
      page
        .locator(".hull")
        .first()
        .evaluate((hull) => getComputedStyle(hull).fill);
    const usual = await colours();
    await page.emulateMedia({ forcedColors: "active" });
    expect(await colours()).toBe(usual);
  });

  test("comes back from a reload just as it was, and keeps two tabs in step", async () => {
    const player = await start({ Rules: "salvo" });
    const { page, cells } = player;
    await player.press("Shuffle");
    const fleet = await cells(".ship");
    await player.press("Shuffle", "Undo");
    await page.reload();
    await expect.poll(() => cells(".ship")).toBe(fleet);
    await player.press("Ready", "Heat map");
    for (const name of ["A0", "C3"]) await player.square("Enemy waters", name).click();
    await page.reload();
    await expect.poll(() => cells(".picked")).toBe("0,23");
    await player.sees("chance of a ship");

    const other = await openPage(page.url(), player);
    for (const name of ["J7", "J8", "J9"]) await other.square("Enemy waters", name).click();
    await player.press("Fire 5 of 5");
    for (const tab of [player, other]) await tab.sees(/Computer \(normal\) fired/);
    await page.goBack();
    await player.press("Play the computer");
    await player.link("Flotilla").click();
    await page
      .getByRole("link", { name: "Continue Against normal: unfinished, 5 shots in, with hints" })
      .waitFor();
    await player.expectUsable("home");
  });

  test("ends on its result even after a double click, and goes on to a review and a rematch", async () => {
    const player = await start({ ...TINY, Turn: "salvo of 4" });
    const { page } = player;
    await player.press("Ready");
    for (const name of FOUR) await player.square("Enemy waters", name).click();
    await player.button("Fire 4 of 4").dblclick();
    await page
      .getByRole("status")
      .getByText(/You win in/)
      .waitFor();
    await player.expectUsable("end");
    await player.press("Review", "Next shot");
    await player.sees("You: shot 2 of");
    await page.goBack();
    await player.press("Rematch");
    await page.reload();
    await player.sees("Place your fleet");
    expect(await page.locator(".score").textContent()).toContain("1–0");
  });

  test("can be placed by drag and played by keyboard, with motion only for those who want it", async () => {
    const player = await start();
    const { page, cells } = player;
    const before = await cells(".ship");
    for (const target of SQUARES) {
      if ((await cells(".ship")) !== before) break;
      await page.locator(".square.ship").first().dragTo(player.square("Your fleet", target));
    }
    await page.locator(".square.ship").first().hover();
    await page.mouse.down();
    await page.mouse.move(200, 400, { steps: 3 });
    await page.mouse.move(200, 710);
    await page.mouse.up();
    await player.press("Shuffle");
    await page.locator(".square.ship").first().press("Enter");
    await player.sees("selected");

    await player.button("Ready").press("Enter");
    await expect.poll(player.headline).toBe("Your turn");
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("status").getByText("Computer (normal) fired").waitFor();
    await player.sees("You fired at B1");
    await page.keyboard.press("?");
    await page.locator(".square.best").focus();
    expect(
      await page.locator(".square.best").evaluate((square) => getComputedStyle(square).outlineStyle),
    ).toBe("solid");
    const motion = () =>
      page.locator(".main .latest").evaluate((square) => getComputedStyle(square, "::before").animationName);
    expect(await motion()).not.toBe("none");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await motion()).toBe("none");
  });

  test("takes any rules, gives the cause for impossible ones, and hides the boards in hot seat", async () => {
    const player = await openPage((await serve()).address);
    const { page } = player;
    await player.setRules({ Size: "2x3", Answers: "every-hit", Letters: "columns", Fleet: "x./.x" });
    await page.getByRole("alert").getByText("in pieces").waitFor();
    await page.getByLabel("Fleet", { exact: true }).fill("xx/x.");
    await player.expectUsable("rules");
    await player.press("Two on this device", "Show my boards");
    await page.locator(".square.ship").first().click();
    await player.press("Flip");
    await player.sees(/V-ship at [A-C][01] [A-C][01] [A-C]1/);
    await player.press("Ready");
    await player.sees("Player 2, take the device");
    expect(await page.locator(".board").count()).toBe(0);
    await player.press("Show my boards", "Ready", "Show my boards");
    await player.fireAt(["B0"]);
    await player.press("Pass to Player 2", "Show my boards");
    expect(await player.headline()).toBe("Player 2, your turn");
  });

  test("opens what release 1.0 stored, and says so when a save is damaged or storage is full", async () => {
    const { address } = await serve();
    const { moves, resigned, ...sample } = JSON.parse(
      readFileSync(inProject("packages/battleship/engine/samples/game-v1.json"), "utf8"),
    );
    const player = await openPage(address);
    const { page } = player;
    await page.evaluate(
      (text) => localStorage.setItem("flotilla-game", text),
      JSON.stringify({ ...sample, moves: moves.slice(0, 2) }),
    );
    await page.goto(`${address}#/game/computer`);
    await player.sees("You fired at");
    await page.evaluate(() => localStorage.setItem("flotilla-kept torn.1", '{"format":"flo'));
    await page.goto(`${address}#/game/torn`);
    await player.sees("This saved game is damaged");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await player.link("New game").click();
    await player.press("Play the computer", "Ready");
    await player.sees(/NOT being saved. This browser's storage is full/);
    await player.fireAt(["A0"]);
  });

  test("has a first page under 60 KB gzipped, and an AI under 300 KB", async () => {
    const fetched = [];
    const prepare = (page) =>
      page.on("request", (request) =>
        fetched.push(basename(new URL(request.url()).pathname) || "index.html"),
      );
    const { page } = await openPage((await serve()).address, { prepare, isFirstVisit: true });
    await page.waitForLoadState("networkidle");
    const zipped = (names) =>
      names.reduce((total, name) => total + gzipSync(readFileSync(inProject(`dist/web/${name}`))).length, 0);
    expect(zipped(fetched)).toBeLessThan(60_000);
    expect(
      zipped(readdirSync(inProject("dist/web")).filter((name) => name.startsWith("worker"))),
    ).toBeLessThan(300_000);
  });

  test("the library plays the same games and battles as in Node", async () => {
    const program = `import { bench } from "./arena.js";
      import { parseRoster, simulateBattles } from "./fleet.js";
      import { STRATEGIES } from "./strategies.js";
      const rosters = { imperial: parseRoster("A,T,3,7\\nB,T,2,9\\nC,T,5,4"), rebel: parseRoster("D,T,4,6") };
      globalThis.result = bench({ strategies: { expert: STRATEGIES.expert }, games: 40, seed: "s", prior: "people" })
        .then(({ strategies }) => [strategies[0].histogram, simulateBattles({ rosters, ships: 3 }, 50000, "s").survivors]);`;
    const { outputFiles } = await build({
      stdin: { contents: program, resolveDir: inProject("dist") },
      bundle: true,
      write: false,
    });
    const { page } = await openPage("about:blank");
    await page.addScriptTag({ content: outputFiles[0].text });
    const { json, write } = sandbox();
    write("i.txt", "A,T,3,7\nB,T,2,9\nC,T,5,4");
    write("r.txt", "D,T,4,6");
    const { strategies } = json("battleship bench --strategies expert --games 40 --seed s --prior people");
    expect(await page.evaluate("result")).toEqual([
      strategies[0].histogram,
      json("battle i.txt r.txt --ships 3 --runs 50000 --seed s").survivors,
    ]);
  });
});
