import { Box, type Key as InkKey, Text, useInput } from "ink";
import { Children, type ReactElement } from "react";
import { style } from "../text/board.ts";
import { PANEL_GAP } from "./grid.ts";
import type { Frame, Key, Panel, Size } from "./screen.ts";

/** Beside the panels: the title, a gap, the fewest lines of messages that will do, and the keys. */
const OTHER_ROWS = 6;
const LEAST_COLUMNS = 40;
const WIDEST_HEADER = 80;

const NAMED_KEYS: readonly (readonly [keyof InkKey, Key])[] = [
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["escape", "escape"],
  ["tab", "tab"],
  ["backspace", "backspace"],
  ["delete", "backspace"],
];
const CONTROL_KEYS: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
  "\x03": "interrupt",
};

/** Fast typing and pasting reach Ink as one input, which is split here into its keys. */
function keysOf(input: string, key: InkKey): Key[] {
  if (key.ctrl) return input === "c" ? ["interrupt"] : [];
  const named = NAMED_KEYS.find(([flag]) => key[flag]);
  return named ? [named[1]] : [...input].map((character) => CONTROL_KEYS[character] ?? character);
}

interface Props {
  readonly frame: Frame;
  readonly size: Size;
  readonly notice: string;
  readonly onKey: (key: Key) => void;
}

function neededSize({ panels }: Frame): Size {
  return {
    columns: Math.max(
      LEAST_COLUMNS,
      panels.reduce((sum, { width }) => sum + width + PANEL_GAP, -PANEL_GAP),
    ),
    rows: Math.max(...panels.map(({ lines }) => lines.length)) + OTHER_ROWS,
  };
}

/** Ink measures a text afresh whenever it changes, so each line is a text of its own. */
function PanelView({ width, lines }: Panel): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {Children.toArray(lines.map((line) => <Text>{line || " "}</Text>))}
    </Box>
  );
}

export function FrameView({ frame, size, notice, onKey }: Props): ReactElement {
  const needed = neededSize(frame);
  const fits = size.columns >= needed.columns && size.rows >= needed.rows;
  useInput((input, key) => {
    // Nobody should fire at a board that they can't see.
    for (const each of keysOf(input, key)) if (fits || each === "interrupt") onKey(each);
  });
  if (!fits) {
    return (
      <Text>
        This needs a window of {needed.columns}x{needed.rows}, and has {size.columns}x{size.rows}. Enlarge it,
        or press Ctrl-C and run with --plain.
      </Text>
    );
  }
  return (
    // Ink clears the whole terminal for a frame that fills it, so the last row is left free.
    <Box flexDirection="column" width={size.columns} height={size.rows - 1} overflowY="hidden">
      <Box
        flexShrink={0}
        justifyContent="space-between"
        width={Math.min(size.columns, WIDEST_HEADER)}
        marginBottom={1}
        gap={2}
      >
        <Text wrap="truncate">{`${style(["bold", "cyan"], "BATTLESHIP")}  ${frame.title}`}</Text>
        <Text wrap="truncate">{frame.status}</Text>
      </Box>
      <Box flexShrink={0} gap={PANEL_GAP}>
        {Children.toArray(frame.panels.map((panel) => <PanelView {...panel} />))}
      </Box>
      <Box
        flexDirection="column"
        justifyContent="flex-end"
        overflowY="hidden"
        marginTop={size.rows > needed.rows + 2 ? 1 : 0}
        minHeight={2}
      >
        <Box flexShrink={0}>
          <Text>{[...(notice ? [style("yellow", notice)] : []), ...frame.messages].join("\n")}</Text>
        </Box>
      </Box>
      <Box flexGrow={1} />
      <Box flexShrink={0}>
        <Text>{frame.keys.map(([key, action]) => `${style("bold", key)} ${action}`).join("   ")}</Text>
      </Box>
    </Box>
  );
}
