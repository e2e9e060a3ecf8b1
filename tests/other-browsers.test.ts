import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { serve } from "./browser.ts";
import { findProgram, freePort } from "./helpers.ts";

/** Runs in the page: a whole game against the expert, its review, and the fleet lab. */
async function wholeVisit() {
  const find = async (selector, words) => {
    for (let tries = 0; tries < 3000; tries++) {
      const found = [...document.querySelectorAll(selector)].find(
        (each) => words.test(each.textContent) && !each.disabled,
      );
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`No ${selector} says ${words}: ${document.body.textContent}`);
  };
  (await find("label", /expert/)).click();
  (await find("summary", /Change the rules/)).click();
  const size = await find("#rule-Size", /^/);
  size.value = "5x5";
  size.dispatchEvent(new Event("input"));
  await find("summary", /5x5/);
  for (const words of [/Play the computer/, /Ready/]) (await find("button", words)).click();
  let headline;
  while (!/win/.test(headline)) {
    headline = (await find("h1", /Your turn| wins? /)).textContent;
    document.querySelector(".live .unknown")?.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { width, height, bottom } = document.querySelector(".main .board").getBoundingClientRect();
  (await find("button", /Review/)).click();
  await find("p", /and luck/);
  location.hash = "#/lab";
  return JSON.stringify([
    headline,
    width > 200 && Math.abs(width - height) < 3 && bottom <= innerHeight,
    (await find("b", /Rebels/)).textContent,
  ]);
}

const EXPECTED = [expect.stringMatching(/ wins? in /), true, "Rebels 81.92%"];

test.skipIf(!findProgram("firefox-esr"))("a whole game in Firefox", async () => {
  const [{ box, address }, port] = [await serve(), await freePort()];
  mkdirSync(join(box.folder, "profile"));
  // A proxy that isn't there keeps the browser's own menu actions on this machine.
  const proxy = {
    type: 1,
    http: "127.0.0.1",
    ssl: "127.0.0.1",
    http_port: await freePort(),
    ssl_port: await freePort(),
    failover_direct: false,
  };
  box.write(
    "profile/user.js",
    Object.entries(proxy)
      .map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`)
      .join("\n"),
  );
  const firefox = box.launch("env", [
    `HOME=${box.folder}`,
    "firefox-esr",
    "--headless",
    "--profile",
    "profile",
    "--remote-debugging-port",
    `${port}`,
  ]);
  await expect.poll(() => firefox.stderr, { timeout: 90_000 }).toContain("BiDi listening");
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`).on("error", () => {});
  await once(socket, "open");
  const call = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    return JSON.parse((await once(socket, "message"))[0]).result;
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.navigate", { context, url: address, wait: "complete" });
  const { result, exceptionDetails } = await call("script.evaluate", {
    target: { context },
    expression: `(${wholeVisit})()`,
    awaitPromise: true,
  });
  expect(exceptionDetails?.text).toBeUndefined();
  expect(JSON.parse(result.value)).toEqual(EXPECTED);
  await call("browser.close", {});
  await firefox.exit;
});

test.skipIf(!findProgram("WebKitWebDriver") || !findProgram("Xvfb"))("a whole game in WebKit", async () => {
  const [{ box, address }, port] = [await serve(), await freePort()];
  const display = box.launch("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  await expect.poll(() => display.stdout).toMatch(/\d/);
  box.launch("env", [
    `HOME=${box.folder}`,
    `DISPLAY=:${display.stdout.trim()}`,
    "WebKitWebDriver",
    `--port=${port}`,
  ]);
  const call = async (path, body, method = "POST") =>
    (
      await (
        await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) })
      ).json()
    ).value;
  await expect.poll(() => call("status", undefined, "GET")).toMatchObject({ ready: true });
  const { sessionId } = await call("session", {
    capabilities: { alwaysMatch: { timeouts: { script: 100_000 } } },
  });
  onTestFinished(() => call(`session/${sessionId}`, undefined, "DELETE"));
  await call(`session/${sessionId}/url`, { url: address });
  const outcome = await call(`session/${sessionId}/execute/async`, {
    script: `(${wholeVisit})().then(arguments[0], (error) => arguments[0](error.message))`,
    args: [],
  });
  expect(JSON.parse(outcome)).toEqual(EXPECTED);
});
