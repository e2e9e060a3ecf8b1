import { note, type Prompter, print } from "@flotilla/command";
import {
  type ColumnBase,
  type Layout,
  type Placement,
  parseSquare,
  RuleError,
  type Rules,
  shipName,
  squareName,
} from "@flotilla/engine";
import { Draft, fleetMarks } from "@flotilla/play";
import type { Random } from "@flotilla/random";
import { drawMarks } from "../text/board.ts";
import { readBoard } from "../text/board-file.ts";

export interface Placing {
  readonly rules: Rules;
  readonly base: ColumnBase;
  readonly random: Random;
  readonly drawsBoards: boolean;
}

function parsePlacement(line: string, draft: Draft, base: ColumnBase): Placement {
  const [, square, word] = /^(.*?\d)[\s,]*([a-z]*)$/i.exec(line) ?? [];
  const isAcross =
    /^(a|across|h|horizontal|r|right)$/i.test(word) || (word === "" && draft.next?.length === 1);
  if (!square || !(isAcross || /^(d|down|v|vertical)$/i.test(word))) {
    throw new RuleError(
      `Type a square and a direction, such as A${base} across or B3 down. Or random, undo, or file NAME.`,
    );
  }
  return { ...parseSquare(square, draft.rules, base), direction: isAcross ? "across" : "down" };
}

/** In words, for those who can't see the grid. */
export function describeLayout(rules: Rules, layout: Layout, base: ColumnBase): string {
  return layout
    .map((ship, index) => `${shipName(rules, index)} at ${squareName(ship, base)} ${ship.direction}`)
    .join(", ");
}

/** Returns nothing if the player quits. */
export async function askForLayout(
  prompter: Prompter,
  { rules, base, random, drawsBoards }: Placing,
): Promise<Layout | undefined> {
  const step = async (draft: Draft, line: string): Promise<Draft | undefined> => {
    const path = /^file\s+(.+)/i.exec(line)?.[1];
    if (path) return new Draft(rules, await readBoard(path, rules, note));
    if (/^(q|quit|exit)$/i.test(line)) return undefined;
    if (/^(r|random)?$/i.test(line)) return draft.finish(random);
    if (/^(u|undo)$/i.test(line)) return draft.undone ?? draft;
    return draft.place(parsePlacement(line, draft, base));
  };

  print(`Place each ship by its top-left square and direction: A${base} across, or B3 down.`);
  print("Enter places the rest at random. You can also type undo, or file NAME.");
  let draft: Draft | undefined = new Draft(rules);
  while (draft?.next) {
    const current: Draft = draft;
    if (drawsBoards) print(drawMarks(rules, fleetMarks(rules, current.placed, []), base).join("\n"));
    draft = await prompter.askUntil(`${draft.next.name}, ${draft.next.length} long: `, (line) =>
      step(current, line.trim()),
    );
  }
  return draft?.placed;
}
