// The one script of a puzzle's own page, and of that page's workers.
import "../styles/all.ts";
import "./page.css";

if ("document" in globalThis) import("./page.tsx");
else import("../engine/worker.ts");
