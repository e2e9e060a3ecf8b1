import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inProject, sandbox } from "./helpers.ts";

const page = (path) => readFileSync(inProject(path), "utf8");
const blocks = (path, language) =>
  [...page(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);
const withoutTimes = (text) => text.replace(/ +[\d.]+ [µm]s │/g, " │");

const examples = blocks("README.md", "console").map((block) => /^\$ (.*?)\n(.*)$/s.exec(block).slice(1));

test.each(examples)("the README shows what this prints: %s", (command, output) => {
  const { folder, ok } = sandbox();
  for (const name of ["imperial.txt", "rebel.txt", "examples"])
    cpSync(inProject(name), join(folder, name), { recursive: true });
  expect(withoutTimes(ok(command))).toBe(withoutTimes(output));
});

test("the balancing guide shows what its steps print, and ends with a fair game", () => {
  const { folder, ok } = sandbox();
  cpSync(inProject("examples"), join(folder, "examples"), { recursive: true });
  const steps = blocks("docs/balancing.md", "console").map((block) =>
    /^\$ (.*?)\n(.*)$/s.exec(block).slice(1),
  );
  for (const [command, output] of steps) expect(ok(command)).toBe(output);
  expect(steps.at(-1)[1]).toContain("No faction is too strong");
});

test("the bot guide's steps lead to a ranked bot, and on to a proved improvement", () => {
  const { ok, write } = sandbox();
  for (const [index, name] of ["sweep.mjs", "finisher.mjs"].entries())
    write(name, blocks("docs/bots.md", "js")[index]);
  const [ranking, study, proof] = blocks("docs/bots.md", "sh").map((block) =>
    block
      .trim()
      .split("\n")
      .map((command) => ok(command))
      .join(""),
  );
  expect(ranking).toMatch(/│ sweep +│ +-\d+ │/);
  expect(study).toMatch(/Finishing/);
  expect(proof).toContain("Sequential test: new is better.");
});

test.each([
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(inProject("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
])("the links in %s lead somewhere", (path) => {
  const targets = [...page(path).matchAll(/\]\((?!https:)([^#)]+)/g)].map((match) =>
    inProject(join(dirname(path), match[1])),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
