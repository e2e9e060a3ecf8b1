import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const SAFETY_HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
  Vary: "Accept-Encoding",
};

/** Matches an invitation whose # was dropped or escaped, as some programs do to links. */
const LINK_WITHOUT_MARK = /^\/(?:%23)?([0-9a-f]{32})$/;
const NOT_FOUND =
  "There is no such page. If this was an invitation, copy the whole link again, with the part after its #.\n";

/** Where friends can reach the server: its `--public-url`, and its address on the local network. */
export interface Addresses {
  readonly publicUrl?: string;
  readonly networkUrl?: string;
}

/** Adds a tag that tells the page to offer online games. On a static file server the tag is absent. */
function withAddresses(page: Buffer, addresses: Addresses): Buffer {
  const tag = `<meta name="flotilla-server" content="${encodeURIComponent(JSON.stringify(addresses))}">`;
  return Buffer.from(page.toString().replace("<title>", `${tag}<title>`));
}

/** Serves the site from memory. Unlike in a static file library, a request's path never reaches the disk. */
export function servePages(folder: string | undefined, addresses: Addresses): RequestListener {
  const names =
    folder === undefined ? [] : readdirSync(folder).filter((name) => extname(name) in CONTENT_TYPES);
  const pages = new Map(
    names.map((name) => {
      const bytes = readFileSync(join(folder as string, name));
      const plain = name === "index.html" ? withAddresses(bytes, addresses) : bytes;
      return [
        name === "index.html" ? "/" : `/${name}`,
        { type: CONTENT_TYPES[extname(name)], plain, zipped: gzipSync(plain) },
      ];
    }),
  );
  return ({ method, url = "", headers }, response) => {
    const [path] = url.split("?");
    const [page, room] = [pages.get(path), LINK_WITHOUT_MARK.exec(path)?.[1]];
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (room) response.writeHead(302, { ...SAFETY_HEADERS, Location: `./#${room}` }).end();
    else if (!page)
      response.writeHead(404, { ...SAFETY_HEADERS, "Content-Type": "text/plain" }).end(NOT_FOUND);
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
