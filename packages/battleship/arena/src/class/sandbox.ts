import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { BatchError } from "@flotilla/batch";
import { BOT_ENVIRONMENT, SANDBOX_LAUNCH_ENVIRONMENT } from "../bots/process-tree.ts";
import { MAX_THREADS } from "../bots/usage.ts";
import { onPath, type Runtimes } from "./runtimes.ts";

/** A bot's home inside the sandbox: a copy of its files, in memory, that is thrown away when it ends. */
const HOME = "/home/bot";
/** How much a bot may write in its home (on top of its own files), and again in /tmp. */
const SCRATCH_MB = 64;
const SYSTEM_FOLDERS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|localtime|java.*|python3.*|R|mono)$/;
/** A range of unused user ids. When Flotilla runs as root, each sandbox takes one at random. */
const SPARE_IDS = [1_000_000, 2_000_000] as const;

const NO_SANDBOX = (reason: string): string =>
  `Other people's bots run in a sandbox, and none can start here: ${reason} Either install bubblewrap 0.8 or later ` +
  "(on macOS or Windows, use the container recipe in docs/grading.md), or add --trust to run them with your own rights.";

const inside = (path: string, folder: string): boolean => path === folder || path.startsWith(folder + sep);

function systemPaths(): string[] {
  const folders = ["/usr", "/usr/local", "/"].flatMap((prefix) =>
    SYSTEM_FOLDERS.map((name) => join(prefix, name)),
  );
  const settings = readdirSync("/etc")
    .filter((name) => SYSTEM_SETTINGS.test(name))
    .map((name) => join("/etc", name));
  return [...folders, ...settings].filter((path) => existsSync(path));
}

/** Runs programs under bubblewrap, where they see only the system's programs, the runtimes and their own files. */
export class Sandbox {
  readonly #bwrap: string;
  readonly #mounts: readonly string[];
  readonly #environment: readonly string[];
  #dropsRoot = process.getuid?.() === 0;

  /**
   * Throws a `BatchError` if no sandbox can start. `shown` lists extra files that bots may read. `hidden`
   * lists folders that bots must not see, even if they lie inside a runtime's folder.
   */
  constructor(runtimes: Runtimes, shown: readonly string[], hidden: readonly string[]) {
    const bwrap = process.platform === "linux" ? onPath("bwrap") : undefined;
    if (!bwrap) throw new BatchError(NO_SANDBOX("bubblewrap is not installed."));
    this.#bwrap = bwrap;
    const all = [...new Set([...systemPaths(), ...runtimes.paths, bwrap])];
    const paths = all.filter((path) => !all.some((other) => other !== path && inside(path, other)));
    const covered = hidden.filter((folder) => existsSync(folder)).map((folder) => realpathSync(folder));
    const masks = paths.flatMap((path) =>
      covered
        .filter((folder) => folder.startsWith(realpathSync(path) + sep))
        .map((folder) => join(path, relative(realpathSync(path), folder))),
    );
    this.#mounts = [
      ...paths.flatMap((path) => ["--ro-bind", path, path]),
      ...masks.flatMap((path) =>
        statSync(path).isFile() ? ["--ro-bind", "/dev/null", path] : ["--size", "4096", "--tmpfs", path],
      ),
      ...shown.flatMap((path) => ["--ro-bind", path, path]),
    ];
    const programFolders = Object.values(runtimes.programs).flatMap((path) => (path ? dirname(path) : []));
    this.#environment = Object.entries({
      HOME,
      PATH: [...new Set([...programFolders, "/usr/local/bin", "/usr/bin", "/bin"])].join(":"),
      LANG: "C.UTF-8",
      ...(runtimes.userPackages && { PYTHONPATH: runtimes.userPackages }),
      ...BOT_ENVIRONMENT,
    }).flatMap((entry) => ["--setenv", ...entry]);

    let problem = this.#problem();
    // In a container, root may be unable to change user. If so, try the sandbox again without changing user.
    if (problem && this.#dropsRoot) [this.#dropsRoot, problem] = [false, undefined];
    problem ??= this.#dropsRoot ? undefined : this.#problem();
    if (problem) throw new BatchError(NO_SANDBOX(`${problem.replace(/\.?$/, ".")}`));
  }

  /** The command that runs `argv` in a copy of `folder`, starting in its subfolder `start`. */
  command(
    argv: readonly string[],
    { folder, start = "", bytes = 0 }: { folder?: string; start?: string; bytes?: number },
  ): string[] {
    const files = folder ? ["--ro-bind", folder, folder] : [];
    const scratch = (path: string, extra = 0): string[] => [
      "--size",
      `${SCRATCH_MB * 2 ** 20 + extra}`,
      "--tmpfs",
      path,
    ];
    const sandboxed = [
      this.#bwrap,
      ...["--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--cap-drop", "ALL"],
      ...["--uid", "1000", "--gid", "1000", "--hostname", "sandbox", "--clearenv", ...this.#environment],
      ...[
        "--proc",
        "/proc",
        "--dev",
        "/dev",
        ...scratch("/dev/shm"),
        ...scratch("/tmp"),
        ...scratch(HOME, bytes),
      ],
      ...[...this.#mounts, ...(folder ? ["--ro-bind", folder, "/submission"] : ["--dir", "/submission"])],
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", HOME],
      ...[
        "prlimit",
        `--nproc=${MAX_THREADS}`,
        "--nofile=1024",
        "--core=0",
        `--fsize=${SCRATCH_MB * 2 ** 20 + bytes}`,
      ],
      ...["sh", "-c", 'cp -R /submission/. . && cd "./$0" && exec "$@"', start, ...argv],
    ];
    if (!this.#dropsRoot) return sandboxed;
    // The kernel's limit on processes doesn't apply to root. So an outer sandbox mounts the same paths where
    // another user can read them, and then switches to that user.
    const id = `${randomInt(...SPARE_IDS)}`;
    return [
      ...[
        this.#bwrap,
        "--die-with-parent",
        "--cap-drop",
        "ALL",
        "--cap-add",
        "CAP_SETUID",
        "--cap-add",
        "CAP_SETGID",
      ],
      ...["--bind", "/proc", "/proc", "--dev", "/dev", "--dir", "/tmp"],
      ...[...this.#mounts, ...files].flatMap((word, index, words) =>
        word === "--ro-bind" ? ["--dir", dirname(words[index + 2]), word] : word,
      ),
      ...["setpriv", "--reuid", id, "--regid", id, "--clear-groups", ...sandboxed],
    ];
  }

  #problem(): string | undefined {
    const [program, ...args] = this.command(["true"], {});
    const { status, stderr, error } = spawnSync(program, args, {
      encoding: "utf8",
      env: SANDBOX_LAUNCH_ENVIRONMENT,
    });
    return status === 0 ? undefined : (error?.message ?? stderr.trim().split("\n")[0]) || "bubblewrap failed";
  }
}
