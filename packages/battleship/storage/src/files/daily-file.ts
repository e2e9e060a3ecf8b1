import { existsSync, readFileSync } from "node:fs";
import { writeFileSafely } from "@flotilla/command";
import type { TextStore } from "@flotilla/session";
import { dataPath, withFolder } from "./data-folder.ts";

export function dailyFile(): TextStore & { readonly path: string } {
  const path = dataPath("daily.json");
  return {
    path,
    load: () => (existsSync(path) ? readFileSync(path, "utf8") : undefined),
    save: (text) => writeFileSafely(withFolder(path), text),
  };
}
