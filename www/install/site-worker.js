// The service worker: keeps one whole deployment for use offline. It answers for index.html and its
// files alone, and leaves every other page in the folder to the network.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;

const PAGE = `${scope}index.html`;
const STAMPED = ['site.js', 'site.wasm', 'site-solver.wasm', 'push-your-luck.js', ...CHUNKS].map((name) => `${scope}${name}?v=`);
const PLAIN = ['icon.svg', 'manifest.webmanifest'].map((name) => scope + name);
/** An origin may hold several copies of the site, and caches that are not ours. */
const CACHE_PREFIX = `push-your-luck ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;
/** How long a poor connection may keep a player from the stored page. */
const PATIENCE_MS = 3000;

worker.addEventListener('install', (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener('activate', (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [path] = request.url.split(/[?#]/);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && (path === scope || path === PAGE)) {
    event.respondWith(newest(request, PAGE));
  } else if (PLAIN.includes(request.url)) {
    event.respondWith(newest(request, request.url));
  } else if (STAMPED.some((start) => request.url.startsWith(start))) {
    event.respondWith(stored(request.url).then((response) => response ?? fetch(request)));
  }
});

/** Stores every file or none, so a visit in the middle of an upload leaves the last copy whole. */
async function store() {
  const urls = [PAGE, ...STAMPED.map((start) => start + VERSION), ...PLAIN];
  const responses = await Promise.all(urls.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { cache: 'no-cache' });
  const body = await response.blob();
  const belongs = response.ok && (PLAIN.includes(url) || (await body.text()).includes(VERSION));
  if (!belongs) throw new Error(`${url} is missing, or from another deployment`);
  // A copy, since a response that was redirected cannot answer a navigation.
  return new Response(body, response);
}

/** Keeps the deployment before this one too, for tabs that are still open on it. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * Asks the host first, so that a returning player gets a new deployment at once.
 * @param {Request} request
 * @param {string} key
 */
async function newest(request, key) {
  const fetched = fetch(request, { cache: 'no-cache' });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => undefined);
  if (response instanceof Response && response.status < 500) return response;
  return (await stored(key, CACHE)) ?? fetched;
}

/**
 * @param {string} url
 * @param {string} [cacheName] Any cache, by default.
 */
function stored(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}
