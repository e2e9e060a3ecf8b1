// The browser's `crypto.subtle.digest` is asynchronous, which is too slow for a hash in every game.
import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function sha256(text: string, encoding: "hex" | "base64url"): string {
  const bytes = digest(utf8ToBytes(text));
  if (encoding === "hex") return bytesToHex(bytes);
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
