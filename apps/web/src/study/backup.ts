import { type Backup, makeBackup, parseBackup } from "@flotilla/session";
import { keysStarting, readText, writeText } from "@flotilla/storage/browser";
import { ask } from "../ai/ask.ts";

function everything(): Backup {
  return Object.fromEntries(keysStarting("flotilla-").map((key) => [key, readText(key) as string]));
}

export function backupText(): string {
  return makeBackup(everything());
}

/** Merges a backup into this browser's storage. Returns the number of entries added or updated. */
export async function restoreBackup(text: string): Promise<number> {
  const entries = Object.entries(await ask((jobs) => jobs.entriesToRestore(parseBackup(text), everything())));
  for (const [key, value] of entries) writeText(key, value);
  return entries.length;
}
