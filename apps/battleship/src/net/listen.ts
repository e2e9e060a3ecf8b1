import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { describeSystemError, Failure } from "@flotilla/command";

import { isLocalOnly } from "@flotilla/net/client";
import { type GameServer, type ServerOptions, startServer } from "@flotilla/net/server";

/** The folder of the built site, which is next to the bundled command. */
export const PAGES = fileURLToPath(new URL("./web", import.meta.url));

export interface ListenOptions {
  readonly port: number;
  readonly listen: string;
  readonly publicUrl?: string;
}

export interface Listening {
  readonly server: GameServer;
  /** The server's address from this machine. */
  readonly localUrl: string;
  readonly publicUrl: string;
  /** A message that tells the user who can reach the server, and how to change that. */
  readonly advice: string;
}

const urlOf = (address: string, port: number): string =>
  `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;

function networkAddress(): string | undefined {
  return Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal)?.address;
}

export async function listen(
  { port, listen: address, publicUrl }: ListenOptions,
  more: Pick<ServerOptions, "folder" | "limits" | "warn">,
): Promise<Listening> {
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const networkUrl = (open: number): string =>
    urlOf(isEverywhere ? (networkAddress() ?? "127.0.0.1") : address, open);
  const server = await startServer({ address, port, pages: PAGES, publicUrl, networkUrl, ...more }).catch(
    (error) => {
      if (error.path) throw new Failure(`${error.path}: It can't be used: ${describeSystemError(error)}.`);
      throw new Failure(
        `Can't listen on ${address}, port ${port}: ${describeSystemError(error)}. Try another --port or --listen.`,
      );
    },
  );

  const localUrl = urlOf(isEverywhere ? "127.0.0.1" : address, server.port);
  return {
    server,
    localUrl,
    publicUrl: publicUrl ?? networkUrl(server.port),
    advice: isLocalOnly(publicUrl ?? networkUrl(server.port))
      ? "Only this machine can connect. For your local network, add --listen 0.0.0.0."
      : "Anyone who can reach this machine and has the link can connect.",
  };
}
