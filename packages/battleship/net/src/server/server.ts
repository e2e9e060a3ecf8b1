import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { Connection } from "./connection.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { Lobby } from "./lobby.ts";
import { isOwnOrigin } from "./origin.ts";
import { servePages } from "./pages.ts";
import { QUICK_CLOSE } from "./socket-factory.ts";
import { FairShares, visitorOf } from "./visitors.ts";

export interface ServerOptions {
  readonly address: string;
  /** 0 picks a free port. */
  readonly port: number;
  /** The folder that holds the built site. */
  readonly pages?: string;
  /** The folder to store games in. No other server may share it. Without it, games are lost on exit. */
  readonly folder?: string;
  /** The server's public address, when it is behind a proxy. */
  readonly publicUrl?: string;
  /** Returns the server's address on the local network, given the port that it listens on. */
  networkUrl?(port: number): string | undefined;
  readonly limits?: Partial<Limits>;
  readonly warn: (message: string) => void;
}

export interface GameServer {
  readonly port: number;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<GameServer> {
  const limits = { ...LIMITS, ...options.limits };

  const lobby = await Lobby.open(limits, options.folder, options.warn);
  const shares = new FairShares();
  const connections = new Set<Connection>();
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/socket",
    maxPayload: limits.messageBytes,
    clientTracking: false,
    ...QUICK_CLOSE,
  });
  const http = createServer({
    headersTimeout: limits.arrivalMs,
    requestTimeout: limits.arrivalMs,
    // How often Node checks the two timeouts above. Its default is 30 s.
    connectionsCheckingInterval: Math.ceil(limits.arrivalMs / 20),
  });
  http.maxConnections = limits.connections;

  http.on("upgrade", (request, stream, head) => {
    const refuse = (status: string): void =>
      void stream
        .on("error", () => {})
        .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    if (!isOwnOrigin(request.headers, options.publicUrl)) return refuse("403 Forbidden");
    const visitor = visitorOf(request, options.publicUrl !== undefined);
    if (!shares.tryToTake(visitor, limits.connections - connections.size))
      return refuse("429 Too Many Requests");
    stream.once("close", () => shares.giveBack(visitor));
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, stream, visitor, lobby, options.warn);
      connections.add(connection);
      socket.on("close", () => connections.delete(connection));
    });
  });
  await once(http.listen(options.port, options.address), "listening");

  const { port } = http.address() as AddressInfo;
  http.on(
    "request",
    servePages(options.pages, { publicUrl: options.publicUrl, networkUrl: options.networkUrl?.(port) }),
  );

  const upkeep = setInterval(
    () =>
      lobby.upkeep().catch((error) => options.warn(`Expired games could not be deleted: ${error.message}`)),
    limits.upkeepMs,
  );

  return {
    port,
    async close() {
      clearInterval(upkeep);
      const closed = once(http.close(), "close");
      http.closeAllConnections();
      for (const connection of connections) {
        // Stored games survive a restart, so their players get no final error, and will reconnect.
        if (options.folder === undefined) connection.dismiss("The host has closed the game.");
        else connection.socket.close();
      }
      await closed;
    },
  };
}
