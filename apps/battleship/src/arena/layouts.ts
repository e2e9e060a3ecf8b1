import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { LEVELS, type StrategyOptions, TRAITS } from "@flotilla/ai";
import { type EntrantSpec, LAYOUT_STYLES } from "@flotilla/arena";
import type { BotCommand } from "@flotilla/arena/bots";
import { describeSystemError, Failure, note } from "@flotilla/command";
import type { Layout, Rules } from "@flotilla/engine";
import { count, plural } from "@flotilla/report/text";
import { isModulePath, programCommand } from "../bots/commands.ts";
import { readBoard } from "../text/board-file.ts";
import { builtIn } from "./entrants.ts";

const MAX_LAYOUT_FILES = 20_000;

/** What `--layouts` names. */
export type LayoutSource =
  | { readonly style: (typeof LAYOUT_STYLES)[number] }
  | { readonly boards: readonly string[] }
  | { readonly hider: EntrantSpec; readonly command?: BotCommand };

function listBoards(path: string): string[] {
  try {
    if (statSync(path).isFile()) return [path];
    return readdirSync(path)
      .filter((name) => !name.startsWith("."))
      .sort()
      .map((name) => join(path, name));
  } catch (error) {
    throw new Failure(
      `--layouts takes ${LAYOUT_STYLES.join(", ")}, a folder or a hider, and ${path} can't be read: ${describeSystemError(error)}.`,
    );
  }
}

export function layoutSource(text: string, options: StrategyOptions): LayoutSource {
  const style = LAYOUT_STYLES.find((each) => each === text);
  if (style) return { style };
  const isStrategy = Object.hasOwn(TRAITS, text) || LEVELS.some(({ name }) => name === text);
  if (isStrategy && !existsSync(text)) return { hider: builtIn(text, options) };
  const isProgram = existsSync(text) && (isModulePath(text) || text.endsWith(".py"));
  return isProgram
    ? { hider: { name: "hider" }, command: programCommand(text) }
    : { boards: listBoards(text) };
}

export async function readBoards(paths: readonly string[], folder: string, rules: Rules): Promise<Layout[]> {
  if (paths.length === 0 || paths.length > MAX_LAYOUT_FILES) {
    throw new Failure(
      `${folder}: It has ${plural(paths.length, "file")}, and needs 1 to ${count(MAX_LAYOUT_FILES)} boards.`,
    );
  }
  const layouts: Layout[] = [];
  for (const path of paths) layouts.push(await readBoard(path, rules, note));
  return layouts;
}
