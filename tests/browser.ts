import { readFileSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findProgram, freePort, inProject, sandbox } from "./helpers.ts";

/** The headless shell is Chromium without its windows, and takes about half of the CPU time. */
export const executablePath = findProgram("chromium-headless-shell", "chromium");
const PHONE = { width: 390, height: 720 };
/** The ships of examples/board.txt. */
export const FLEET = "A6 B6 C6 D6 E6 B0 B1 B2 B3 E1 F1 G1 H6 H7 H8 J3 J4".split(" ");
const QUIET = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const FROM_ZERO = JSON.stringify({
  format: "flotilla-settings",
  version: 1,
  level: "normal",
  name: "",
  rules: {},
  labels: {},
  isMuted: false,
});

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Runs in the page. On a screen that doesn't scroll, lists the buttons and words that are cut off or covered. */
function outOfView() {
  const parts = [
    ...document.querySelectorAll(".stage :is(button:not(.square), h1, p, .main:not(.zoomed) .board)"),
  ];
  return parts
    .filter((part) => {
      const { top, left, bottom, right, width, height } = part.getBoundingClientRect();
      if (height === 0) return false;
      const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
      const isInside = top >= 0 && left >= 0 && bottom <= innerHeight + 0.5 && right <= innerWidth + 0.5;
      return (
        !isInside ||
        !part.contains(onTop) ||
        (part.matches("button") && part.scrollWidth > part.clientWidth + 1)
      );
    })
    .map((part) => part.textContent.slice(0, 40));
}

export async function serve(more = "", box = sandbox(), wanted = 0) {
  const port = wanted || (await freePort());
  const server = box.start(`battleship serve --port ${port} ${more}`.trim());
  await expect.poll(() => server.stdout).toContain("Serving");
  return { ...server, box, port, address: `http://127.0.0.1:${port}/` };
}

/** A phone of its own, unless it shares another tab's `context`. Any error in the page, or a request to another host, fails the test. */
export async function openPage(address, { context, prepare, isFirstVisit, ...options } = {}) {
  browser ??= await chromium.launch({ executablePath, args: QUIET });
  const own = context ?? (await browser.newContext({ viewport: PHONE, serviceWorkers: "block", ...options }));
  const page = await own.newPage();
  // Safari 16 has neither.
  await page.addInitScript("delete URL.canParse; delete URL.parse;");
  // Squares are then named as in the terminal, which most tests play against or compare with.
  if (!isFirstVisit && address.startsWith("http"))
    await page.addInitScript(
      `if (location.host) localStorage["flotilla-settings"] ??= ${JSON.stringify(FROM_ZERO)};`,
    );
  await page.addInitScript("addEventListener('click', () => { window.lastTap = Date.now(); }, true)");
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) => /^(blob:)?https?:..127\.0\.0\.1:/.test(request.url()) || problems.push(request.url()),
  );
  page.on("dialog", (dialog) => dialog.accept());
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail" && !page.isClosed())
      console.log(`${page.url()} showed: ${await page.locator("body").innerText()}`);
    await own.close();
    expect(problems).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(address);

  const player = {
    page,
    context: own,
    button: (name) => page.getByRole("button", { name, exact: true }),
    link: (name) => page.getByRole("link", { name: new RegExp(`^${name}`) }).first(),
    square: (board, name) => page.locator(`[aria-label="${board}"] [aria-label^="${name},"]`),
    headline: () => page.locator("h1").textContent(),
    sees: (text) => page.getByText(text).first().waitFor(),
    cells: (selector) =>
      page
        .locator(`.main ${selector}`)
        .evaluateAll((squares) => squares.map(({ dataset }) => dataset.cell).join()),
    async press(...names) {
      for (const name of names) await player.tap(player.button(name));
    },
    /** One tap of its own, and not the second of a double tap. */
    async tap(control) {
      await control.waitFor();
      await player.pause();
      await control.click();
    },
    pause: () => page.waitForFunction(() => !(Math.abs(Date.now() - window.lastTap) < 480)),
    async setRules(fields) {
      await page.getByText("Change the rules").click();
      for (const [name, value] of Object.entries(fields)) {
        const field = page.getByLabel(name, { exact: true });
        await (name === "Size" || name === "Fleet" ? field.fill(value) : field.selectOption(value));
      }
    },
    /** Fires at the squares in turn, until they run out or the game ends. */
    async fireAt(names) {
      for (const name of names) {
        await expect.poll(player.headline, { interval: 20 }).toMatch(/our turn| wins? /);
        if (!(await player.headline()).includes("our turn")) return;
        await player.square("Enemy waters", name).press("Enter");
        await expect
          .poll(() => player.square("Enemy waters", name).getAttribute("aria-label"), { interval: 20 })
          .toMatch(/miss|hit|sunk/);
      }
    },
    /** No finding by axe-core in either theme, nothing wider than the window, and the focus somewhere. */
    async expectUsable(name) {
      if (!(await page.evaluate("'axe' in window")))
        await page.evaluate(readFileSync(inProject("node_modules/axe-core/axe.min.js"), "utf8"));
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        if (process.env.FLOTILLA_PICTURES)
          await page.screenshot({
            path: `${process.env.FLOTILLA_PICTURES}/${name}-${colorScheme}.png`,
            animations: "disabled",
          });
        // A theme changes only colours, so the other rules need to run only once.
        const rules = colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
        const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, {
          ...rules,
          resultTypes: ["violations"],
        });
        expect(
          violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html}`),
        ).toEqual([]);
      }
      expect(await page.evaluate(outOfView), name).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name).toBe(true);
      expect(await page.evaluate("document.activeElement.tagName"), name).not.toBe("BODY");
    },
  };
  return player;
}
