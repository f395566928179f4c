// A puzzle's own page is built with page/start-worker.ts in place of this file.
export const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
