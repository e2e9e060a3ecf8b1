import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";

/** Another site can point its own name at this address, so only names that it can't own are believed. */
function namesThisMachine(name: string): boolean {
  return (
    name === "localhost" ||
    name === hostname().toLowerCase() ||
    name.endsWith(".local") ||
    isIP(name.replace(/^\[|\]$/g, "")) > 0
  );
}

/** Whether a socket is asked for by this server's own page, or by no page at all, as from a terminal. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl?: string): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  if (!page) return false;
  if (publicUrl !== undefined && page.origin === new URL(publicUrl).origin) return true;
  return page.host === host && namesThisMachine(page.hostname);
}
