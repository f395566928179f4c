// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.
export { type Design, INK_SYMBOLS } from "./design/reduce.ts";
export { draw } from "./draw.ts";
export { standInColour } from "./formats/colours.ts";
export { writeNon } from "./formats/non.ts";
export type { Pattern } from "./hints/explain.ts";
export { colourWord } from "./hints/wording.ts";
export {
  BLANK,
  type Clue,
  type Colour,
  cellOnLine,
  LARGEST_SIDE,
  lineLength,
  lineName,
  MOST_INKS,
  type Nonogram,
  puzzleOf,
  rowsOf,
} from "./puzzle.ts";
export { verify } from "./verify.ts";

export type Tasks = typeof import("./tasks.ts");
