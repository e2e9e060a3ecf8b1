import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/**
 * Decodes a file as UTF-8, or as UTF-16 if its byte order mark says so. The mark stays in the text, so that a
 * rewritten file can have one too.
 */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(
      'It is not UTF-8 text. If it is the right file, save it again as UTF-8 ("CSV UTF-8" in a spreadsheet).',
    );
  }
}
