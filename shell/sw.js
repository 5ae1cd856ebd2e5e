// Serves the page from one whole build, with or without a network.
//
// A browser swaps workers by itself once every tab is closed, which could change the rules in mid-battle. So the choice
// of build is not tied to the worker: each build has a cache, and the oldest is served until the user accepts an update.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// tools/setup/site.py fills in these two.
const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");

const PAGE = worker.registration.scope;
/** Other copies on the same host share the cache storage. */
const CACHE_PREFIX = `adjutant ${PAGE} `;
const NEWEST = CACHE_PREFIX + BUILD;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** The name of the oldest cache that holds a whole build. */
async function wholeCache() {
  for (const cacheName of await ourCaches()) {
    if (await caches.match(PAGE, { cacheName })) return cacheName;
  }
  return undefined;
}

const cacheInUse = async () => (await wholeCache()) ?? NEWEST;

/**
 * While another tab is open it may still need its build's code, so only that build's page goes.
 * @param {string[]} kept
 */
async function retireBuildsExcept(...kept) {
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(PAGE));
  for (const name of (await ourCaches()).filter((each) => !kept.includes(each))) {
    await (tabs.length > 1 ? (await caches.open(name)).delete(PAGE) : caches.delete(name));
  }
}

async function precache() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // A host in mid-deployment can pair this worker with another build's page. The browser tries again later.
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The page is from another build");
  const cache = await caches.open(NEWEST);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // Last, because it marks the build as whole.
  await cache.put(PAGE, page);
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  // A tab that is still on an older build finds its code by the hash in the address.
  const cacheName = address.startsWith(`${PAGE}app-`) ? undefined : await cacheInUse();
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** @param {ExtendableMessageEvent} message */
async function reply({ data, source }) {
  const accepted = data === "accept-update";
  if (accepted) await retireBuildsExcept(NEWEST);
  // The browser, or another site on the host, may have cleared the caches.
  if (!(await wholeCache())) await precache().catch(() => {});
  source?.postMessage({ newest: BUILD, accepted, whole: Boolean(await wholeCache()) });
}

async function activate() {
  await retireBuildsExcept(await cacheInUse(), NEWEST);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(precache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(reply(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
