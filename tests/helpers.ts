import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const inProject = (path = "") => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const BOARD = inProject("examples/board.txt");
export const SQUARES = [..."ABCDEFGHIJ"].flatMap((row) => [..."0123456789"].map((col) => row + col));
/** The flag for a bot with one bad habit. */
export const unruly = (habit) => ["--bot", `bot=node '${inProject("tests/unruly-bot.mjs")}' ${habit}`];
export const lines = (list) => `${list.join("\n")}\n`;

/** The path of a program that some tests need, under any of its names. Without it they are skipped, with a notice. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) console.warn(`${names.at(-1)} is not installed, so the tests that need it are skipped.`);
  return path;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A folder of the test's own, in which the built commands run and keep their data. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  // Extra certificates would triple the time that each of thousands of Node processes takes to start.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const options = { cwd: folder, env: { ...env, FLOTILLA_DATA: join(folder, "data") } };
  const nodeArgs = ([command, ...args]) => [inProject(`dist/${command}.js`), ...args.map(String)];
  const wordsOf = (command) =>
    [command].flat().flatMap((part, index) => (index === 0 ? part.split(" ") : [part]));

  /** A command is a line to split at spaces, or that line followed by arguments to keep whole. */
  function run(command, input = "") {
    const result = spawnSync("node", nodeArgs(wordsOf(command)), {
      ...options,
      input,
      encoding: "utf8",
      timeout: 100_000,
      maxBuffer: 2 ** 27,
    });
    expect(result.stderr).not.toMatch(/^\s+at |FLOTILLA_DEBUG/m);
    return result;
  }
  function ok(command, input = "") {
    const result = run(command, input);
    expect(result.status, result.stderr).toBe(0);
    return result.stdout;
  }
  function launch(program, args) {
    const child = spawn(program, args, options);
    const running = { child, stdout: "", stderr: "", exit: once(child, "close").then(([code]) => code) };
    for (const name of ["stdout", "stderr"])
      child[name].on("data", (text) => Object.assign(running, { [name]: running[name] + text }));
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    return running;
  }
  return {
    folder,
    options,
    run,
    ok,
    launch,
    start: (command) => launch("node", nodeArgs(wordsOf(command))),
    json: (command) => withoutTiming(ok([command, "--json"].flat())),
    exists: (name) => existsSync(join(folder, name)),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    write(name, text) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    },
  };
}

export const withoutTiming = (text) =>
  JSON.parse(text, (key, value) => (key === "timing" ? undefined : value));
