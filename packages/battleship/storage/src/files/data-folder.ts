import { dirname, join } from "node:path";
import { makeFolder } from "@flotilla/command";
import envPaths from "env-paths";

/** The size limit for reading a stored file. Even a game with a large computer memory is far smaller. */
export const MAX_STORED_BYTES = 32 * 1024 * 1024;

export function dataPath(...names: readonly string[]): string {
  return join(process.env.FLOTILLA_DATA || envPaths("flotilla", { suffix: "" }).data, ...names);
}

/**
 * Creates the path's folder, and returns the path. Only its owner may read the folder, since it holds hidden
 * fleets and tokens.
 */
export function withFolder(path: string): string {
  makeFolder(dirname(path), 0o700);
  return path;
}
