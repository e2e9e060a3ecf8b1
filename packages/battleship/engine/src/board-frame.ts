const WALL = /[|│┃║]/g;
/** A line drawn between the rows of a table. */
const RULE = /^[\s|+:=\u2500-\u257f-]*([+=\u2500\u2501\u2550]|-{2})[\s|+:=\u2500-\u257f-]*$/;
/** The top or bottom of a frame: drawn lines, or one repeated character. */
const BORDER = /^\s*[^\p{L}\p{N}\s,;][^\p{L}\p{N}]*$|^\s*(\w)(?:[\s,;]*\1)+\s*$/u;
/** Captures a row's optional label, and the squares between the frame's two sides. */
const FRAMED_ROW = /^(\s*(?:[a-z]|\d+)?\s*?)([^\s,;])[,;\t]?(.*?)[,;\t]?\2\s*$/i;
const LONGEST_FRAMED_LINE = 500;

/** Converts a table with vertical lines between its squares to CSV. Other text gives `undefined`. */
function withoutTable(lines: readonly string[]): string[] | undefined {
  if (!lines.some((line) => (line.match(WALL)?.length ?? 0) > 2)) return undefined;
  return lines.map((line) => {
    if (RULE.test(line)) return "";
    const cells = line.trim().split(WALL);
    if (cells.length === 1) return cells[0].split(/\s+/).join(",");
    return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined).join(",");
  });
}

function withoutBorder(lines: readonly string[], rows: number): string[] | undefined {
  const bottom = lines.findLastIndex((line) => line.trim() !== "");
  const top = bottom - rows - 1;
  if (top < 0 || !BORDER.test(lines[top]) || !BORDER.test(lines[bottom])) return undefined;
  const inner = lines.slice(top + 1, bottom).map((line) => FRAMED_ROW.exec(line));
  if (!inner.every((row) => row !== null && row[2] === inner[0]?.[2])) return undefined;
  const squares = (inner as RegExpExecArray[]).map(([, label, , row]) =>
    label.trim() ? `${label} ${row}` : row,
  );
  // A blank line replaces the frame's top edge, so that errors still give the file's own line numbers.
  return ["", ...lines.slice(0, top), ...squares];
}

/** Removes any frame or grid lines from a drawn board. Each row keeps its line number. */
export function withoutFrame(lines: readonly string[], rows: number): readonly string[] | undefined {
  if (lines.some((line) => line.length > LONGEST_FRAMED_LINE)) return undefined;
  return withoutTable(lines) ?? withoutBorder(lines, rows);
}
