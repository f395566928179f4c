// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.
export { type LockPuzzle, nounOf, spelled } from "./puzzle.ts";
export { headingOf } from "./write.ts";
