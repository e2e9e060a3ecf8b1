import { existsSync, readFileSync, rmSync } from "node:fs";
import { EMPTY_MEMORY, makeMemory, parseMemory } from "@flotilla/ai";
import { Failure, writeFileSafely } from "@flotilla/command";

import { dataPath, withFolder } from "./data-folder.ts";

const memoryPath = (): string => dataPath("memory.json");

/** What the expert has learned about the user. Never `undefined`, because that would turn learning off. */
export function loadMemory(): unknown {
  const path = memoryPath();
  if (!existsSync(path)) return EMPTY_MEMORY;
  try {
    return parseMemory(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Failure(
      `${path}: ${(error as Error).message} To start the expert's memory afresh: battleship --forget`,
    );
  }
}

export function saveMemory(memory: unknown): void {
  writeFileSafely(withFolder(memoryPath()), makeMemory(memory));
}

export function eraseMemory(): void {
  rmSync(memoryPath(), { force: true });
}
