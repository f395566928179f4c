// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.

export {
  type Clue,
  type Crossword,
  crosswordOfRows,
  type Direction,
  type Entry,
  entriesOf,
  filledWith,
  isEmpty,
  LARGEST_SIDE,
  labelsOf,
  type Square,
  spelling,
} from "./crossword.ts";
export { writeIpuz } from "./formats/ipuz-write.ts";
export type { CrosswordOptions } from "./options.ts";
export type { Candidate } from "./reason/candidates.ts";
export { foldSquare, foldWord } from "./words/fold.ts";

export type Tasks = typeof import("./tasks.ts");
