import type { Budget } from "../../../base/budget.ts";
import type { Nonogram, Picture } from "../puzzle.ts";
import { Line, type LineSolver } from "./line.ts";
import { LongLineSolver } from "./long-line.ts";
import { ShortLineSolver } from "./short-line.ts";

/** What is known of every cell, held once by rows and once by columns, with a trail to take guesses back. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly colours: number;
  /** In one plane of one line. */
  readonly words: number;
  readonly lines: Line[];
  /** For each line, for each colour, a plane. */
  readonly cells: Int32Array;
  readonly solver: LineSolver;
  /** How many lines have been solved: the measure of work. */
  work = 0;
  /** If set, receives each line that changed something, and last the line that failed. */
  log: number[] | undefined;

  /** Pairs: a place in `cells`, and what it held. */
  private trail = new Int32Array(1024);
  private trailLength = 0;
  private readonly queue: Int32Array;
  private readonly queued: Uint8Array;
  private head = 0;
  private tail = 0;

  /** Every line starts out waiting for `propagate`. */
  constructor(
    puzzle: Nonogram,
    private readonly budget: Budget,
  ) {
    const { width, height } = puzzle;
    this.width = width;
    this.height = height;
    this.colours = puzzle.colours.length;
    this.words = (Math.max(width, height) >> 5) + 1;
    this.lines = [
      ...puzzle.rows.map((clue) => new Line(clue, width)),
      ...puzzle.columns.map((clue) => new Line(clue, height)),
    ];
    this.solver = this.words === 1 ? new ShortLineSolver(this.colours) : new LongLineSolver(this.colours, this.words);
    this.queue = new Int32Array(1 << (32 - Math.clz32(this.lines.length)));
    this.queued = new Uint8Array(this.lines.length);
    this.cells = new Int32Array(this.lines.length * this.colours * this.words);
    for (const [line, { length }] of this.lines.entries()) {
      for (let colour = 0; colour < this.colours; colour++) {
        const at = this.plane(line, colour);
        this.cells.fill(-1, at, at + (length >> 5));
        this.cells[at + (length >> 5)] = ~(-1 << (length & 31));
      }
      this.enqueue(line);
    }
    for (const { cell, colours } of puzzle.givens) {
      for (let colour = 0; colour < this.colours; colour++) if (!colours.includes(colour)) this.exclude(cell, colour);
    }
  }

  plane(line: number, colour: number): number {
    return (line * this.colours + colour) * this.words;
  }

  allowsAt(line: number, place: number, colour: number): boolean {
    return ((this.cells[this.plane(line, colour) + (place >> 5)] >>> (place & 31)) & 1) === 1;
  }

  allows(cell: number, colour: number): boolean {
    const row = (cell / this.width) | 0;
    return this.allowsAt(row, cell - row * this.width, colour);
  }

  /** The cell's colour, or -1 unless it has just one left. */
  colourOf(cell: number): number {
    let found = -1;
    for (let colour = 0; colour < this.colours; colour++) {
      if (!this.allows(cell, colour)) continue;
      if (found >= 0) return -1;
      found = colour;
    }
    return found;
  }

  coloursOf(cell: number): number[] {
    const possible: number[] = [];
    for (let colour = 0; colour < this.colours; colour++) if (this.allows(cell, colour)) possible.push(colour);
    return possible;
  }

  /** Among 32 cells of a line, those that have several colours left. */
  openIn(line: number, word: number): number {
    let once = 0;
    let twice = 0;
    for (let colour = 0; colour < this.colours; colour++) {
      const plane = this.cells[this.plane(line, colour) + word];
      twice |= once & plane;
      once |= plane;
    }
    return twice;
  }

  isOpen(line: number): boolean {
    for (let word = 0; word < this.words; word++) if (this.openIn(line, word) !== 0) return true;
    return false;
  }

  openCells(): number[] {
    const open: number[] = [];
    for (let row = 0; row < this.height; row++) {
      for (let word = 0; word < this.words; word++) {
        for (let bits = this.openIn(row, word); bits !== 0; bits &= bits - 1) {
          open.push(row * this.width + 32 * word + 31 - Math.clz32(bits & -bits));
        }
      }
    }
    return open;
  }

  /** Open cells come out as 255. */
  picture(): Picture {
    const picture = new Uint8Array(this.width * this.height);
    for (let cell = 0; cell < picture.length; cell++) picture[cell] = this.colourOf(cell);
    return picture;
  }

  exclude(cell: number, colour: number): void {
    if (!this.allows(cell, colour)) return;
    const row = (cell / this.width) | 0;
    const column = cell - row * this.width;
    this.clear(row, column, colour);
    this.clear(this.height + column, row, colour);
  }

  assign(cell: number, colour: number): void {
    for (let other = 0; other < this.colours; other++) if (other !== colour) this.exclude(cell, other);
  }

  /** Solves changed lines until none changes. False on a contradiction. With `only`, other lines are passed over. */
  propagate(only?: ReadonlySet<number>): boolean {
    const before = this.work;
    let consistent = true;
    while (this.head !== this.tail) {
      const line = this.queue[this.head];
      this.head = (this.head + 1) & (this.queue.length - 1);
      this.queued[line] = 0;
      if (consistent && (only === undefined || only.has(line))) consistent = this.settle(line);
    }
    this.budget.tick(this.work - before);
    return consistent;
  }

  /** Solves one line without changing it. The outcome is in `solver`. */
  examine(line: number): boolean {
    this.work++;
    return this.solver.solve(this.lines[line], this.cells, this.plane(line, 0));
  }

  get mark(): number {
    return this.trailLength;
  }

  undo(mark: number): void {
    const { trail, cells } = this;
    for (let at = this.trailLength - 2; at >= mark; at -= 2) cells[trail[at]] = trail[at + 1];
    this.trailLength = mark;
  }

  /** For each word of the rows that changed since the mark, what it holds now. */
  changesSince(mark: number): Map<number, number> {
    const changes = new Map<number, number>();
    const rowsEnd = this.plane(this.height, 0);
    for (let at = mark; at < this.trailLength; at += 2) {
      if (this.trail[at] < rowsEnd) changes.set(this.trail[at], this.cells[this.trail[at]]);
    }
    return changes;
  }

  /** Keeps only these possibilities in one word of `cells`, and tells the lines that cross it. False if none went. */
  narrow(at: number, kept: number): boolean {
    const gone = this.cells[at] & ~kept;
    if (gone === 0) return false;
    const { words, colours, height } = this;
    const plane = (at / words) | 0;
    const line = (plane / colours) | 0;
    const first = 32 * (at - plane * words) + (line < height ? height : 0);
    this.write(at, this.cells[at] & kept);
    for (let bits = gone; bits !== 0; bits &= bits - 1) {
      this.clear(first + 31 - Math.clz32(bits & -bits), line < height ? line : line - height, plane - line * colours);
    }
    return true;
  }

  enqueue(line: number): void {
    if (this.queued[line]) return;
    this.queued[line] = 1;
    this.queue[this.tail] = line;
    this.tail = (this.tail + 1) & (this.queue.length - 1);
  }

  /** Solves one line and writes down what it gives. False if its clue no longer fits. */
  settle(line: number): boolean {
    const fits = this.examine(line);
    const mark = this.trailLength;
    const { result } = this.solver;
    const at = this.plane(line, 0);
    if (fits) for (let word = 0; word < result.length; word++) this.narrow(at + word, result[word]);
    if (this.log && (!fits || this.trailLength > mark)) this.log.push(line);
    return fits;
  }

  private clear(line: number, place: number, colour: number): void {
    const at = this.plane(line, colour) + (place >> 5);
    this.write(at, this.cells[at] & ~(1 << (place & 31)));
    this.enqueue(line);
  }

  private write(at: number, value: number): void {
    if (this.trailLength === this.trail.length) {
      const longer = new Int32Array(2 * this.trailLength);
      longer.set(this.trail);
      this.trail = longer;
    }
    this.trail[this.trailLength++] = at;
    this.trail[this.trailLength++] = this.cells[at];
    this.cells[at] = value;
  }
}
