// Keeps the offline page for when there is no connection. The page is one file, so a new version can replace the old
// at any time: an open page goes on as it is, and the games are in a store that this never touches.
const CACHE = `sgf-viewer ${self.registration.scope}`;
const FILES = ["./", "manifest.json", "icon-192.png", "icon-512.png"];

async function install() {
  const cache = await caches.open(CACHE);
  // All are replaced, or none.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function respond(request) {
  const cache = await caches.open(CACHE);
  return (await cache.match(request.mode === "navigate" ? "./" : request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
