import type { Budget } from "../../../base/budget.ts";
import { cellOnLine, earliestStarts } from "../puzzle.ts";
import type { Board } from "./board.ts";

/** No colour that is still possible is thought less likely than this, relative to the likeliest. */
const LEAST_WEIGHT = 1e-4;

/**
 * Belief propagation: each line tells the lines across it how likely its cells' colours are, weighing its placements
 * by what they told it. The outcome is only a guess, but a search that starts from it often needs no second.
 */
export class Beliefs {
  /** From the rows, then from the columns: for each cell, a weight for each colour. */
  private readonly messages: [Float64Array, Float64Array];
  private readonly earliest: Int32Array[];
  // For the line in hand, by colour and then by place.
  private readonly weights: Float64Array;
  private readonly products: Float64Array;
  private readonly impossibleBefore: Int32Array;
  private readonly shares: Float64Array;
  // By block and then by how far it is from its earliest start.
  private readonly before: Float64Array;
  private readonly placed: Float64Array;
  private readonly after: Float64Array;

  private readonly damping: number;

  /** Steady beliefs keep half of each old message, and settle; the others swing, which keeps a search moving. */
  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
    { steady = false } = {},
  ) {
    this.damping = steady ? 0.5 : 0;
    const { width, height, colours, lines } = board;
    const blank = () => new Float64Array(width * height * colours).fill(1);
    const longest = Math.max(width, height) + 1;
    this.messages = [blank(), blank()];
    this.earliest = lines.map(({ clue }) => Int32Array.from(earliestStarts(clue)));
    this.weights = new Float64Array(colours * longest);
    this.products = new Float64Array(colours * longest);
    this.impossibleBefore = new Int32Array(colours * longest);
    this.shares = new Float64Array(colours * longest);
    this.before = new Float64Array(((longest + 1) ** 2) >> 1);
    this.placed = new Float64Array(this.before.length);
    this.after = new Float64Array(longest + 1);
  }

  /** One exchange between all rows and columns. */
  sweep(): void {
    for (let line = 0; line < this.earliest.length; line++) {
      if (!this.board.isOpen(line)) continue;
      this.budget.tick(8);
      this.gather(line);
      if (this.weigh(line)) this.send(line);
    }
  }

  /** Relative to the cell's other colours. */
  private weight(cell: number, colour: number): number {
    const at = cell * this.board.colours + colour;
    return this.board.allows(cell, colour) ? this.messages[0][at] * this.messages[1][at] : 0;
  }

  likeliest(cell: number): number {
    let best = 0;
    for (let colour = 1; colour < this.board.colours; colour++) {
      if (this.weight(cell, colour) > this.weight(cell, best)) best = colour;
    }
    return best;
  }

  /** The chance that the likeliest colour is wrong. */
  doubt(cell: number): number {
    let total = 0;
    let most = 0;
    for (let colour = 0; colour < this.board.colours; colour++) {
      const weight = this.weight(cell, colour);
      total += weight;
      if (weight > most) most = weight;
    }
    return 1 - most / total;
  }

  /** Reads the crossing lines' messages, with running products so that a block's weight is one division. */
  private gather(line: number): void {
    const { board, weights, products, impossibleBefore } = this;
    const { colours, cells } = board;
    const { length } = board.lines[line];
    const incoming = this.messages[line < board.height ? 1 : 0];
    const first = cellOnLine(board, line, 0) * colours;
    const stride = (line < board.height ? 1 : board.width) * colours;
    for (let colour = 0; colour < colours; colour++) {
      const base = colour * (length + 1);
      const plane = board.plane(line, colour);
      products[base] = 1;
      impossibleBefore[base] = 0;
      for (let place = 0, open = 0; place < length; place++) {
        if ((place & 31) === 0) open = board.openIn(line, place >> 5);
        const possible = (cells[plane + (place >> 5)] >>> (place & 31)) & 1;
        const weight = possible & (open >>> (place & 31)) ? incoming[first + place * stride + colour] : 1;
        weights[base + place] = possible * weight;
        products[base + place + 1] = products[base + place] * weight;
        impossibleBefore[base + place + 1] = impossibleBefore[base + place] + 1 - possible;
      }
    }
  }

  /** Sums over all placements, forwards and backwards, into `shares`. False if the sum is too small for a double. */
  private weigh(line: number): boolean {
    const { weights: blank, products, impossibleBefore, shares, before, placed, after } = this;
    const { lengths, inks, gaps, length } = this.board.lines[line];
    const earliest = this.earliest[line];
    const blocks = lengths.length;
    const span = length - earliest[blocks] + 1;
    for (let block = 0; block <= blocks; block++) {
      const base = block * span;
      let sum = 0;
      for (let shift = 0, start = earliest[block]; shift < span; shift++, start++) {
        if (shift > 0) sum *= blank[start - 1];
        sum += block > 0 ? before[base - span + shift] * placed[base - span + shift] : shift === 0 ? 1 : 0;
        before[base + shift] = sum;
        if (block === blocks) continue;
        const from = inks[block] * (length + 1) + start;
        const to = from + lengths[block];
        const gap = gaps[block + 1] ? blank[start + lengths[block]] : 1;
        placed[base + shift] =
          impossibleBefore[to] === impossibleBefore[from] ? (gap * products[to]) / products[from] : 0;
      }
    }
    const scale = 1 / before[blocks * span + span - 1];
    if (!(scale > 0 && scale < Number.POSITIVE_INFINITY)) return false;

    // An ink's share is kept as steps up and down, and summed along the line when it is sent.
    shares.fill(0, 0, this.board.colours * (length + 1));
    after[span - 1] = scale;
    for (let shift = span - 2; shift >= 0; shift--) after[shift] = after[shift + 1] * blank[earliest[blocks] + shift];
    for (let block = blocks - 1; block >= 0; block--) {
      let sum = 0;
      for (let shift = span - 1, start = earliest[block] + shift; shift >= 0; shift--, start--) {
        const here = placed[block * span + shift] * after[shift];
        const share = before[block * span + shift] * here;
        const from = inks[block] * (length + 1) + start;
        shares[from] += share;
        shares[from + lengths[block]] -= share;
        sum = sum * blank[start] + here;
        after[shift] = sum;
      }
    }
    return true;
  }

  private send(line: number): void {
    const { board, weights, shares, damping } = this;
    const { colours } = board;
    const { length } = board.lines[line];
    const outgoing = this.messages[line < board.height ? 0 : 1];
    const first = cellOnLine(board, line, 0) * colours;
    const stride = (line < board.height ? 1 : board.width) * colours;
    const end = colours * (length + 1);
    for (let place = 0; place < length; place++) {
      shares[place] = 1;
      for (let at = length + 1 + place; at < end; at += length + 1) {
        if (place > 0) shares[at] += shares[at - 1];
        shares[place] -= shares[at];
      }
      // A line's own opinion is its belief without what it was told.
      let most = 0;
      for (let at = place; at < end; at += length + 1) {
        if (weights[at] > 0) weights[at] = shares[at] / weights[at];
        if (weights[at] > most) most = weights[at];
      }
      if (!(most > 0)) continue;
      for (let at = place, to = first + place * stride; at < end; at += length + 1, to++) {
        outgoing[to] = damping * outgoing[to] + (1 - damping) * Math.max(LEAST_WEIGHT, weights[at] / most);
      }
    }
  }
}
