import { print } from "@flotilla/command";
import { isLocalOnly } from "@flotilla/net/client";
import { renderUnicodeCompact } from "uqr";
import { style } from "./board.ts";

/**
 * The light modules are the ones printed, so both colours are set. Otherwise a light terminal would show a
 * negative.
 */
export function drawQrCode(link: string): string[] {
  return renderUnicodeCompact(link)
    .split("\n")
    .map((line) => style(["whiteBright", "bgBlack"], line));
}

/** Only for a person, and only if a phone could open the link. */
export function printQrCode(link: string | undefined): void {
  if (link && process.stdout.isTTY && !isLocalOnly(link)) print(drawQrCode(link).join("\n"));
}
