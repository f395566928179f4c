// The 9x9 kernel. scripts/assets/sudoku-kernel.js compiles it, and ../search/kernel.ts is its other half.
export { CANDIDATES, start, writeSolution } from "./cells";
export { answerLines, INPUT, INPUT_BYTES, OUTPUT, SOLUTION, TEMPLATE } from "./lines";
export { advance, depth, found, guesses, isFinished } from "./search";
export { solves } from "./verify";
