import { styleText } from "node:util";

const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Shows control and text-direction characters as codes, so that a user's text can't drive the terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => {
    const code = mark.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });
}

type Styler = (style: Parameters<typeof styleText>[0], text: string) => string;

/** Colours text only on a terminal, and not under `NO_COLOR`. */
export function styleFor(stream: NodeJS.WriteStream): Styler {
  if (!stream.isTTY || !stream.hasColors() || process.env.NO_COLOR) return (_, text) => text;
  return (style, text) => styleText(style, text, { validateStream: false });
}
