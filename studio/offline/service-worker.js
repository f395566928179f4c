// Keeps a copy of every file of one build, so that the studio works offline. The build fills in the list.
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// A new build waits until the user asks for it, as open pages may still need the old one's files.
// The page that asks is of the older build, and builds word the request differently, so any message will do.
self.addEventListener("message", () => self.skipWaiting());

async function takeOver() {
  // Version 0.1 kept its files under such names, which Workbox does not know.
  const older = (await caches.keys()).filter((name) => name.startsWith(`cluewright ${self.registration.scope} `));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
