// The service worker. The build puts the site's VERSION and FILES above this.
// It is written by hand since it has few rules, and a generator for it would be larger than the site.
const PREFIX = `flotilla ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 3000;

const stored = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });
const isThisVersion = async (page) => (await page.clone().text()).includes(VERSION);

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  // A site that is still being copied may pair this worker with another version's page.
  if (!(await isThisVersion(await stored("./")))) throw new Error("The site is only partly published.");
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * The page comes from the network if it can, since a game server writes its addresses into it. A newer
 * version is shown only once its own worker has stored it, so that going offline never brings an older back.
 */
async function page(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fetched = await Promise.race([fetch(request).catch(() => {}), late]);
  const isUsable = fetched && fetched.status < 500 && (!fetched.ok || (await isThisVersion(fetched)));
  return isUsable ? fetched : ((await stored("./")) ?? fetched ?? fetch(request));
}

/** A notification's tag is its room. */
async function openGame({ tag }) {
  const address = `${registration.scope}#${tag}`;
  const tabs = await clients.matchAll();
  const tab = tabs.find(({ url }) => url.endsWith(tag));
  if (tab) await tab.focus();
  else await (tabs[0] ? (await tabs[0].focus()).navigate(address) : clients.openWindow(address));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends one message only, when it is ready to reload.
addEventListener("message", () => skipWaiting());

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  // Other pages may be served under this site's path. They are left to the network.
  const path = request.url.replace(/[?#].*/s, "").replace(registration.scope, "");
  if (request.method !== "GET") return;
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (FILES.includes(path)) event.respondWith(stored(request).then((file) => file ?? fetch(request)));
});
