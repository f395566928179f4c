// What the kernel and its caller agree on. This file is compiled as both AssemblyScript and TypeScript.
//
// A problem is written as 32-bit words. A list is its length and then its items. A digit is a bit of a 16-bit mask,
// counted from 0, and a cell is the byte offset of its mask. A rule is its kind, the list of its cells, and then
// what its kind needs.

export const MOST_DIGITS = 16;
export const MOST_CELLS = 256;
export const MOST_HOUSES = 128;
export const MOST_RULES = 2048;
/** A cell may stand more than once in a sum. */
export const MOST_SLOTS = 256;
/** In a table, a set of rows is a whole number of vectors. */
export const MOST_ROW_VECTORS = 8;

/** Then its digits. Houses come before all other rules. */
export const HOUSE = 0;
/** Then a factor and a group for each cell, the total, its slack, and whether only bounds can be kept. */
export const SUM = 1;
/** Cells that differ. Then the number of vectors, and the sets of digits that the cells may hold, eight to a vector. */
export const SETS = 2;
/** Then the vectors in a set of rows, and the address of those sets, for each cell and each digit. */
export const TABLE = 3;
/** Then the number of cases. Each is its length in bytes, a mask for each cell in whole vectors, and a list of sums. */
export const CASES = 4;
/** Then the digits that count for each cell, and the least and the most cells that have one. */
export const COUNT = 5;

/** Why a search has stopped. */
export const PAUSED = 0;
export const FOUND = 1;
export const EXHAUSTED = 2;
