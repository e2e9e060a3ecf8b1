import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";

/**
 * Guards against DNS rebinding: any site can point its own domain at this machine, so only IP addresses and
 * local names are trusted.
 */
function namesThisMachine(name: string): boolean {
  return (
    name === "localhost" ||
    name === hostname().toLowerCase() ||
    name.endsWith(".local") ||
    isIP(name.replace(/^\[|\]$/g, "")) > 0
  );
}

/**
 * Whether a socket request comes from this server's own page, or from a client with no page, such as a
 * terminal.
 */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl?: string): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  if (!page) return false;
  if (publicUrl !== undefined && page.origin === new URL(publicUrl).origin) return true;
  return page.host === host && namesThisMachine(page.hostname);
}
