import { existsSync, readFileSync } from "node:fs";
import { writeFileSafely } from "@flotilla/command";
import type { TextStore } from "@flotilla/session";
import { dataPath, withFolder } from "./data-folder.ts";

/** A small file in the data folder. */
export function dataFile(name: string): TextStore & { readonly path: string } {
  const path = dataPath(name);
  return {
    path,
    load: () => (existsSync(path) ? readFileSync(path, "utf8") : undefined),
    save: (text) => writeFileSafely(withFolder(path), text),
  };
}
