import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/**
 * A file's text: UTF-8, or UTF-16 if its byte order mark says so. The mark is kept, so that a file
 * that is written again can have one too.
 */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it again as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  }
}
