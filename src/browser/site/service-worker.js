// Keeps a copy of the site, so that it starts with no network. The sheets are in the database, which
// this never touches.

// scripts/web fills in these two. A change in either is what makes a browser fetch the new version.
const VERSION = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches belong to a whole host, which may have the game in several folders.
const OUR_CACHES = `${worker.registration.scope} `;
const CACHE = OUR_CACHES + VERSION;

/** Fetches all of this version or none of it, unless it is all there. */
async function fill() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length >= FILES.length) return;
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** A failure leaves the old version in place. */
async function install() {
  await fill();
  // An open page has all its files already, so it plays on, and gets this version at its next start.
  await worker.skipWaiting();
}

async function removeOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  // The page is kept under its folder's address, because some hosts redirect `index.html` there.
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (
    (await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOlderVersions()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  // Any app on the same host can empty the caches, so each visit fills this one again if it must.
  if (event.request.mode === "navigate") event.waitUntil(fill().catch(console.warn));
});
