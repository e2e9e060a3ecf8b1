import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { executablePath } from "./browser.ts";
import { findProgram, inProject } from "./helpers.ts";
import { outsider } from "./outsider.ts";

const SLOW = { timeout: 600_000 };

// These share one test, since setting a clone up takes a minute.
test.skipIf(!existsSync(inProject(".git")))(
  "a contributor's commands work in a fresh clone",
  SLOW,
  async () => {
    const { shell, startLine, repository } = outsider();
    const clone = repository();
    const run = (line, input) => shell("sh", ["-c", line], clone, input);
    const edited = join(clone, "packages/common/tqueue/src/tqueue.ts");

    expect(run("npm start", "quit\n")).toContain("Battleship against Computer");
    expect(run("npm run battle -- imperial.txt rebel.txt", "3\n")).toContain("The battle begins");

    appendFileSync(edited, "\n\n\n");
    run("npm run format");
    expect(run("git status --short")).toBe("");

    if (executablePath && ["bwrap", "python3", "script"].every((name) => findProgram(name))) {
      const figures = run("npm run -s bench -- imperial.txt rebel.txt --quick");
      expect(figures.match(/^\w+$/gm)).toEqual(["fleet", "volley", "ai", "arena", "game", "net"]);
      expect(figures).not.toMatch(/NaN|undefined|Infinity/);
    }

    const site = startLine("npm run dev", clone);
    await expect.poll(site, { timeout: 120_000 }).toMatch(/Local: +http/);
    const page = await fetch(/Local: +(\S+)/.exec(site())[1]);
    expect(await page.text()).toContain("/@vite/client");

    const watcher = startLine("npm run test:watch -- tqueue", clone);
    await expect.poll(watcher, { timeout: 120_000 }).toMatch(/PASS +Waiting for file changes/);
    appendFileSync(edited, 'throw new Error("An edit that breaks the queue");\n');
    await expect.poll(watcher).toContain("An edit that breaks the queue");
  },
);
