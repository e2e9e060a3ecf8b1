import { existsSync, readFileSync, rmSync } from "node:fs";
import { EMPTY_MEMORY, memorySchema } from "@flotilla/ai";
import { Failure, writeFileSafely } from "@flotilla/command";
import { parseVersioned } from "@flotilla/engine";
import * as v from "valibot";
import { dataPath, withFolder } from "./data-folder.ts";

const MEMORY_FORMAT = { format: "flotilla-memory", version: 2 };

const memoryPath = (): string => dataPath("memory.json");

/** What the expert has learned of the user. With no file yet it is empty, which differs from having none. */
export function loadMemory(): unknown {
  const path = memoryPath();
  if (!existsSync(path)) return EMPTY_MEMORY;
  try {
    return parseVersioned(readFileSync(path, "utf8"), MEMORY_FORMAT, v.object({ memory: memorySchema }))
      .memory;
  } catch (error) {
    throw new Failure(
      `${path}: ${(error as Error).message} To start the expert's memory afresh, add --forget.`,
    );
  }
}

/** The file takes the memory's own version, so that an earlier release can read it for as long as it can use it. */
export function storeMemory(memory: unknown): void {
  const { version } = memory as { version: number };
  writeFileSafely(withFolder(memoryPath()), `${JSON.stringify({ ...MEMORY_FORMAT, version, memory })}\n`);
}

export function eraseMemory(): void {
  rmSync(memoryPath(), { force: true });
}
