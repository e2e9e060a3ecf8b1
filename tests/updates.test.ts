import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { executablePath, openPage } from "./browser.ts";
import { freePort, inProject, sandbox } from "./helpers.ts";

const [OLD_TITLE, NEW_TITLE] = ["An older site", "Find their ships before they find yours."];

/** Builds the site from its source, with another title on Home. */
function buildOlderSite(box, folder) {
  const cwd = inProject("apps/web");
  const script = `import { build } from "vite";
    import config from "${pathToFileURL(join(cwd, "vite.config.js"))}";
    config.plugins.push({ name: "older", transform: (code) => code.includes("${NEW_TITLE}") ? code.replace("${NEW_TITLE}", "${OLD_TITLE}") : null });
    config.build.outDir = process.argv[1];
    await build({ ...config, configFile: false, logLevel: "error" });`;
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["--input-type=module", "-e", script, join(box.folder, folder)], {
    cwd,
    env,
  });
}

async function serveFiles(box, port) {
  const server = box.launch(
    "python3",
    `-u -m http.server ${port} --bind 127.0.0.1 --directory www`.split(" "),
  );
  await expect.poll(() => server.stdout).toContain("Serving");
  return async () => {
    server.child.kill();
    await server.exit;
  };
}

test.skipIf(!executablePath)(
  "the site runs offline under a path, moves to a new build, and never goes back",
  async () => {
    const [box, port] = [sandbox(), await freePort()];
    buildOlderSite(box, "www/a/b");
    box.write("www/a/b/notes.txt", "mine");
    let stop = await serveFiles(box, port);
    const player = await openPage(`http://127.0.0.1:${port}/a/b/`, { serviceWorkers: "allow" });
    const { page } = player;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await stop();
    await page.reload();
    await player.sees(OLD_TITLE);
    expect(await player.button("Invite a friend").count()).toBe(0);
    await player.tap(player.link("Fleet lab"));
    await player.sees(/Rebels \d/);
    await page.goBack();
    await player.press("Play the computer", "Ready");
    await player.fireAt(["A0"]);

    box.ok("battleship site www/a/b");
    expect(readdirSync(join(box.folder, "www/a/b")).sort()).toEqual(
      [...readdirSync(inProject("dist/web")), "notes.txt"].sort(),
    );
    stop = await serveFiles(box, port);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await player.sees("A new version of Flotilla is ready.");
    await player.expectUsable("update");
    await player.press("Update");
    await player.sees("Flotilla has been updated.");
    await player.sees("You fired at A0");
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);

    await stop();
    await player.tap(player.link("Flotilla"));
    await page.reload();
    await player.sees(NEW_TITLE);
  },
  180_000,
);

test("`battleship site` leaves another site's files alone", () => {
  const box = sandbox();
  box.write("www/index.html", "mine");
  box.write("www/app.webmanifest", '{"name": "Mine"}');
  expect([box.run("battleship site www").status, box.read("www/index.html")]).toEqual([1, "mine"]);
});
