// A page on a disk may start no module as a worker, so the page's one plain script serves for both.
export const startWorker = () => new Worker((document.getElementById("studio") as HTMLScriptElement).src);
