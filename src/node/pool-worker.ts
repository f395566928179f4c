// Piscina calls a module's default export.
export { serveTask as default } from "./serve-task.ts";
