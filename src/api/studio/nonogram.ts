// The light parts of the nonogram kit, for its page.
export { type Design, INK_SYMBOLS } from "../../kits/nonogram/design/reduce.ts";
export { type Claim, claimOf } from "../../kits/nonogram/facts.ts";
export { standInColour } from "../../kits/nonogram/formats/colours.ts";
export { writeNon } from "../../kits/nonogram/formats/non.ts";
export { colourWord } from "../../kits/nonogram/hints/wording.ts";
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
} from "../../kits/nonogram/puzzle.ts";
export { verify } from "../../kits/nonogram/verify.ts";
