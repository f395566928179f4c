// The words of the technique pages.
import type { Family, TechniqueName } from "../../src/kits/sudoku/door.ts";

/** In the order in which they are best learned. */
export const FAMILIES: Record<Family, { title: string; idea: string; search: string }> = {
  singles: {
    title: "Singles",
    idea: "Each cell holds one value, and each unit holds each value once. When either has a single way left to come true, a cell can be filled.",
    search:
      "Start with the fullest units and the commonest values. After each entry, look again at its row, column and box.",
  },
  "locked-candidates": {
    title: "Locked candidates",
    idea: "A box and a line overlap in a few cells. If one of them must have a value in the overlap, the other has it there too, and nowhere else.",
    search:
      "Take one value at a time, and look for a box whose places for it are in line, or a line whose places are in one box.",
  },
  subsets: {
    title: "Subsets",
    idea: "When some cells of a unit and as many values belong to each other, they are used up together, in whichever order.",
    search:
      "For a naked subset, compare the cells that have few candidates. For a hidden one, compare the values that have few places.",
  },
  fish: {
    title: "Fish",
    idea: "Some rows need a value once each, and can find it only in as many columns. Those columns then get it from these rows alone. Rows and columns may change parts.",
    search:
      "Take one value, note the columns open to it in each row, and look for rows whose lists nearly match. Then do the same by columns.",
  },
  "single-digit-patterns": {
    title: "Single-digit patterns",
    idea: "A unit with two places for a value must use one of them. Join two such units by ends that cannot both be true, and one of the far ends must be.",
    search:
      "Take one value, and join its places wherever a unit has just two. Look for two of these pairs with ends that see each other.",
  },
  "remote-pairs": {
    title: "Remote pairs",
    idea: "Two cells that see each other and have the same two candidates take one each. A path of such cells carries that across the grid.",
    search: "Look for one pair of candidates that turns up in four cells or more.",
  },
  wings: {
    title: "Wings",
    idea: "A few cells with few candidates are tied so that one value must land in one of them. A cell that sees all its places there cannot have it.",
    search:
      "Start from a cell with two candidates, try each in your head, and see whether both push the same value into cells nearby.",
  },
  uniqueness: {
    title: "Uniqueness",
    idea: "Four unfilled cells in two rows, two columns and two boxes cannot end up with just two values, for the values could swap and give a second solution. These arguments hold only in a puzzle that is known to have one.",
    search:
      "Look for two cells in line with the same two candidates, and then at the corners that would complete a rectangle.",
  },
  colouring: {
    title: "Colouring",
    idea: "Where a unit has two places for a value, give them opposite colours, and spread the colours through more such units. All of one colour is true, and all of the other false.",
    search: "Choose a value that has exactly two places in many units. The drawing gives each colour a shape as well.",
  },
  chains: {
    title: "Chains",
    idea: "A strong link joins candidates of which at least one is true, and a weak link those of which at most one is. Along links that are strong and weak by turns, false forces true and true forces false.",
    search:
      "Strong links come from cells with two candidates and units with two places for a value. Suppose one end false, and follow what must happen.",
  },
  "almost-locked-sets": {
    title: "Almost locked sets",
    idea: "Some cells of one unit have one value more between them than there are cells. Take any value away, and the set must hold all the others.",
    search:
      "Find two sets that share a value whose places all see each other, so that only one set can hold it. A cell with two candidates is the smallest set.",
  },
  forcing: {
    title: "Forcing chains and nets",
    idea: "Suppose something, and follow the consequences. What leads to a contradiction is false, and what follows from every alternative is true.",
    search:
      "Keep these for last. Start where there are only two or three alternatives, and where each settles many cells.",
  },
};

