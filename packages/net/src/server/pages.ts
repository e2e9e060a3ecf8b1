import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

const SAFETY_HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
  Vary: "Accept-Encoding",
};

/** Serves the browser client from memory. Unlike a static file library, it never takes a request's path to the disk. */
export function servePages(folder: string | undefined): RequestListener {
  const names =
    folder === undefined ? [] : readdirSync(folder).filter((name) => extname(name) in CONTENT_TYPES);
  const pages = new Map(
    names.map((name) => {
      const plain = readFileSync(join(folder as string, name));
      return [
        name === "index.html" ? "/" : `/${name}`,
        { type: CONTENT_TYPES[extname(name)], plain, zipped: gzipSync(plain) },
      ];
    }),
  );
  return ({ method, url = "", headers }, response) => {
    const page = pages.get(url.split("?")[0]);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!page)
      response.writeHead(404, { ...SAFETY_HEADERS, "Content-Type": "text/plain" }).end("Not found\n");
    else {
      const zips = /\bgzip\b/.test(String(headers["accept-encoding"]));
      response.writeHead(200, {
        ...SAFETY_HEADERS,
        "Content-Type": page.type,
        ...(zips && { "Content-Encoding": "gzip" }),
      });
      response.end(zips ? page.zipped : page.plain);
    }
  };
}
