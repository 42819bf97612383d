// Serves one whole build from a cache. A newer build waits until the player asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const page = `${folder}index.html`;

// Other apps, and other copies of this one, may share the origin. An address holds no space.
const prefix = `second-guess ${folder} `;
const cacheName = prefix + BUILD.id;

/**
 * @param {string} address
 * @param {string} integrity
 */
async function download(address, integrity = "") {
  const response = await fetch(address, { cache: "reload", integrity });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/** Fails, and is tried again on a later visit, unless the host has every file of this very build. */
async function install() {
  // Hosts rewrite pages, so the page is known by the build that it names, not by its hash.
  const html = await (await download(page)).text();
  if (!html.includes(BUILD.id)) throw new Error("The host has the page of another build.");
  const files = await Promise.all(
    Object.entries(BUILD.files).map(async ([name, integrity]) => ({ name, response: await download(name, integrity) })),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  // Last, so that a cached page always has its module.
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const cached = await caches.match(address === folder ? page : address, { cacheName, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
