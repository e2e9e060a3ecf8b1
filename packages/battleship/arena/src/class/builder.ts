import { hash, randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAwake } from "@flotilla/batch";
import { sum } from "d3-array";
import { type SubmittedBot, spawnMarked, stopTree } from "../bots/process-tree.ts";
import { monitorUsage } from "../bots/usage.ts";
import { entryPointOf } from "./attempts.ts";
import { hashOfFiles, MAX_SUBMISSION_MB, SubmissionError, writeFiles } from "./files.ts";
import { BUILT, type BuildSettings, type Recipe, recipeFor } from "./languages.ts";
import { readSubmission } from "./read-submission.ts";
import { findRuntimes } from "./runtimes.ts";
import { Sandbox } from "./sandbox.ts";
import { type ClassList, listClass, type Submission } from "./submissions.ts";
import { isZip, unpackClass } from "./zip.ts";

const BUILD_SECONDS = 60;
/** A compiler needs more memory than the bot that it builds. */
const BUILD_MEMORY_MB = 2048;
const OUTPUT_KEPT = 8000;
const WORK_PREFIX = "flotilla-class-";

export interface BuilderSettings {
  /** Runs bots with the user's own rights, and no sandbox. */
  readonly trust?: boolean;
  readonly memoryMb: number;
  readonly moduleRunner: string;
  /** Folders that no bot may see, even if they lie inside a runtime's folder. */
  readonly hidden: readonly string[];
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Makes a private folder that is removed on exit. Also removes any that killed runs left behind. */
function makeWorkFolder(): string {
  for (const name of readdirSync(tmpdir()).filter((each) => each.startsWith(WORK_PREFIX))) {
    const [path, pid] = [join(tmpdir(), name), Number.parseInt(name.slice(WORK_PREFIX.length), 10)];
    const isOurs = lstatSync(path, { throwIfNoEntry: false })?.uid === (process.getuid?.() ?? 0);
    if (isOurs && pid > 0 && !isRunning(pid)) rmSync(path, { recursive: true, force: true });
  }
  const folder = mkdtempSync(join(tmpdir(), `${WORK_PREFIX}${process.pid}-`));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a compiler to its end, within limits. Resolves with its stdout. */
async function compile(command: SubmittedBot): Promise<Buffer> {
  const tree = { mark: randomUUID() };
  const child = spawnMarked(command, tree.mark);
  let [output, size, problem] = ["", 0, ""];
  const stop = (reason: string): void => {
    problem ||= reason;
    stopTree({ ...tree, pid: child.pid });
  };
  const cancelTimer = afterAwake(1000 * BUILD_SECONDS, () =>
    stop(`Building it took over ${BUILD_SECONDS} seconds.`),
  );
  const monitor = monitorUsage(child.pid, BUILD_MEMORY_MB, (reason) =>
    stop(`It could not be built. ${reason}`),
  );
  const chunks: Buffer[] = [];
  child.stdin.end();
  child.stdout.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > MAX_SUBMISSION_MB * 2 ** 20) stop(`The built program is over ${MAX_SUBMISSION_MB} MB.`);
    else chunks.push(chunk);
  });
  // A compiler's first errors are the ones that matter.
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    output = (output + text).slice(0, OUTPUT_KEPT);
  });
  const [code] = await once(child, "close").finally(() => {
    cancelTimer();
    monitor.stop();
  });
  if (code !== 0)
    throw new SubmissionError(problem || "It could not be built.", output.trimEnd().split("\n"));
  return Buffer.concat(chunks);
}

/** Turns submissions into runnable commands. It works on copies, so the originals are never changed. */
export class Builder {
  memoryMb: number;
  readonly #tools: Omit<BuildSettings, "memoryMb">;
  readonly #sandbox: Sandbox | undefined;
  readonly #work: string;
  #folders = 0;

  /** Throws a `BatchError` if the bots aren't trusted and no sandbox can start. */
  constructor({ trust, memoryMb, moduleRunner, hidden }: BuilderSettings) {
    const runtimes = findRuntimes();
    this.memoryMb = memoryMb;
    this.#tools = { runtimes, moduleRunner };
    this.#sandbox = trust ? undefined : new Sandbox(runtimes, [moduleRunner], hidden);
    this.#work = makeWorkFolder();
  }

  /** The submissions in a folder or a zip. */
  async list(path: string): Promise<ClassList> {
    if (statSync(path).isDirectory()) return listClass(path, false);
    if (!isZip(path)) throw new SubmissionError("It must be a folder or a zip of submissions.");
    const folder = this.#newFolder();
    unpackClass(readFileSync(path), folder);
    return listClass(folder, true);
  }

  /** If the submission can't be read or built, the result has a `problem`, and forfeits every game. */
  async build(submission: Submission): Promise<SubmittedBot> {
    let identity = { hash: "", entryHash: "" };
    try {
      const sent = readSubmission(submission);
      const { files } = sent;
      identity = { ...identity, hash: hashOfFiles(files) };
      const entry = entryPointOf(sent);
      identity = { ...identity, entryHash: hash("sha256", files.get(entry.path) as Uint8Array) };
      return {
        ...(await this.#install(recipeFor(files, entry, { ...this.#tools, memoryMb: this.memoryMb }))),
        ...identity,
      };
    } catch (error) {
      // An error other than a `SubmissionError` comes from copying the files, as when two paths clash.
      const { message, output = [], isTemporary = true } = error as SubmissionError;
      const reason =
        error instanceof SubmissionError
          ? message
          : `Its files can't be copied: ${(error as NodeJS.ErrnoException).code ?? message}.`;
      return {
        ...this.#commandFor([], "", ""),
        ...identity,
        problem: { message: reason, output, isTemporary },
      };
    }
  }

  #newFolder(): string {
    const folder = join(this.#work, `${this.#folders++}`);
    mkdirSync(folder);
    return folder;
  }

  async #install({ files, start, build, run }: Recipe): Promise<SubmittedBot> {
    const folder = this.#newFolder();
    writeFiles(folder, files);
    // The sandbox may run as another user, who must be able to read the files. Their parent stays private.
    for (const path of [
      folder,
      ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    ])
      chmodSync(path, 0o755);
    // The sandbox keeps files in memory, in whole pages, so allow one extra page for each file.
    let bytes = sum(files.values(), ({ length }) => length + 4096);
    if (build && this.#sandbox) {
      // The sandbox's files vanish when it ends, so the program comes out through stdout.
      const quoted = build.map(
        (words) => `${words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ")} >&2`,
      );
      const program = await compile(
        this.#commandFor(["sh", "-c", [...quoted, `cat ${BUILT}`].join(" && ")], folder, start, bytes),
      );
      writeFileSync(join(folder, BUILT), program);
      chmodSync(join(folder, BUILT), 0o755);
      bytes += program.length;
    } else for (const step of build ?? []) await compile(this.#commandFor(step, folder, start));
    return this.#commandFor(run, folder, start, bytes);
  }

  #commandFor(argv: readonly string[], folder: string, start: string, bytes = 0): SubmittedBot {
    const confined = this.#sandbox?.command(argv, { folder, start, bytes });
    return {
      argv: confined ?? argv,
      cwd: join(folder, start),
      isConfined: confined !== undefined,
      memoryMb: this.memoryMb,
      hash: "",
      entryHash: "",
    };
  }
}
