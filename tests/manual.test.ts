import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findProgram, freePort, inProject, sandbox } from "./helpers.ts";
import { anchorsOf, blocksOf, PAGES, pageOf, wordsOf } from "./manual.ts";

const NEEDS = { "docs/grading.md": "bwrap", "docs/arena.md": "redis-server" };
const withoutTimes = (text) => text.replace(/ +[\d.]+ [µm]s │/g, " │");

function readersFolder() {
  const box = sandbox();
  for (const name of ["imperial.txt", "rebel.txt", "examples"])
    cpSync(inProject(name), join(box.folder, name), { recursive: true });
  return box;
}

/** Runs a command whose output the manual doesn't show. A long run is cut short, and a server is only started. */
async function tryCommand(box, words, redisPort) {
  const command = words.map((word, index) =>
    words[index - 1] === "--games"
      ? `${Math.min(word, 40)}`
      : word.replace("HOST:6379", `127.0.0.1:${redisPort}`),
  );
  if (command[1] === "worker") box.start(command);
  else if (command[1] === "serve") {
    const server = box.start([...command, "--port", "0"]);
    await expect.poll(() => server.stdout).toContain("Serving");
  } else box.ok(command, command[0] === "battle" ? "3\n" : "quit\n");
}

const runnable = PAGES.filter((path) => blocksOf(path).some(({ text }) => /^(\$ )?(battle|npm)/m.test(text)));

test.for(runnable)("the commands in %s work in order, and print what it shows", async (path, { skip }) => {
  skip(path in NEEDS && !findProgram(NEEDS[path]));
  const box = readersFolder();
  const redisPort = await freePort();
  if (NEEDS[path] === "redis-server")
    box.launch("redis-server", ["--port", `${redisPort}`, "--bind", "127.0.0.1", "--save", ""]);
  for (const { language, text, file, typed } of blocksOf(path)) {
    if (file) box.write(file, text);
    else if (language === "console") {
      const [, line, output] = /^\$ (.*?)\n(.*)$/s.exec(text);
      expect(withoutTimes(box.ok(wordsOf(line), typed)), line).toBe(withoutTimes(output));
    } else if (language === "sh")
      for (const words of text.split("\n").map(wordsOf))
        if (words.length > 0) await tryCommand(box, words, redisPort);
  }
});

// Given only a port, Caddy speaks plain HTTP. Given a local host, it would add its own certificate to those
// that this machine trusts. friends.test.ts plays through TLS.
test.skipIf(!findProgram("caddy"))("two players meet through the manual's proxy", async () => {
  const [port, proxyPort] = [await freePort(), await freePort()];
  const publicUrl = `http://127.0.0.1:${proxyPort}`;
  const [serve, proxy] = blocksOf("docs/network.md")
    .find(({ text }) => text.includes("caddy"))
    .text.replace("https://games.example.org", publicUrl)
    .replace("games.example.org", `:${proxyPort}`)
    .replace(":7447", `:${port}`)
    .split("\n");
  expect(proxy).toContain(`--from :${proxyPort} `);
  const box = sandbox();
  const server = box.start(`${serve} --port ${port}`);
  const caddy = box.launch("env", [`HOME=${box.folder}`, ...proxy.split(" ")]);
  await expect.poll(() => server.stdout + caddy.stderr).toMatch(/Serving.*server running/s);

  const host = box.start(`battleship join ${publicUrl} --ai easy`);
  await expect.poll(() => host.stdout).toContain(`${publicUrl}/#`);
  const guest = sandbox().start(`battleship join ${/http:\S+#\S+/.exec(host.stdout)[0]} --ai easy`);
  await expect.poll(() => guest.stdout).toMatch(/wins? in \d+ shots/);
});

test("every question in the table of fleet battles gets an answer", () => {
  const { ok } = readersFolder();
  const questions = [...pageOf("docs/fleet.md").matchAll(/\? +\| `(battle .*?)`/g)].map(([, command]) =>
    command
      .replace(/(NEW_)?A (NEW_)?B/g, "examples/empire.csv examples/alliance.csv")
      .replace("FACTIONS", "examples/factions.csv"),
  );
  expect(questions).toHaveLength(9);
  for (const question of questions) expect(ok(question)).not.toBe("");
});

test.each(PAGES)("the links in %s lead to a file, and to a heading in it", (path) => {
  const broken = [...pageOf(path).matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(inProject(target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(["battleship", "battle"])(
  "every --help of %s starts with an example and fits a screen",
  (program) => {
    const { ok } = sandbox();
    const commands = [...ok(`${program} --help`).matchAll(/^ {2}([a-z][a-z-]+) {3,}[a-z]/gm)]
      .map(([, name]) => `${program} ${name}`)
      .filter((command) => !/ (battle|battleship|imperial|rebel)$/.test(command));
    expect(commands.length).toBeGreaterThan(6);
    for (const command of [program, ...commands]) {
      const lines = ok(`${command} --help`).trimEnd().split("\n");
      expect(lines[0]).toContain(command);
      expect(lines.length, command).toBeLessThanOrEqual(36);
    }
  },
);