// biome-ignore format: a table, one technique to a line
export const LESSONS: Record<TechniqueName, string> = {
  "last-value": "A row, column or box has every cell filled but one. Run through the values to find the one that is missing: it has nowhere else to go.",
  "hidden-single": "Choose a unit and a value that it lacks. Every copy of that value elsewhere shuts off the cells that it sees. If one cell stays open, the value goes there, whatever else the cell seemed to allow.",
  "naked-single": "Choose a cell, and cross off every value that is already in its row, its column or its box. If just one value survives, the cell holds it.",
  "direct-pointing": "A box has all its places for a value on one line. You do not know which is right, but the line is taken either way. Treat it as shut in the next box, and the value has one place left there. No pencil marks are needed.",
  "direct-claiming": "A line has all its places for a value inside one box, so the rest of that box is shut to it. Another line through the box is then left with a single place for the value.",
  pointing: "All of a box's places for a value lie on one row or column. The box must have the value, so that line gets it inside the box. Cross it out along the rest of the line.",
  claiming: "All of a line's places for a value lie in one box. The line must have the value, so the box gets it on that line. Cross it out of the box's other cells.",
  "direct-hidden-pair": "Two values can go only in the same two cells of a unit, so those cells are spoken for. A third value, which could have gone in one of them, now has a single place in the unit.",
  "direct-hidden-triple": "Three values can go only in the same three cells of a unit, and so fill them. A fourth value is pushed out of those cells, and has a single place left.",
  "locked-pair": "Two cells with the same two candidates share both a line and a box. They take one value each, so both values leave the rest of the line and the rest of the box.",
  "naked-pair": "Two cells of a unit have the same two candidates and no others. Whichever takes the first value, the other takes the second, so no other cell of the unit can have either.",
  "hidden-pair": "Two values appear as candidates in only two cells of a unit. Both must be placed, so they fill those cells. Cross out every other candidate in the two.",
  "locked-triple": "Three cells where a line crosses a box have just three values between them. They use up all three, which leave the rest of the line and the rest of the box.",
  "naked-triple": "Three cells of a unit have just three values between them, so those values leave the unit's other cells. No cell need have all three: 12, 23 and 13 make a triple.",
  "hidden-triple": "Three values are confined to three cells of a unit, though each may have only two of them. There is no room in those cells for anything else, so cross out their other candidates.",
  "naked-quad": "Four cells of a unit have just four values between them. If another cell of the unit took one, the four would have only three to share, so the other cells lose all four.",
  "hidden-quad": "Four values are confined to four cells of a unit. If one of those cells took anything else, four values would have three cells to share, so the other candidates go.",
  "x-wing": "Two rows have a value in only the same two columns, at the corners of a rectangle. The value takes one diagonal or the other. Both ways serve both columns, so their other cells lose it.",
  swordfish: "Three rows have a value only within the same three columns, with two or three places each. The rows place it three times, once in each column, so the columns lose it in all other rows.",
  jellyfish: "Four rows have a value only within the same four columns. Four copies go into four columns, which leaves none for those columns' other cells.",
  "finned-x-wing": "An X-Wing is spoiled by extra places, the fin, in the box of one corner. Either the fin holds the value or the X-Wing is real. Cross out only what both would remove: the X-Wing's victims in the fin's box.",
  "sashimi-x-wing": "This is a finned X-Wing whose corner beside the fin is missing. If the fin is false, the value is forced into the remaining corners, so the same cells lose it: those in the fin's box and on the missing corner's crossing line.",
  "finned-swordfish": "Three lines would make a Swordfish, but for extra places in one box. Either one of those is true or the Swordfish is, so the value leaves the cells of that box that the Swordfish would clear.",
  "sashimi-swordfish": "In this finned Swordfish, one line has a single place apart from its fins. The argument is unchanged: a fin is true or the three crossing lines are used up, and cells that suffer both ways lose the value.",
  "finned-jellyfish": "Four lines would make a Jellyfish, but for extra places in one box. A cell that sees all those fins, and that the Jellyfish would clear, loses the value whichever is true.",
  "sashimi-jellyfish": "In this finned Jellyfish, one line has a single place apart from its fins. Without the fins the four crossing lines are still used up, so their other cells in the fins' box lose the value.",
  "remote-pair": "Follow a path of cells with the same two candidates, each seeing the next. The values alternate, so two cells an odd number of steps apart hold both. A cell that sees those two can hold neither.",
  skyscraper: "Two parallel lines have two places each for a value. One end of each lies on the same crossing line, the base, which can hold the value only once. So at least one of the two tops has it, and a cell that sees both tops does not.",
  "two-string-kite": "A row and a column have two places each for a value, and one end of each lies in the same box. The box cannot have both, so one of the far ends is true. The cell that sees both far ends loses the value.",
  "turbot-fish": "Two units, of which one may be a box, have two places each for a value. An end of one sees an end of the other, so one of those is false and its partner true. A cell that sees both partners loses the value.",
  "empty-rectangle": "A box's places for a value all lie on one row and one column. Outside it, a line has two places, one of them on that row. If that one is true, the box must use its column; otherwise the line's other place is true. A cell that sees both the column and that place loses the value.",
  "grouped-turbot-fish": "Cells that share a box and a line can act as one end of a link: the value is somewhere among them. With such ends, argue as for a turbot fish. A victim must see every cell of both far ends.",
  "xy-wing": "A pivot with candidates X and Y sees two pincers, one with X and Z and one with Y and Z. Whichever value the pivot takes, one pincer is left with Z. A cell that sees both pincers cannot be Z.",
  "xyz-wing": "A pivot with candidates X, Y and Z sees a pincer with X and Z and another with Y and Z. Either the pivot is Z, or it makes a pincer Z. A cell that sees all three cannot be Z.",
  "wxyz-wing": "Three cells of a unit have four values between them. A fourth cell has two of those, X and Z, and sees every X in the three. If it is not Z it is X, and the three must then hold Z. A cell that sees every Z in the wing loses Z.",
  "vwxyz-wing": "Four cells of a unit have five values between them, and a cell with just X and Z sees every X among them. Either that cell is Z, or the four lose X and must hold Z. A cell that sees every Z in the wing loses Z.",
  "uvwxyz-wing": "Five cells of a unit have six values between them, and a cell with just X and Z sees every X among them. As in the smaller wings, Z must land somewhere in the wing, and leaves the cells that see all its places.",
  "w-wing": "Two cells have the same candidates, X and Z. If both were X, some unit would have no place left for X. So at least one is Z, and a cell that sees both cannot be.",
  "unique-rectangle-1": "Three corners of a rectangle have only the same two candidates. If the fourth took either, the two values could swap all round. So the fourth corner loses both.",
  "unique-rectangle-2": "Two corners have only the pair, and the two on the other side have the pair and the same extra value. One of them must take the extra value, so it leaves every cell that sees both.",
  "unique-rectangle-3": "Two corners on one side have extra values, and one of them must take an extra. Count the two as a single cell that has only the extras. If that makes a naked subset with other cells of their unit, the subset's values leave the rest of the unit.",
  "unique-rectangle-4": "Two corners have only the pair. The other two are the only places in a unit for one of the pair's values, so one of them takes it. The other value in either would complete the rectangle, so both lose it.",
  "unique-rectangle-5": "The only extra candidate is one value, in two opposite corners or in three. Some corner must take it, so a cell that sees all those corners cannot.",
  "unique-rectangle-6": "Two opposite corners have only the pair, and one of the pair's values forms an X-Wing on the rectangle. If it took the other diagonal, the rectangle could swap. So the corners with extras lose that value.",
  "unique-loop": "Six or more cells share two candidates, and every unit that they touch has exactly two of them. The two values could swap all round the loop, as in a rectangle, so some cell must take one of its extra candidates.",
  "hidden-rectangle": "One corner has only the pair. In the row and the column of the opposite corner, one of the pair's values appears only on the rectangle. If that corner took the other value, the whole rectangle would be forced into a swap, so it cannot.",
  "bug-plus-1": "Every empty cell has two candidates, but for one with three. If every candidate appeared just twice in each unit, solutions would come in pairs. So the odd cell takes the value that appears three times in its units.",
  "bug-plus-n": "But for a few extra candidates, every cell would have two, and every candidate two places in each unit. That state cannot have just one solution, so one of the extras is true. Whatever each of them would rule out can go.",
  "colour-wrap": "Colour the places of one value by turns. If two cells of the same colour see each other, that colour cannot be the true one. Cross the value out of every cell that has it.",
  "colour-trap": "Colour the places of one value by turns. One of the two colours is true, so an uncoloured cell that sees a cell of each loses the value, whichever it is.",
  "multi-colouring": "Colour two separate clusters of one value. If a colour of the first sees a colour of the second, they are not both true, so one of their opposites is. A cell that sees both opposites loses the value.",
  "x-chain": "Stay with one value, and follow links that are strong and weak by turns, beginning and ending with a strong one. If the first end is false the last is true, so a cell that sees both ends loses the value.",
  "grouped-x-chain": "This is an X-Chain in which some stops are groups: cells that share a box and a line, and count as true if any of them holds the value. Groups make strong links in units that have more than two places.",
  "xy-cycle": "Cells with two candidates form a ring, each sharing a value with the next. The ring can be filled in two ways, and in both, each shared value lies in one of its two cells. Other cells that see those two lose it.",
  "xy-chain": "Start at a cell with two candidates, and suppose that it is not Z. Its other value forces the next such cell, and so on, until one is forced to be Z. One end or the other is Z, so cells that see both are not.",
  "continuous-loop": "Strong and weak links alternate all the way round a loop. Every other candidate on it is then true, so each weak link has exactly one true end. Anything that clashes with both ends of a weak link is false.",
  aic: "Follow links that are strong and weak by turns, moving between cells on one value and between values in one cell. Begin and end with a strong link. At least one end is true, so a candidate that clashes with both is false.",
  "discontinuous-loop": "Suppose that a candidate is false, and follow strong and weak links by turns. If they come back to make that same candidate true, the supposition defeats itself, and the candidate can be entered.",
  "grouped-continuous-loop": "This loop alternates all the way round, and some of its stops are groups of cells in one box and line. Each weak link has exactly one true end, so a candidate that clashes with the whole of both ends is false.",
  "grouped-aic": "This chain passes through groups of cells that share a box and a line. A group is true if any of its cells holds the value. One end of the chain is true, and what clashes with the whole of both ends is false.",
  "grouped-discontinuous-loop": "A chain through groups of cells starts by supposing a candidate false, and ends by showing it true. It cannot be false, then, and may be entered.",
  "als-xz": "Two almost locked sets share X, and all their Xs see each other. One set must do without X, and so holds all its other values. If both also have Z, one of them holds it, and a cell that sees every Z in both does not.",
  "als-xy-wing": "A pivot set is tied to one set by X and to another by Y. It cannot do without both values, so one of the outer sets loses its tie and is locked. A value that both outer sets have leaves the cells that see all its places in them.",
  "als-chain": "Each set is tied to the next by a value that only one of them can hold. If the first lacks Z it is locked, which locks the next, and so on until the last holds Z. A cell that sees every Z in both end sets loses Z.",
  nishio: "Suppose that a value goes in a cell, and follow that value alone: cross out what it sees, and place it wherever a unit has one place left. If some unit runs out of places, the supposition was wrong.",
  "cell-forcing-chain": "Try each candidate of one cell in turn, and follow its consequences. One of them is right, so a conclusion that all of them reach is certain.",
  "unit-forcing-chain": "Try each place for a value in one unit, and follow its consequences. The value must go in one of them, so a conclusion that all of them reach is certain.",
  "forcing-net": "Suppose something and write down all that follows, letting several consequences combine to force the next. If a cell ends with no candidate, or a value with no place, the supposition was wrong.",
};
