import { EMPTY_MEMORY, makeMemory, parseMemory } from "@flotilla/ai";
import { readText, removeText, writeText } from "./texts.ts";

const KEY = "flotilla-memory";

/** What the expert has learned about the user. */
export function loadMemory(): unknown {
  const text = readText(KEY);
  try {
    return text === undefined ? EMPTY_MEMORY : parseMemory(text);
  } catch {
    throw new Error(
      "The expert's memory can't be read. Under Progress it can be told to forget, and start afresh.",
    );
  }
}

export function saveMemory(memory: unknown): void {
  writeText(KEY, makeMemory(memory));
}

export function eraseMemory(): void {
  removeText(KEY);
}
