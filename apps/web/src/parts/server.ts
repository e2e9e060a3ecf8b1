import type { Labels } from "@flotilla/engine";
import { inviteLink, isLocalOnly, type SocketFactory } from "@flotilla/net/client";
import { queryOf } from "./labels.ts";

const tag = document.querySelector<HTMLMetaElement>('meta[name="flotilla-server"]');

/** Whether a game server served this page. A static file server can't host games with friends. */
export const HAS_SERVER = tag !== null;

export const serverAddress = (): string => new URL("./", location.href).href;

/** A browser never says why a socket failed, so this fetches the page to see whether the server is up. */
export const socketFactory: SocketFactory = {
  open: (address) => new WebSocket(address),
  explainFailure: () =>
    fetch("./", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(3000) }).then(
      ({ ok }) =>
        ok
          ? `The server is running, but refused a game from ${location.origin}. Whoever runs it should start it with --public-url ${location.origin}, and have any proxy pass WebSockets on.`
          : undefined,
      () => undefined,
    ),
};

/** The invitation link, at the address that a friend is likeliest to reach. It carries the host's labels. */
export function invitationTo(room: string, labels: Labels): string {
  const { publicUrl, networkUrl } = JSON.parse(decodeURIComponent(tag?.content ?? "{}"));
  const server = publicUrl ?? (isLocalOnly(location.href) ? networkUrl : undefined) ?? serverAddress();
  return inviteLink(server + queryOf(labels), room);
}
