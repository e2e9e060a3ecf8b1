import { WebSocket } from "ws";
import type { SocketFactory } from "../client/channel.ts";

/** By default, `ws` waits 30 s for an unresponsive peer to finish the closing handshake. */
export const QUICK_CLOSE = { closeTimeout: 1000 };
/** The longest message, the view of a full 26x26 game, is about a tenth of this size. */
const MAX_MESSAGE_BYTES = 1024 * 1024;

function statusWords(status: number, location = "another address"): string | undefined {
  if (status >= 300 && status < 400)
    return `That address redirects to ${location.slice(0, 200)}. Use the link as a browser shows it once it has opened.`;
  if (status === 429) return "The server has too many connections from your address. Try again later.";
  if (status === 401 || status === 403)
    return `The server refused the connection (HTTP ${status}). If a proxy is in front, whoever runs it should check its rules and --public-url.`;
  return `That address answers with HTTP ${status}, and not as a game server. Check the link, and that any proxy passes WebSockets on.`;
}

function errorWords({ code = "", message }: NodeJS.ErrnoException): string | undefined {
  if (/CERT|UNABLE_TO_VERIFY/.test(code))
    return `The server's certificate is not trusted: ${message}. To trust a private authority, set NODE_EXTRA_CA_CERTS to its file.`;
  if (code === "EPROTO") return "That server does not speak TLS. Try the link with http://.";
  return code === "ENOTFOUND" ? "No machine has that name. Check the link." : undefined;
}

/** Opens sockets in Node, which, unlike a browser, reports why a connection failed. */
export function nodeSocketFactory(): SocketFactory {
  let cause: string | undefined;
  return {
    open(address) {
      cause = undefined;
      const socket = new WebSocket(address, { maxPayload: MAX_MESSAGE_BYTES, ...QUICK_CLOSE });
      socket.on("unexpected-response", (_, { statusCode = 0, headers }) => {
        cause = statusWords(statusCode, headers.location);
        socket.terminate();
      });
      return socket.on("error", (error) => {
        cause ??= errorWords(error);
      });
    },
    explainFailure: async () => cause,
  };
}
