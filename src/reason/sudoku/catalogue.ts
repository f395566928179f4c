import { SIZES } from "./shape.ts";

type Row = readonly [name: string, title: string, rating: number, summary: string, sizes?: readonly number[]];

const FROM_6 = SIZES.filter((size) => size >= 6);
const FROM_8 = SIZES.filter((size) => size >= 8);
const FROM_6_TO_9 = FROM_6.filter((size) => size <= 9);

// biome-ignore format: a table, one technique to a line
const FAMILIES = {
  singles: [
    ["last-value", "Last value", 1.0, "A unit has one empty cell left.", SIZES],
    ["hidden-single", "Hidden single", 1.2, "A value has one place left in a unit.", SIZES],
    ["naked-single", "Naked single", 2.3, "A cell has one candidate left.", SIZES],
  ],
  "locked-candidates": [
    ["direct-pointing", "Direct pointing", 1.7, "Pointing that leaves the value one place in another box.", SIZES],
    ["direct-claiming", "Direct claiming", 1.9, "Claiming that leaves the value one place in another line.", SIZES],
    ["pointing", "Pointing", 2.6, "A box keeps a value to one line, so the rest of the line loses it.", SIZES],
    ["claiming", "Claiming", 2.8, "A line keeps a value to one box, so the rest of the box loses it.", SIZES],
  ],
  subsets: [
    ["direct-hidden-pair", "Direct hidden pair", 2.0, "A hidden pair that leaves another value one place.", SIZES],
    ["direct-hidden-triple", "Direct hidden triple", 2.5, "A hidden triple that leaves another value one place."],
    ["locked-pair", "Locked pair", 3.0, "A naked pair that clears both a line and a box.", SIZES],
    ["naked-pair", "Naked pair", 3.0, "Two cells of a unit have only two values between them.", SIZES],
    ["hidden-pair", "Hidden pair", 3.4, "Two values have only two places in a unit.", SIZES],
    ["locked-triple", "Locked triple", 3.6, "A naked triple that clears both a line and a box."],
    ["naked-triple", "Naked triple", 3.6, "Three cells of a unit have only three values between them."],
    ["hidden-triple", "Hidden triple", 4.0, "Three values have only three places in a unit."],
    ["naked-quad", "Naked quad", 5.0, "Four cells of a unit have only four values between them.", FROM_8],
    ["hidden-quad", "Hidden quad", 5.4, "Four values have only four places in a unit.", FROM_8],
  ],
  fish: [
    ["x-wing", "X-Wing", 3.2, "Two lines keep a value to the same two crossing lines.", SIZES],
    ["swordfish", "Swordfish", 3.8, "Three lines keep a value to the same three crossing lines."],
    ["finned-x-wing", "Finned X-Wing", 4.3, "An X-Wing but for extra candidates in one box."],
    ["sashimi-x-wing", "Sashimi X-Wing", 4.3, "A finned X-Wing that lacks the corner beside its fin."],
    ["jellyfish", "Jellyfish", 5.2, "Four lines keep a value to the same four crossing lines.", FROM_8],
    ["finned-swordfish", "Finned Swordfish", 5.7, "A Swordfish but for extra candidates in one box."],
    ["sashimi-swordfish", "Sashimi Swordfish", 5.7, "A finned Swordfish with a line that has one place besides its fins."],
    ["finned-jellyfish", "Finned Jellyfish", 6.1, "A Jellyfish but for extra candidates in one box.", FROM_8],
    ["sashimi-jellyfish", "Sashimi Jellyfish", 6.1, "A finned Jellyfish with a line that has one place besides its fins.", FROM_8],
  ],
  "remote-pairs": [
    ["remote-pair", "Remote pair", 4.0, "Cells with the same two candidates alternate along a path."],
  ],
  "single-digit-patterns": [
    ["skyscraper", "Skyscraper", 4.0, "Two parallel lines have two places each for a value, and one pair of ends is level."],
    ["two-string-kite", "Two-string kite", 4.1, "A row and a column have two places each for a value, and meet in a box."],
    ["turbot-fish", "Turbot fish", 4.1, "Two units have two places each for a value, and an end of one sees an end of the other."],
    ["empty-rectangle", "Empty rectangle", 4.3, "A box keeps a value to a cross, one arm of which sees a line with two places for it."],
    ["grouped-turbot-fish", "Grouped turbot fish", 4.3, "A turbot fish or kite in which an end is a group of cells."],
  ],
  wings: [
    ["xy-wing", "XY-Wing", 4.2, "Either value of a two-candidate cell forces the same value into one of two others."],
    ["xyz-wing", "XYZ-Wing", 4.4, "An XY-Wing whose pivot may also hold the shared value."],
    ["wxyz-wing", "WXYZ-Wing", 5.5, "Three cells with four values, tied to a two-candidate cell."],
    ["vwxyz-wing", "VWXYZ-Wing", 6.2, "Four cells with five values, tied to a two-candidate cell."],
    ["uvwxyz-wing", "UVWXYZ-Wing", 6.6, "Five cells with six values, tied to a two-candidate cell.", FROM_8],
    ["w-wing", "W-Wing", 7.1, "Two cells with the same two candidates cannot both take one of them."],
  ],
  uniqueness: [
    ["unique-rectangle-1", "Unique rectangle, type 1", 4.5, "One corner alone can keep a rectangle from having two solutions."],
    ["unique-rectangle-2", "Unique rectangle, type 2", 4.5, "Two corners on one side have the same extra value, and one must take it."],
    ["unique-rectangle-4", "Unique rectangle, type 4", 4.5, "Two corners must hold one of the rectangle's values, so neither takes the other."],
    ["unique-rectangle-3", "Unique rectangle, type 3", 4.5, "The extra values of two corners act as one cell of a naked subset."],
    ["unique-rectangle-5", "Unique rectangle, type 5", 4.6, "Opposite corners, or three corners, have the same extra value."],
    ["unique-rectangle-6", "Unique rectangle, type 6", 4.6, "One of the rectangle's values forms an X-Wing on its corners."],
    ["unique-loop", "Unique loop", 4.6, "The argument of a unique rectangle, on a loop of six or more cells."],
    ["hidden-rectangle", "Hidden rectangle", 4.8, "A corner's row and column keep one of the rectangle's values to its corners."],
    ["bug-plus-1", "BUG+1", 5.6, "One candidate alone keeps the grid from a state of pairs that has no single solution."],
    ["bug-plus-n", "BUG+n", 5.7, "One of several candidates must keep the grid from a state of pairs."],
  ],
  colouring: [
    ["colour-wrap", "Colour wrap", 5.4, "Two cells of one colour see each other, so that colour is false."],
    ["colour-trap", "Colour trap", 5.4, "A candidate sees both colours of a cluster."],
    ["multi-colouring", "Multi-colouring", 5.4, "Two clusters of one value touch, so one of their other colours is true."],
  ],
  chains: [
    ["x-chain", "X-Chain", 5.4, "Strong and weak links alternate on one value, so one end is true."],
    ["grouped-x-chain", "Grouped X-Chain", 5.7, "An X-Chain through groups of cells."],
    ["xy-cycle", "XY-Cycle", 6.5, "A ring of two-candidate cells, each of whose links must hold its value."],
    ["xy-chain", "XY-Chain", 7.0, "Two-candidate cells force each other in turn, so one end holds the value."],
    ["continuous-loop", "Continuous loop", 7.0, "An alternating chain closes, so one end of each weak link is true."],
    ["discontinuous-loop", "Discontinuous loop", 7.0, "Supposing that a candidate is false leads back to its being true."],
    ["aic", "Alternating inference chain", 7.0, "Strong and weak links alternate across cells and values, so one end is true."],
    ["grouped-continuous-loop", "Grouped continuous loop", 8.1, "A continuous loop through groups of cells."],
    ["grouped-discontinuous-loop", "Grouped discontinuous loop", 8.1, "A discontinuous loop through groups of cells."],
    ["grouped-aic", "Grouped alternating inference chain", 8.1, "An alternating inference chain through groups of cells."],
  ],
  "almost-locked-sets": [
    ["als-xz", "ALS-XZ", 7.5, "Two almost locked sets cannot both hold one value, so one of them holds another.", FROM_6_TO_9],
    ["als-xy-wing", "ALS-XY-Wing", 8.3, "An XY-Wing of three almost locked sets.", FROM_6_TO_9],
    ["als-chain", "ALS chain", 8.4, "Four or more almost locked sets lock each other in turn.", FROM_6_TO_9],
  ],
  forcing: [
    ["nishio", "Nishio", 7.5, "Placing a value leaves some unit no place for that same value."],
    ["cell-forcing-chain", "Cell forcing chain", 8.1, "Every candidate of a cell leads to the same conclusion."],
    ["unit-forcing-chain", "Unit forcing chain", 8.1, "Every place for a value in a unit leads to the same conclusion."],
    ["forcing-net", "Forcing net", 8.5, "The combined consequences of a supposition contradict each other."],
  ],
} as const satisfies Record<string, readonly Row[]>;

export type Family = keyof typeof FAMILIES;
export type TechniqueName = (typeof FAMILIES)[Family][number][0];

export interface Technique {
  name: TechniqueName;
  title: string;
  family: Family;
  /** Its lowest rating on Sudoku Explainer's scale. Longer or larger instances rate higher. */
  rating: number;
  summary: string;
  /** The grid sizes at which it is looked for. */
  sizes: readonly number[];
}

/** Easiest first. */
export const TECHNIQUES: readonly Technique[] = (Object.keys(FAMILIES) as Family[])
  .flatMap((family) =>
    FAMILIES[family].map(([name, title, rating, summary, sizes = FROM_6]) => ({
      name,
      title,
      family,
      rating,
      summary,
      sizes,
    })),
  )
  .sort((a, b) => a.rating - b.rating);
