// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.
export { headingIn } from "./names.ts";
export { isBlock, toldBy } from "./text/tokens.ts";
export { puzzleToComments, puzzleToText } from "./text/write.ts";

export type Tasks = typeof import("./tasks.ts");
