// The service worker. The build puts the site's VERSION and FILES above this.
// It is written by hand since it has two rules, and a generator for it would be larger than the site.
const PREFIX = `flotilla ${registration.scope} `;
const PATIENCE_MS = 3000;

addEventListener("install", (event) => {
  const fresh = ["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(PREFIX + VERSION).then((cache) => cache.addAll(fresh)));
});

// `activate` fires only when no tab still runs the old version, so deleting the old cache breaks no open
// page.
addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  const dropOld = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(dropOld.then(() => clients.claim()));
});

/** The page comes from the network if it can, so that a reload brings an update. */
async function page(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fetched = await Promise.race([fetch(request).catch(() => {}), late]);
  return fetched && fetched.status < 500
    ? fetched
    : ((await caches.match("./", { ignoreVary: true })) ?? fetch(request));
}

addEventListener("fetch", (event) => {
  const { request } = event;
  // Other pages may be served under this site's path. They are left to the network.
  const path = request.url.replace(/[?#].*/s, "").replace(registration.scope, "");
  if (request.method !== "GET") return;
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (FILES.includes(path))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
