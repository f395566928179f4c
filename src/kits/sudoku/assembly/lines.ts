// Answers a run of one-line puzzles without leaving WebAssembly.
import { startFromText, writeSolution } from "./cells";
import { advance, EXHAUSTED, FOUND } from "./search";
import { solves } from "./verify";

const TEXT_BYTES = 1 << 16;
const LONGEST_ANSWER = 256;
/** Room for reads and writes of whole vectors that begin near an end. */
const SLACK = 128;
/** Beyond this a puzzle is left to the caller, who keeps the budget. */
const MOST_GUESSES = 10000;
const NEWLINE = 10;

export const INPUT_BYTES = TEXT_BYTES;
export const INPUT = memory.data(TEXT_BYTES + SLACK, 16);
/** What to print for each puzzle. */
export const TEMPLATE = memory.data(LONGEST_ANSWER, 16);
export const OUTPUT = memory.data((TEXT_BYTES / 82 + 2) * LONGEST_ANSWER, 16);
export const SOLUTION = memory.data(SLACK, 16);

/**
 * Prints the template for each line of 81 cells, with the solution at `solutionAt` unless that is negative. Returns
 * the offset of the first line that is anything else, has no solution or, with `unique`, has several.
 */
export function answerLines(inputBytes: i32, templateBytes: i32, solutionAt: i32, unique: bool): i32 {
  let output = OUTPUT;
  let offset = 0;
  while (offset + 82 <= inputBytes) {
    const line = INPUT + offset;
    if (load<u8>(line, 81) !== NEWLINE || !startFromText(line) || advance(1, MOST_GUESSES) !== FOUND) break;
    for (let at = 0; at < templateBytes; at += 16) v128.store(output + at, v128.load(TEMPLATE + at));
    const solution = solutionAt < 0 ? SOLUTION : output + solutionAt;
    writeSolution(solution, 0x31);
    if (unique && advance(1, MOST_GUESSES) !== EXHAUSTED) break;
    if (!solves(line, solution)) unreachable();
    output += templateBytes;
    offset += 82;
  }
  return offset;
}
