/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from "virtual:pwa-register";
import { notify } from "../ui/notices.tsx";

/** Settles when every file has been kept, and never where that cannot be done. */
export const keptForOffline = (): Promise<unknown> => navigator.serviceWorker?.ready ?? new Promise(() => {});

/** Once the page has loaded, fetches the rest of the studio in the background. That needs HTTPS or loopback. */
export function keepForOffline(): void {
  const takeOver = registerSW({
    onNeedRefresh() {
      // The library would not reload a page that was opened before any service worker was installed.
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      notify("A new version of the studio is ready.", { action: { label: "Reload", run: () => takeOver() } });
    },
  });
}
