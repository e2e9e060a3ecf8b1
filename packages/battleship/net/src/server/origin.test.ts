import { expect, test } from "vitest";
import { rawSocket, serve } from "../../test/harness.ts";

test("only the server's own page may open a socket", async () => {
  const server = await serve({ publicUrl: "https://games.example/" });
  for (const origin of [`http://127.0.0.1:${server.port}`, "https://games.example"])
    await rawSocket(server, { origin });
  const rebound = { origin: "http://other.example", headers: { host: "other.example" } };
  for (const options of [
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    rebound,
  ]) {
    await expect(rawSocket(server, options)).rejects.toThrow("403");
  }
});
