// The pocket edition's service worker. `fogline site` puts SITE above this: the edition, and all its files.
// @ts-nocheck: the page's types have no service workers.

const HOME = new URL("./", location.href);
const CACHE = `fogline ${HOME.pathname}`;
const INDEX = `${SITE.edition}index.html`;
const LIST = "files-kept.json";
const at = (path) => new URL(path, HOME).href;

async function keep(cache, path) {
  if (await cache.match(at(path))) return;
  const response = await fetch(at(path));
  if (!response.ok) throw new Error(`${path} is missing.`);
  const unpacked = () => new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  await cache.put(at(path), path.endsWith(".bin") ? unpacked() : response);
}

/** A new edition takes over only once all of it is here. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.files.map((path) => keep(cache, path)));
  const index = await (await fetch(HOME, { cache: "reload" })).text();
  if (!index.includes(SITE.edition)) throw new Error("The site is being replaced.");
  await cache.put(
    at(INDEX),
    new Response(index, { headers: { "content-type": "text/html; charset=utf-8" } }),
  );
  await skipWaiting();
}

/** The edition before this one stays, for a tab may still be playing on it. */
async function activate() {
  const cache = await caches.open(CACHE);
  const own = [...SITE.files, INDEX, LIST];
  const needed = new Set([...own, ...((await (await cache.match(at(LIST)))?.json()) ?? [])].map(at));
  for (const { url } of await cache.keys()) if (!needed.has(url)) await cache.delete(url);
  await cache.put(at(LIST), new Response(JSON.stringify(own)));
  await clients.claim();
}

async function answer(request) {
  const isPage = [HOME.pathname, `${HOME.pathname}index.html`].includes(new URL(request.url).pathname);
  return (await (await caches.open(CACHE)).match(isPage ? at(INDEX) : request)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  // The packed files are kept unpacked, and the worker that needs them reads the cache itself.
  if (!event.request.url.endsWith(".bin")) event.respondWith(answer(event.request));
});
