// Gathered so that the kit loads them in one piece, and not for a plain fill.
export { candidatesFor } from "./candidates.ts";
export { conflictIn, falseAmong, refute } from "./conflict.ts";
export { fillPath } from "./explain.ts";
export { forcedIn } from "./forced.ts";
