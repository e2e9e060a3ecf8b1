import { readFileWith } from "@flotilla/command";
import { type Layout, parseBoard, REVEALS, type Rules } from "@flotilla/engine";

/**
 * Reads a layout from a board file. Warns through `tell` if touching ships make the drawing ambiguous in a
 * way that matters under these rules.
 */
export async function readBoard(
  path: string,
  rules: Rules,
  tell: (message: string) => void,
): Promise<Layout> {
  const { layout, ambiguous } = await readFileWith(path, (text) => parseBoard(text, rules));
  if (ambiguous && (REVEALS[rules.feedback].sinking || (rules.turn === "salvo" && !rules.salvoSize))) {
    tell(
      `${path}: The touching ships can be told apart in several ways, and the first was taken. To choose, give each ship its own letter.`,
    );
  }
  return layout;
}
