import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { executablePath } from "./browser.ts";
import { findProgram, sandbox } from "./helpers.ts";

const pdftotext = findProgram("pdftotext");
const LONG_NAME = "A_bot_with_a_very_long_name_that_has_no_spaces_in_it_at_all";
/** It finishes only some games, by their seeds. */
const FLAKY = `export default { start({ seed }) { let next = 0; return {
  shoot: () => seed < "M" ? { row: Math.floor(next / 10), col: next++ % 10 } : { row: 0, col: 0 } }; } };`;

async function openReport(box, options = {}) {
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage(options);
  await page.goto(pathToFileURL(join(box.folder, "r.html")).href);
  return page;
}

/** Runs in the page. */
function measure() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getBoundingClientRect().width > 0);
  const brightness = (colour) => Math.max(...colour.match(/\d+/g).slice(0, 3).map(Number));
  const labels = shown("figure.line svg text, figure.heat svg text[fill=currentColor]");
  return {
    width: document.documentElement.scrollWidth,
    cutCells: shown("td").filter(
      (cell) => cell.scrollWidth > cell.clientWidth || cell.getBoundingClientRect().right > innerWidth,
    ).length,
    smallestText: Math.min(
      ...shown("svg text").map(
        (text) =>
          Number.parseFloat(getComputedStyle(text).fontSize) *
          Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b),
      ),
    ),
    isDark: brightness(getComputedStyle(document.body).backgroundColor) < 60,
    dimLabels: labels.filter((text) => brightness(getComputedStyle(text).fill) < 160).length,
    chartsWithNoWords: shown("svg").filter((svg) => !svg.closest("[role=img]")?.ariaLabel).length,
  };
}

describe.skipIf(!executablePath)("a report in a browser", () => {
  test.each([
    `battleship bench --strategies parity,${LONG_NAME}.mjs --games 40 --seed s`,
    "battleship bench --strategies parity --size 26x9 --games 5 --seed s",
    `battleship tournament --strategies ${"parity,".repeat(8)}${LONG_NAME}.mjs --games 2 --matches 1 --seed s`,
    "battle odds --ships 1..20",
    "battle rank",
    "battle --ships 60 --runs 2000 --seed s",
  ])("fits a dark phone: %s", async (command) => {
    const box = sandbox();
    box.write(`${LONG_NAME}.mjs`, FLAKY);
    box.ok(`${command} --report r.html`);
    const page = await openReport(box, { viewport: { width: 390, height: 800 }, colorScheme: "dark" });
    const { smallestText, ...rest } = await page.evaluate(measure);
    expect(rest).toEqual({ width: 390, cutCells: 0, isDark: true, dimLabels: 0, chartsWithNoWords: 0 });
    expect(smallestText).toBeGreaterThanOrEqual(10);
  });

  const [ONE, OTHER] = ["One", "Two"].map((word) => `${word}_${LONG_NAME}`.slice(0, 60));
  const SIDES = `long.csv#${ONE} long.csv#${OTHER}`;
  test.each([
    `odds ${SIDES}`,
    `${SIDES} --runs 100`,
    `rank ${SIDES}`,
    `lineup ${SIDES} --side ${ONE}`,
    `balance ${SIDES}`,
    `sweep ${SIDES} --vary ${ONE}:${ONE}:attack=1..3 --vary ${OTHER}:${OTHER}:defense=1..3`,
    `compare ${SIDES} long.csv#${OTHER} long.csv#${ONE}`,
    "matrix long.csv --budget 4 --by ship",
  ])("with names of 60 characters, every figure is in view on a phone and in print: %s", async (command) => {
    const box = sandbox();
    const ships = (faction, attack) =>
      [ONE, OTHER].map((name, index) => `${faction},${name},${name},${attack + index},3,${2 - index},50%`);
    box.write(
      "long.csv",
      ["faction,name,type,attack,defense,cost,accuracy", ...ships(ONE, 1), ...ships(OTHER, 2)].join("\n"),
    );
    box.ok(`battle ${command} --report r.html`);
    const page = await openReport(box, { viewport: { width: 360, height: 800 } });
    expect(await page.evaluate(measure)).toMatchObject({ width: 360, cutCells: 0 });
    // The printable width of A4.
    await page.setViewportSize({ width: 718, height: 800 });
    await page.emulateMedia({ media: "print" });
    expect(await page.evaluate(measure)).toMatchObject({ width: 718, cutCells: 0 });
  });

  test.skipIf(!pdftotext)("prints every row", async () => {
    const box = sandbox();
    box.ok("battle odds --ships 1..60 --report r.html");
    const text = execFileSync(pdftotext, ["-layout", "-", "-"], {
      input: await (await openReport(box)).pdf(),
      encoding: "utf8",
    });
    expect([...text.matchAll(/^\s*(\d+) +\d+\.\d{4}%/gm)].map(([, ships]) => Number(ships))).toEqual(
      Array.from({ length: 60 }, (_, row) => row + 1),
    );
  });

  test("forfeits are charted as unfinished, and the command shown repeats the run", async () => {
    const box = sandbox();
    box.write("flaky.mjs", FLAKY);
    const result = box.json(
      "battleship bench --strategies random,flaky.mjs --games 40 --seed s --report r.html",
    );
    const page = await openReport(box);
    expect(await page.getByRole("columnheader", { name: "Score", includeHidden: true }).count()).toBe(1);
    expect(await page.getByRole("img", { name: /Finished, %/ }).getAttribute("aria-label")).toMatch(
      new RegExp(`flaky \\(!\\) is lowest, .*? highest, ${(100 * result.strategies[1].finished) / 40} at`),
    );
    const command = await page.locator("dt:text-is('Command') + dd").textContent();
    expect(JSON.parse(box.ok(command)).comparisons).toEqual(result.comparisons);
  });
});

test.each([
  ["battleship bench --strategies random,parity --margin 1", "Sequential test: parity is better."],
  ["battleship tournament --strategies random,parity --margin 5%", "Sequential test: parity is better."],
  [
    "battleship bench --strategies random --size 5x5 --fleet 5,5,5,2,2,2,2,2 --games 2 --layouts packed",
    "packed",
  ],
  ["battle --ships 2 --runs 100 --precision 0.1%", "--runs ran out before --precision was reached."],
])("the page says what the terminal does: %s", (command, words) => {
  const box = sandbox();
  const { stdout, stderr } = box.run(`${command} --seed s --report r.html`);
  for (const text of [stdout + stderr, box.read("r.html")]) expect(text).toContain(words);
});
