import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RuleError } from "@flotilla/engine";

async function answers(path: string): Promise<boolean> {
  const probe = connect(path);
  return once(probe, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/**
 * Keeps a second server out of a folder, and returns a function that lets go. The lock is a local
 * socket, since that stops answering when its process dies, where a lock file would linger.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const name = `flotilla-${hash("sha256", realpathSync(folder)).slice(0, 16)}.lock`;
  const isWindows = process.platform === "win32";
  const path = join(isWindows ? "\\\\.\\pipe" : tmpdir(), name);
  if (await answers(path))
    throw new RuleError(
      `Another server is keeping its games in ${folder}. Give this one another --data folder.`,
    );
  if (!isWindows) rmSync(path, { force: true });
  const lock = createServer((probe) => probe.destroy()).unref();
  await once(lock.listen(path), "listening");
  return () => lock.close();
}
