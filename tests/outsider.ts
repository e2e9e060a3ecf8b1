import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";
import { inProject, sandbox } from "./helpers.ts";

/** As a user's shell would be: without the settings and tools of the test run around it. */
export function outsider() {
  const box = sandbox();
  // The sandbox leaves out any extra certificates, which an install may need.
  const inherited = Object.entries({ ...process.env, ...box.options.env }).filter(
    ([name]) =>
      !/^(npm_|pnpm_|turbo_|vitest|flotilla_setup|init_cwd|node_env|node_path)/i.test(name) ||
      /registry|cache/i.test(name),
  );
  const PATH = process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":");
  const prefix = join(box.folder, "global");
  mkdirSync(prefix);
  const env = {
    ...Object.fromEntries(inherited),
    PATH,
    npm_config_prefix: prefix,
    npm_config_prefer_offline: "true",
  };
  const shell = (program, args, cwd = box.folder, input = "") =>
    execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: "pipe", timeout: 300_000 });

  /** Starts a line that runs until it is stopped. Returns a function that gives its output so far. */
  function startLine(line, cwd) {
    // npm starts a chain of processes, so the line gets a process group, which one signal stops.
    const child = spawn(line, { cwd, env, shell: true, detached: true });
    onTestFinished(() => void process.kill(-child.pid, "SIGKILL"));
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => output.push(text));
    return () => stripVTControlCharacters(output.join(""));
  }

  /** Makes a git repository of the project as it is now, with any changes that aren't committed yet. */
  function repository() {
    const folder = join(box.folder, "repository");
    const files = shell("git", ["ls-files", "--cached", "--others", "--exclude-standard"], inProject());
    for (const file of files.split("\n").filter((name) => name && existsSync(inProject(name))))
      cpSync(inProject(file), join(folder, file));
    const commit = "-c user.name=Test -c user.email=test@example.invalid commit --no-gpg-sign -m Snapshot";
    for (const args of ["init", "add .", commit]) shell("git", args.split(" "), folder);
    return folder;
  }
  return { ...box, shell, startLine, repository, globalBins: join(prefix, "bin") };
}
