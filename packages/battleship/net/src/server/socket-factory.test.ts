import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { sit } from "../../test/harness.ts";
import { nodeSocketFactory } from "./index.ts";

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}/`;
}

test.each([
  [302, /redirects to https:..games.example/],
  [403, /refused the connection .* If a proxy is in front, whoever runs it should check/],
  [404, /HTTP 404, and not as a game server/],
])("an answer of %i is explained", async (status, cause) => {
  const address = await listening(
    createServer((_, response) => response.writeHead(status, { Location: "https://games.example/" }).end()),
  );
  await expect(sit({ url: `http://${address}` })).rejects.toThrow(cause);
});

test("an untrusted certificate is explained", async () => {
  const pem = execFileSync(
    "openssl",
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout -".split(" "),
    { stdio: "pipe" },
  );
  const address = await listening(createSecureServer({ key: pem, cert: pem }));
  await expect(sit({ url: `https://${address}` })).rejects.toThrow("certificate is not trusted");
});

test("leaving doesn't wait for a frozen server", async () => {
  const server = createServer();
  new WebSocketServer({ server }).on("connection", (socket) => socket.pause());
  const socket = nodeSocketFactory().open(`ws://${await listening(server)}`);
  await once(socket, "open");
  socket.close();
  await vi.waitFor(() => expect(socket.readyState).toBe(WebSocket.CLOSED), { timeout: 15_000 });
});
