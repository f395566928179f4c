import { notify } from "../ui/notices.tsx";

function offer(next: ServiceWorker): void {
  function run(): void {
    if (next.state === "activated") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    next.postMessage("take over");
  }
  notify("A new version of the studio is ready.", { action: { label: "Reload", run } });
}

/** Settles when every file has been kept, and never where that cannot be done. */
export const keptForOffline = (): Promise<unknown> => navigator.serviceWorker?.ready ?? new Promise(() => {});

/** Once the page has loaded, fetches the rest of the studio in the background, for use offline. */
export function keepForOffline(): void {
  addEventListener("load", async () => {
    // Without HTTPS or loopback there are no service workers, and the studio then works online only.
    const registration = await navigator.serviceWorker?.register("./service-worker.js").catch(() => undefined);
    if (!registration) return;
    const offerWaiting = () => registration.waiting && registration.active && offer(registration.waiting);
    const watch = () => registration.installing?.addEventListener("statechange", offerWaiting);
    registration.addEventListener("updatefound", watch);
    watch();
    offerWaiting();
  });
}
