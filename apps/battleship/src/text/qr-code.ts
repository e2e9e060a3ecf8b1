import { print } from "@flotilla/command";
import { isLocalOnly } from "@flotilla/net/client";
import { renderUnicodeCompact } from "uqr";
import { style } from "./board.ts";

/**
 * The characters draw the code's light squares, so both the text and background colours are set. Otherwise a
 * terminal with a light background would show the code inverted.
 */
export function drawQrCode(link: string): string[] {
  return renderUnicodeCompact(link)
    .split("\n")
    .map((line) => style(["whiteBright", "bgBlack"], line));
}

/** Prints the code only on a terminal, and only if another device could open the link. */
export function printQrCode(link: string | undefined): void {
  if (link && process.stdout.isTTY && !isLocalOnly(link)) print(drawQrCode(link).join("\n"));
}
