import { build } from "esbuild";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { BOARD, findProgram, freePort, inProject, lines, SQUARES, sandbox } from "./helpers.ts";

const executablePath = findProgram("chromium");
const QUIET = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

async function serve(box, port) {
  const server = box.start(`battleship serve --port ${port}`);
  await expect.poll(() => server.stdout).toContain("Serving");
  return server;
}

async function openPage(address, viewport = { width: 1100, height: 800 }) {
  const browser = await chromium.launch({ executablePath, args: QUIET });
  const page = await browser.newPage({ viewport });
  // Safari 16 has neither.
  await page.addInitScript("delete URL.canParse; delete URL.parse;");
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) => new URL(request.url()).hostname === "127.0.0.1" || problems.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  await page.goto(address);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const square = (board, name) =>
    page.getByRole("grid", { name: board }).getByRole("button", { name: new RegExp(`^${name},`) });
  return { page, button, square, headline: () => page.getByRole("heading", { level: 1 }).textContent() };
}

/** Fires at the squares in turn, until they run out or the game ends. */
async function fireAt({ square, headline }, names) {
  for (const name of names) {
    await expect.poll(headline, { interval: 10 }).toMatch(/Your turn| wins? /);
    if (!(await headline()).includes("Your turn")) return;
    await square("Enemy waters", name).click();
    await expect
      .poll(() => square("Enemy waters", name).getAttribute("aria-label"), { interval: 10 })
      .toMatch(/miss|hit|sunk/);
  }
}

describe.skipIf(!executablePath)("in a browser", () => {
  test("a game against a terminal goes through a reload and a killed server, to its end", async () => {
    const box = sandbox();
    const port = await freePort();
    const server = await serve(box, port);
    const player = await openPage(`http://127.0.0.1:${port}/`);
    const { page, button } = player;
    await button("Invite a friend").click();
    const link = await page.getByLabel("Send this link").inputValue();
    const terminal = box.start([`battleship join ${link} --name <b>Ré</b> --board`, BOARD]);
    terminal.child.stdin.write(lines(SQUARES));
    await button("Ready").click();

    const fleet = ["A6 B6 C6 D6 E6", "B0 B1 B2 B3", "E1 F1 G1", "H6 H7 H8", "J3 J4"].join(" ").split(" ");
    await fireAt(player, fleet.slice(0, 5));
    expect(await button("Hint").count()).toBe(0);
    await page.reload();
    await fireAt(player, fleet.slice(5, 9));
    server.child.kill("SIGKILL");
    await page.getByText("Reconnecting").waitFor();
    await serve(box, port);
    await fireAt(player, fleet.slice(9));

    await expect.poll(player.headline).toBe("You win in 17 shots!");
    expect([await terminal.exit, terminal.stdout]).toEqual([
      0,
      expect.stringMatching(/Reconnecting.*Host wins in 17 shots/s),
    ]);
    expect(await page.locator(".score").textContent()).toContain("<b>Ré</b>");
    await button("Review").click();
    await page.getByText("17 hits in 17 shots").waitFor();
  });

  test("a host's link opens a game against it", async () => {
    const host = sandbox().start("battleship host --port 0 --ai density --size 3x3 --fleet 2");
    await expect.poll(() => host.stdout).toMatch(/http\S+\s/);
    const player = await openPage(/http\S+/.exec(host.stdout)[0]);
    await player.button("Ready").click();
    await fireAt(
      player,
      SQUARES.filter((name) => /[A-C][0-2]/.test(name)),
    );
    await expect.poll(player.headline).toMatch(/ wins? in /);
    expect(await host.exit).toBe(0);
  });

  test("rules can be composed, and a bad shape gets its cause", async () => {
    const port = await freePort();
    await serve(sandbox(), port);
    const player = await openPage(`http://127.0.0.1:${port}/`, { width: 390, height: 720 });
    const { page, button } = player;
    await page.getByText("Change the rules").click();
    await page.getByLabel("Size").fill("2x3");
    await page.getByLabel("Fleet", { exact: true }).fill("x./.x");
    await page.getByRole("alert").getByText("in pieces").waitFor();
    await page.getByLabel("Fleet", { exact: true }).fill("xx/x.");
    await page.getByLabel("Answers").selectOption("every-hit");
    await page.getByLabel("Letters").selectOption("columns");
    await button("Play the computer").click();
    await page.locator(".square.ship").first().click();
    await button("Flip").click();
    await page.getByText(/V-ship at [A-C][01] [A-C][01] [A-C]1/).waitFor();
    await button("Ready").click();
    await fireAt(player, ["B0", "B1", "A0", "A1", "C0", "C1"]);
    await expect.poll(player.headline).toMatch(/ wins? in /);
  });

  test("the library plays the same games as in Node", async () => {
    const program = `import { bench } from "./arena.js";
      import { parseRoster } from "./fleet.js";
      import { STRATEGIES } from "./strategies.js";
      globalThis.result = bench({ strategies: { expert: STRATEGIES.expert }, games: 40, seed: "s", prior: "people" })
        .then(({ strategies }) => [strategies[0].histogram, parseRoster("A,T,1,2").length]);`;
    const { outputFiles } = await build({
      stdin: { contents: program, resolveDir: inProject("dist") },
      bundle: true,
      write: false,
    });
    const { page } = await openPage("about:blank");
    await page.addScriptTag({ content: outputFiles[0].text });
    const { strategies } = sandbox().json(
      "battleship bench --strategies expert --games 40 --seed s --prior people",
    );
    expect(await page.evaluate("result")).toEqual([strategies[0].histogram, 1]);
  });

  test("the computer can be played by keyboard at phone width, with hints, and ships by drag", async () => {
    const port = await freePort();
    await serve(sandbox(), port);
    const { page, button, square, headline } = await openPage(`http://127.0.0.1:${port}/`, {
      width: 340,
      height: 900,
    });
    await button("Play the computer").press("Enter");

    const ships = () =>
      page
        .locator(".square.ship")
        .evaluateAll((squares) => squares.map(({ dataset }) => dataset.cell).join());
    const before = await ships();
    for (const target of SQUARES) {
      if ((await ships()) !== before) break;
      await page.locator(".square.ship").first().dragTo(square("Your fleet", target));
    }
    expect(await ships()).not.toBe(before);

    await button("Ready").press("Enter");
    await expect.poll(headline).toBe("Your turn");
    await square("Enemy waters", "A0").focus();
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("status").getByText("Computer (normal) fired").waitFor();
    await page.reload();
    await page.getByRole("status").getByText("You fired at B1").waitFor();
    await button("Hint").click();
    await page.getByText("The expert would try").waitFor();
    await button("Heat map").click();
    await expect.poll(() => square("Enemy waters", "F5").getAttribute("aria-label")).toMatch(/\d+% chance/);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(340);
  });
});
