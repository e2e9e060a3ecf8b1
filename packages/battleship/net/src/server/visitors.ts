import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/**
 * Identifies who sent a request, by IP address. Behind a proxy, that is the last address in X-Forwarded-For.
 * One household has a whole /64 block of IPv6 addresses, so only the first 64 bits count.
 */
export function visitorOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded = isBehindProxy ? String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() : undefined;
  const text = [forwarded, socket.remoteAddress].find((each) => each && ipaddr.isValid(each));
  if (!text) return "";
  const address = ipaddr.process(text);
  return address.toByteArray().slice(0, 8).join(".");
}

/**
 * Shares a limited resource, such as connections, among visitors. A visitor may take another only while it
 * holds fewer than remain free. So a whole school behind one address is served, but nobody can take them all.
 */
export class FairShares {
  readonly #held = new Map<string, number>();

  tryToTake(visitor: string, free: number): boolean {
    const held = this.#held.get(visitor) ?? 0;
    if (held >= free) return false;
    this.#held.set(visitor, held + 1);
    return true;
  }

  giveBack(visitor: string): void {
    const held = this.#held.get(visitor) ?? 0;
    if (held > 1) this.#held.set(visitor, held - 1);
    else this.#held.delete(visitor);
  }
}
