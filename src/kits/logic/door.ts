// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.

export { headingOf } from "./model.ts";
export { idOf, itemsOf, type LogicPuzzle, POSITION } from "./puzzle.ts";
