export { nodeDialler } from "./dialler.ts";
export { type GameServer, type ServerOptions, startServer } from "./server.ts";
