import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { executablePath, openPage, serve } from "./browser.ts";
import { BOARD, inProject, lines, SQUARES, sandbox } from "./helpers.ts";

const EXAMPLES = [inProject("examples/empire.csv"), inProject("examples/alliance.csv")];

async function downloaded(player, press) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), press()]);
  return readFileSync(await file.path(), "utf8");
}

describe.skipIf(!executablePath)("the site", () => {
  test("a game moves from the terminal and back, and gives progress, puzzles and a review", async () => {
    const { box, address } = await serve();
    box.ok(["battleship play --ai expert --seed s --save won.json --board", BOARD], lines(SQUARES));
    const player = await openPage(`${address}#/games`);
    const { page } = player;
    const importFile = (path) => page.getByLabel("Import a game").setInputFiles(path);
    await importFile(BOARD);
    await player.sees("board.txt: This is not a whole flotilla-game file");
    await importFile(join(box.folder, "won.json"));
    await player.sees(/lost after \d+ shots/);
    await importFile(join(box.folder, "won.json"));
    await player.sees("It is in the list already.");
    expect(await player.button("Export").count()).toBe(1);
    await player.expectUsable("games");
    expect(JSON.parse(await downloaded(player, () => player.press("Export")))).toEqual({
      ...JSON.parse(box.read("won.json")),
      playedAt: expect.any(Number),
    });
    await player.link("Review").click();
    await player.press("Mistakes", "Heat");
    await player.sees(/A mistake that cost about .* shot\. \w+/);
    await expect.poll(() => page.locator('[aria-label$="% chance"]').count()).toBeGreaterThan(0);
    await player.expectUsable("review");

    await page.goto(`${address}#/progress`);
    const [words] = /Your aim was \d+%/.exec(box.ok("battleship stats"));
    await player.sees(words);
    await player.link("Try my mistakes").click();
    await player.sees("From a game of yours");
    await player.square("Enemy waters", "J9").click();
    await player.sees(/is likeliest\. .* ways?\. In the game you chose/);
    await player.expectUsable("puzzle");
    const answered = await player.cells(":is(.miss, .hit, .sunk)");
    await page.reload();
    await player.sees("Which square is likeliest");
    expect(await player.cells(":is(.miss, .hit, .sunk)")).not.toBe(answered);
    await player.press("Skip to fresh positions");
    await player.sees("A proved position");
  });

  test("the expert learns between games, and forgets when told", async () => {
    const { address } = await serve();
    const player = await openPage(address);
    await player.page.getByLabel("expert").check();
    await player.setRules({ Size: "3x3", Fleet: "3,3" });
    await player.press("Play the computer", "Ready");
    await player.fireAt(SQUARES.filter((name) => /[A-C][0-2]/.test(name)));
    await expect.poll(() => player.page.evaluate('localStorage["flotilla-memory"]')).toContain("3x3");
    await player.page.goto(`${address}#/progress`);
    await player.sees("one game that it remembers");
    await player.expectUsable("progress");
    await player.press("Make the expert forget");
    await player.sees("has forgotten");
    expect(await player.page.getByText("that it remembers").count()).toBe(0);
  });

  test("the daily board is the terminal's, with the same par", async () => {
    const { box, address } = await serve();
    const [result] = /Flotilla \S+ (\d+) shots.*/.exec(box.ok("battleship daily", lines(SQUARES)));
    const player = await openPage(`${address}#/daily`);
    await player.square("Enemy waters", "A0").click();
    await player.page.reload();
    await player.sees("Shots: 1.");
    for (const name of SQUARES.slice(1)) await player.square("Enemy waters", name).dispatchEvent("click");
    await player.sees(result);
    await player.expectUsable("daily");
  });

  test("a daily board goes on after midnight, and its result can be copied without a clipboard", async () => {
    const prepare = async (page) => {
      await page.clock.install({ time: new Date("2027-03-01T23:50Z") });
      await page.addInitScript("delete Navigator.prototype.clipboard");
    };
    const player = await openPage(`${(await serve()).address}#/daily`, { prepare });
    const { page } = player;
    await player.square("Enemy waters", "A0").click();
    await page.clock.setSystemTime(new Date("2027-03-02T00:10Z"));
    await page.reload();
    await player.sees("Shots: 1.");
    await page.locator(".main .unknown").evaluateAll((squares) => squares.map((square) => square.click()));
    const [dialog] = await Promise.all([page.waitForEvent("dialog"), player.press("Copy my result")]);
    expect(dialog.defaultValue()).toMatch(/^Flotilla 2027-03-01: \d+ shots/);
    await player.press("Today's board");
    await player.sees("The daily board, 2027-03-02");
  });

  test("the advisor lets an earlier answer be corrected, and keeps its game after a slip", async () => {
    const player = await openPage(`${(await serve()).address}#/advisor`);
    await player.press("Start");
    for (const [name, words] of [
      ["A1", "Miss"],
      ["E5", "Miss"],
      ["A1", "Hit"],
    ]) {
      await player.tap(player.square("Enemy waters", name));
      await player.press(words);
      await player.sees("What was the answer");
    }
    await player.press("New");
    await player.tap(player.link("Continue"));
    await expect.poll(() => Promise.all([".hit", ".miss"].map(player.cells))).toEqual(["0", "44"]);
  });

  test("the advisor takes answers by tap, explains a contradiction, and has a link", async () => {
    const player = await openPage(`${(await serve()).address}#/advisor`);
    const answer = async (name, words) => {
      await player.tap(player.square("Enemy waters", name));
      await player.sees(`answer at ${name}?`);
      await player.press(words);
    };
    await player.press("Start");
    for (const [name, words] of [
      ["A2", "Miss"],
      ["B1", "Miss"],
      ["E5", "Hit"],
      ["A1", "Hit"],
    ])
      await answer(name, words);
    await player.sees(/No ship afloat fits over A1.* if the answer at B1 \(miss\) or A2 \(miss\) was wrong/);
    await answer("E6", "Sunk: Destroyer (2)");
    await expect.poll(() => player.cells(".sunk")).toBe("44,45");
    const other = await openPage(player.page.url());
    await expect.poll(() => other.cells(".sunk")).toBe("44,45");
    await other.press("Undo");
    await expect.poll(() => other.cells(".hit")).toBe("44");
    await other.sees(/Try [A-J]\d+: (about )?\d+%/);
    await other.button("Miss").waitFor();
    await other.expectUsable("advisor");
  });

  test("a backup restores in another browser, and the lab can undo a removed line", async () => {
    const { address, box } = await serve();
    const first = await openPage(`${address}#/lab`);
    const name = (player) => player.page.getByLabel("Imperial line 2 name");
    await name(first).fill("Kept");
    await first.page
      .getByRole("button", { name: /^Remove/ })
      .first()
      .click();
    await first.press("Undo");
    expect(await name(first).inputValue()).toBe("Kept");
    await first.page.goto(`${address}#/games`);
    box.write("backup.json", await downloaded(first, () => first.press("Back up everything")));
    const second = await openPage(`${address}#/games`);
    await second.page.getByLabel("Import a game").setInputFiles(join(box.folder, "backup.json"));
    await second.sees("The backup is restored");
    await second.page.goto(`${address}#/lab`);
    expect(await name(second).inputValue()).toBe("Kept");
  });

  test("a browser without SIMD is told so", async () => {
    const prepare = (page) => page.addInitScript("WebAssembly.validate = () => false");
    await (await openPage((await serve()).address, { prepare })).sees("lacks WebAssembly SIMD");
  });

  test("a version 1 lab opens whole", async () => {
    const player = await openPage((await serve()).address);
    await player.page.evaluate(
      (text) => localStorage.setItem("flotilla-lab", text),
      readFileSync(inProject("apps/web/samples/lab-v1.json"), "utf8"),
    );
    await player.link("Fleet lab").click();
    await player.sees("Rebels 25.00%");
    expect(await player.page.getByLabel("Rebel line 2 Notes").inputValue()).toBe("mine");
  });

  test("a roster that is still being read survives a press of Download", async () => {
    const player = await openPage(`${(await serve()).address}#/lab`);
    await player.page.getByLabel("Paste a whole Rebel roster").evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "Pasted,Fighter,3,7");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      [...field.parentNode.querySelectorAll("button")]
        .find((each) => each.textContent === "Download")
        .click();
    });
    await expect.poll(() => player.page.getByLabel("Rebel line 2 name").inputValue()).toBe("Pasted");
  });

  test("the fleet lab gives the command's figures and messages, and keeps names as text", async () => {
    const { box, address } = await serve();
    const player = await openPage(`${address}#/lab`);
    const { page } = player;
    const rebels = (...more) =>
      `Rebels ${(100 * box.json(["battle odds --ships 10", ...EXAMPLES, ...more]).results[0].rebel).toFixed(2)}%`;
    await player.sees(rebels());
    await page.getByLabel("Rebel line 2 attack").fill("2O");
    await player.sees('Line 2: the attack is "2O"');
    await page.getByLabel("Rebel line 2 attack").fill("20");
    await page.getByLabel("Rebel line 2 name").fill("=<img src=x>");
    await page.reload();
    await player.sees(rebels("--set", "rebel:X-wing:attack=20"));
    await player.expectUsable("lab");
    const otherTab = await openPage(page.url(), player);
    await otherTab.page.getByLabel("Imperial line 2 name").fill("Edited elsewhere");
    await expect.poll(() => page.getByLabel("Imperial line 2 name").inputValue()).toBe("Edited elsewhere");
    await otherTab.page.close();
    expect(await downloaded(player, () => player.button("Download").last().click())).toContain(
      "'=<img src=x>,Starfighter,20,52,6,13",
    );
    await page.getByLabel("Open a file").first().setInputFiles(BOARD);
    await player.sees(
      box
        .run(["battle odds", BOARD, BOARD])
        .stderr.trim()
        .replace(/^.*board.txt/, "board.txt"),
    );

    await player.press("Rank the ships");
    await page.getByRole("cell", { name: "=<img src=x>" }).first().waitFor();
    await page.getByLabel("Budget").fill("40");
    await player.press("Best team");
    await player.sees(/It costs \d+ of 40/);
    await player.press("Watch a battle");
    await player.sees(/damages|destroys/);
    await page.locator(".queues").scrollIntoViewIfNeeded();
    await player.expectUsable("lab-battle");
    const overflowing = await page
      .locator(".queue li")
      .evaluateAll((ships) => ships.filter((ship) => ship.scrollHeight > ship.clientHeight).length);
    expect(overflowing).toBe(0);
    await player.press("Skip to the end");
    await player.sees(/The (Empire wins|Rebels win)\./);
    await player.press("Make it fair", "Make the first change");
    await player.sees(/Rebels (49|50)\.\d\d%/);
    await page.getByLabel("Ships drawn").first().fill("900");
    await player.press("Make it fair", "Cancel");
    expect(await page.getByText("Working it out").count()).toBe(0);
  });
});

