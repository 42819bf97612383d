// Serves one whole build from a cache. A newer build waits until the player asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const page = `${folder}index.html`;

// Other apps, and other copies of this one, may share the origin. An address holds no space.
const prefix = `second-guess ${folder} `;
const cacheName = prefix + BUILD.id;

/**
 * Downloads a file and reads its body at once: under `no-store`, one that is left unread holds up the other downloads.
 * @param {string} address
 * @param {string} [integrity]
 */
async function download(address, integrity) {
  const response = await fetch(address, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return { address, body: await response.blob() };
}

/** Caches this very build. Unless the host has all of it, this fails, and is tried again on a later visit. */
async function fillCache() {
  // Hosts rewrite pages, so the page is known by the mark at its end, not by its hash.
  const html = await (await download(page)).body.text();
  if (!html.includes(`end of ${BUILD.id}`)) throw new Error("The host's page is cut short, or of another build.");
  const files = await Promise.all(Object.entries(BUILD.files).map(([name, integrity]) => download(name, integrity)));
  const cache = await caches.open(cacheName);
  // The host's headers are left behind, since a cache refuses some, such as `Vary: *`.
  await Promise.all(files.map(({ address, body }) => cache.put(address, new Response(body))));
  // The page goes in last, so that a cached page always has its module.
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { origin, pathname } = new URL(event.request.url);
  const asked = origin + pathname;
  const address = asked === folder ? page : asked;
  const cached = await caches.match(address, { cacheName, ignoreVary: true });
  // The browser, or another app on the origin, can delete the cache and leave this worker.
  if (!cached && address === page) event.waitUntil(fillCache().catch(console.warn));
  return cached ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event));
});
