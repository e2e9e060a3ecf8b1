import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, serve } from "../../test/harness.ts";

test("nothing but the client's own files is served", async () => {
  const pages = scratch();
  writeFileSync(join(pages, "index.html"), "<p>");
  const { port } = await serve({ pages });
  const statusOf = async (path) =>
    (await once(get({ host: "127.0.0.1", port, path }), "response"))[0].resume().statusCode;
  expect(await Promise.all(["/", "/?a", "/../package.json", "/%2e%2e/x.js"].map(statusOf))).toEqual([
    200, 200, 404, 404,
  ]);
});
