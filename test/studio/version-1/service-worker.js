const BUILD = "0123456789abcdef";
const FILES = ["./"];
// Keeps a copy of every file of one build, so that the studio works offline. The build defines BUILD and FILES.
const PREFIX = `cluewright ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepAll() {
  const cache = await caches.open(CACHE);
  // An asset's name holds a hash of its contents, so the browser's own copy will do. Other files may be stale there.
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" })),
  );
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const url = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
// A new build waits until the user asks for it, as open pages may still need the old one's files.
self.addEventListener("message", () => self.skipWaiting());
