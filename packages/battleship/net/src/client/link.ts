import * as v from "valibot";
import { NetError } from "../net-error.ts";
import { secretSchema } from "../protocol.ts";

export interface Link {
  /** The address of the server's page. */
  readonly server: string;
  readonly room?: string;
}

/** The room id goes in the URL fragment, which browsers never send, so it stays out of a proxy's logs. */
export function inviteLink(server: string, room: string): string {
  return new URL(`#${room}`, server).href;
}

/** Uses try/catch because Safari 16 has neither `URL.parse` nor `URL.canParse`. */
function webAddress(text: string): URL | undefined {
  try {
    return /^https?:/i.test(text) ? new URL(text) : undefined;
  } catch {
    return undefined;
  }
}

export function parseLink(text: string): Link {
  const url = webAddress(text.includes("://") ? text.trim() : `http://${text.trim()}`);
  if (!url) throw new NetError("That is not a link. An invitation starts with http:// or https://.");
  const room = url.hash.slice(1);
  if (room && !v.is(secretSchema, room))
    throw new NetError("That link is cut short or changed. Copy the whole of it.");
  return { server: url.origin + url.pathname, room: room || undefined };
}

/** Whether a link opens only on the machine that made it. */
export function isLocalOnly(link: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(link).hostname);
}

export function socketAddress(server: string): string {
  return new URL("socket", server).href.replace(/^http/, "ws");
}
