// The light parts of the crossword kit, for its editor.
export type { CrosswordOptions } from "../../kits/crossword/card.ts";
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
} from "../../kits/crossword/crossword.ts";
export { writeIpuz } from "../../kits/crossword/formats/ipuz-write.ts";
export type { Candidate } from "../../kits/crossword/reason/candidates.ts";
export { foldWord } from "../../kits/crossword/words/fold.ts";
