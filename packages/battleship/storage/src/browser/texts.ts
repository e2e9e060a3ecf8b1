import type { TextStore } from "@flotilla/session";

/** Texts that the browser refused to store. They last only until this page closes. */
const unsaved = new Map<string, string>();

// When another tab writes a key, its value is newer than this tab's unsaved one.
addEventListener("storage", ({ key }) => unsaved.delete(key ?? ""));

export function readText(key: string, storage = (): Storage => localStorage): string | undefined {
  try {
    return unsaved.get(key) ?? storage().getItem(key) ?? undefined;
  } catch {
    // A browser that blocks storage has nothing stored.
    return undefined;
  }
}

let hasAsked = false;

/** Asks for persistent storage. Otherwise a browser may erase it, as Safari does after seven days away. */
function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function writeText(key: string, text: string, storage = (): Storage => localStorage): void {
  try {
    storage().setItem(key, text);
    unsaved.delete(key);
    askToPersist();
  } catch (error) {
    unsaved.set(key, text);
    const isFull = (error as Error).name === "QuotaExceededError";
    throw new Error(
      isFull
        ? "This browser's storage is full. Delete some games under My games."
        : "This browser refuses to store anything for this site.",
    );
  }
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** Whether a reload would lose something. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

export function removeText(key: string): void {
  unsaved.delete(key);
  if (readText(key) !== undefined) localStorage.removeItem(key);
}

export function keysStarting(prefix: string): string[] {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // A browser that blocks storage has no keys.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(prefix));
}

export function textAt(key: string): TextStore {
  return { load: () => readText(key), save: (text) => writeText(key, text) };
}

/** Calls `listener` when another tab changes a key with this prefix. Returns a function that unsubscribes. */
export function watchKeys(prefix: string, listener: () => void): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key?.startsWith(prefix)) listener();
  };
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
