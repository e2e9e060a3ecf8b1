export { type GameServer, type ServerOptions, startServer } from "./server.ts";