test.skipIf(!executablePath)(
  "the lab takes a file of factions, answers under its dice, and keeps it all through a reload",
  async () => {
    const { json } = sandbox();
    const file = inProject("examples/factions.csv");
    const lab = await openPage(`${(await serve()).address}#/lab`);
    await lab.page.locator("input[type=file]").first().setInputFiles(file);
    await lab.page.getByLabel("Second faction").selectOption("Wardens");
    await lab.page.getByLabel("Guild line 2 accuracy").fill("5+ d10");
    for (const figure of ["Guild line 2 accuracy", "Guild line 3 vs Fighter"])
      expect(
        await lab.page.getByLabel(figure).evaluate((input) => input.scrollWidth - input.clientWidth),
        figure,
      ).toBe(0);
    const [{ rebel }] = json(
      `battle odds ${file}#Guild ${file}#Wardens --set Guild:Courier:accuracy=+2`,
    ).results;
    await lab.sees(`Wardens ${(100 * rebel).toFixed(2)}%`);
    await lab.page.getByLabel("Budget").fill("16");
    await lab.press("Matrix of ships");
    await lab.sees(/would be about fair/);
    await lab.page.getByLabel("Rounds").fill("2");
    await lab.sees("The answer below is out of date.");
    await lab.page.reload();
    await lab.sees(/Undecided \d/);
    await lab.sees("All are exact.");
    await lab.expectUsable("lab");
    await lab.press("Watch a battle", "Skip to the end");
    await lab.sees("The battle is undecided after 2 rounds.");
  },
);
