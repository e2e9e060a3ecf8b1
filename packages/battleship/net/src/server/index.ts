export { type GameServer, type ServerOptions, startServer } from "./server.ts";
export { nodeSocketFactory } from "./socket-factory.ts";
