import { styleText } from "node:util";

type Styler = (style: Parameters<typeof styleText>[0], text: string) => string;

/** Colours text only on a terminal, and not under `NO_COLOR`. */
export function styleFor(stream: NodeJS.WriteStream): Styler {
  if (!stream.isTTY || !stream.hasColors() || process.env.NO_COLOR) return (_, text) => text;
  return (style, text) => styleText(style, text, { validateStream: false });
}
