import { basename, join } from "node:path";
import { ROOT } from "./freshness.js";

const HOST = "\0host:";
const WORKER = "virtual:worker:";

const sourcePath = (path) => JSON.stringify(join(ROOT, "src", path));

/** The build's entry for the worker of src/entries/NAME.ts. */
export const workerEntry = (name) => (name === "index" ? "src/browser/worker.ts" : WORKER + name);

/**
 * Gives each browser entry a `#host` whose worker holds that entry's kits and no others.
 * A user's bundler finds a worker only by a literal `new Worker(new URL(...))`, so each needs its own copy of that line.
 */
export const browserWorkers = {
  name: "browser-workers",
  resolveId: {
    order: "pre",
    handler(id, importer) {
      if (id === "#host") return HOST + basename(importer, ".ts");
      return id.startsWith(WORKER) ? `\0${id}` : null;
    },
  },
  load(id) {
    if (id.startsWith(HOST)) {
      const url = `new URL("./${id.slice(HOST.length)}-worker.js", import.meta.url)`;
      return `import { browserHost } from ${sourcePath("browser/host.ts")};
        export const host = browserHost(() => new Worker(${url}, { type: "module" }));`;
    }
    if (!id.startsWith(`\0${WORKER}`)) return null;
    return `import * as exported from ${sourcePath(`kits/${id.slice(WORKER.length + 1)}/card.ts`)};
      import { serve } from ${sourcePath("browser/serve.ts")};
      const card = Object.values(exported).find((value) => value.recognise);
      serve(() => card);`;
  },
};
