import { lowestBit } from "../../../base/counting.ts";
import { BLANK, cellOnLine, earliestStarts } from "../puzzle.ts";
import type { Board } from "../solver/board.ts";

/** From the easiest to see. */
export const LINE_TECHNIQUES = [
  "empty line",
  "finished line",
  "full line",
  "overlap",
  "edge",
  "finished block",
  "gap too small",
  "out of reach",
  "line logic",
  "colour exclusion",
] as const;

export type LineTechnique = (typeof LINE_TECHNIQUES)[number];

export interface Change {
  place: number;
  /** The colours that the cell is left with. */
  colours: number[];
  /** The block that is the reason, or -1. */
  block: number;
}

/** The easiest kind of deduction that one line offers, with every cell that it gives. */
export interface LineHint {
  line: number;
  technique: LineTechnique;
  changes: Change[];
}

/** The complete solver says *what* follows in a line. This puts a solver's name to *why*. */
export function hintIn(board: Board, line: number): LineHint | undefined {
  board.examine(line);
  const { solver, words } = board;
  const at = board.plane(line, 0);
  const narrowed = new Int32Array(words);
  for (let word = 0; word < solver.result.length; word++)
    narrowed[word % words] |= board.cells[at + word] & ~solver.result[word];
  if (narrowed.every((bits) => bits === 0)) return undefined;

  const view = new LineView(board, line);
  let best: LineHint | undefined;
  for (let place = 0; place < view.known.length; place++) {
    if (!((narrowed[place >> 5] >>> (place & 31)) & 1)) continue;
    const colours: number[] = [];
    for (let colour = 0; colour < board.colours; colour++) {
      if ((solver.result[colour * words + (place >> 5)] >>> (place & 31)) & 1) colours.push(colour);
    }
    const [technique, block] = view.reason(place, colours);
    if (!best || LINE_TECHNIQUES.indexOf(technique) < LINE_TECHNIQUES.indexOf(best.technique))
      best = { line, technique, changes: [] };
    if (technique === best.technique) best.changes.push({ place, colours, block });
  }
  return best;
}

interface Reach {
  length: number;
  /** The first and last places at which the block can start. */
  first: number;
  last: number;
  /** The first, going by the clue alone. */
  earliest: number;
}

/** A line just examined: its known cells, and where each block can be. */
class LineView {
  /** Each cell's colour, or -1. */
  readonly known: number[];
  private readonly blocks: Reach[];
  private readonly slack: number;
  private readonly finished: boolean;

  constructor(board: Board, line: number) {
    const { clue, length } = board.lines[line];
    const { solver, words } = board;
    const earliest = earliestStarts(clue);
    this.slack = length - earliest[clue.length];
    this.known = Array.from({ length }, (_, place) => board.colourOf(cellOnLine(board, line, place)));
    this.finished =
      this.known.filter((colour) => colour > BLANK).length === clue.reduce((sum, block) => sum + block.length, 0);
    this.blocks = clue.map((block, index) => {
      const starts = solver.starts.subarray(index * words, (index + 1) * words);
      const [low, high] = [starts.findIndex(Boolean), starts.findLastIndex(Boolean)];
      const first = 32 * low + lowestBit(starts[low]);
      return {
        length: block.length,
        first,
        last: 32 * high + 31 - Math.clz32(starts[high]),
        earliest: earliest[index],
      };
    });
  }

  reason(place: number, colours: readonly number[]): [LineTechnique, number] {
    if (this.blocks.length === 0) return ["empty line", -1];
    if (this.finished) return ["finished line", -1];
    if (this.slack === 0) return ["full line", -1];
    if (colours.length > 1) return ["colour exclusion", -1];
    return colours[0] === BLANK ? this.whyBlank(place) : this.whyInk(place);
  }

  private whyInk(place: number): [LineTechnique, number] {
    const block = this.blocks.findIndex(({ first, last, length }) => last <= place && place < first + length);
    if (block < 0) return ["line logic", -1];
    const { first, last, length, earliest } = this.blocks[block];
    const byClueAlone = earliest + this.slack <= place && place < earliest + length;
    const anchored = this.known.slice(last, first + length).some((colour) => colour > BLANK);
    return [anchored && !byClueAlone ? "edge" : "overlap", block];
  }

  private whyBlank(place: number): [LineTechnique, number] {
    const { blocks, known } = this;
    const beside = blocks.findIndex(
      ({ first, last, length }) => first === last && (place === first - 1 || place === first + length),
    );
    if (beside >= 0) return ["finished block", beside];
    let [start, end] = [place, place + 1];
    while (start > 0 && known[start - 1] < 0) start--;
    while (end < known.length && known[end] < 0) end++;
    const walled = !(known[start - 1] > BLANK || known[end] > BLANK);
    // The blocks that the clue's order would allow here: those that reach it, or else the nearest that is not placed.
    const reaching = blocks.filter(({ first, last, length }) => first < end && last + length > start);
    const next = blocks.findIndex(({ first }) => first >= end);
    const nearest = [blocks[(next < 0 ? blocks.length : next) - 1], blocks[next]].filter(
      (block) => block && block.first !== block.last,
    );
    const rivals = reaching.length > 0 ? reaching : nearest;
    if (walled && rivals.length > 0 && rivals.every(({ length }) => length > end - start)) return ["gap too small", -1];
    return [
      blocks.some(({ first, last, length }) => first <= place && place < last + length) ? "line logic" : "out of reach",
      -1,
    ];
  }
}
