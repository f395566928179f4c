import type { Literal, SatSolver } from "../../../sat/solver.ts";
import { BLANK, cellOnLine, type Picture } from "../puzzle.ts";
import type { Board } from "./board.ts";

/** What line logic left open, as clauses over cells and "this block starts at or before that place". */
export class OpenCellClauses {
  readonly open: number[];
  private readonly always: Literal;
  /** For each cell, for each colour. */
  private readonly literals: Int32Array;
  private readonly settled: Picture;
  /** By open line, then by block. */
  private readonly ladders = new Map<number, Int32Array[]>();

  /** The board must be fully propagated, and consistent. */
  constructor(
    private readonly board: Board,
    readonly solver: SatSolver,
  ) {
    this.open = board.openCells();
    this.settled = board.picture();
    this.always = solver.newVariable();
    solver.addClause([this.always]);
    this.literals = new Int32Array(this.settled.length * board.colours).fill(-this.always);
    for (let cell = 0; cell < this.settled.length; cell++) this.declare(cell, board.coloursOf(cell));
    for (let line = 0; line < board.lines.length; line++) if (board.isOpen(line)) this.encodeLine(line);
  }

  literal(cell: number, colour: number): Literal {
    return this.literals[cell * this.board.colours + colour];
  }

  /** After a satisfiable solve. */
  picture(): Picture {
    const picture = this.settled.slice();
    for (const cell of this.open) {
      picture[cell] = 0;
      while (!this.solver.value(this.literal(cell, picture[cell]))) picture[cell]++;
    }
    return picture;
  }

  forbid(picture: Picture): void {
    this.solver.addClause(this.open.map((cell) => -this.literal(cell, picture[cell])));
  }

  /**
   * Makes the solver try this picture first. Most of its decisions are about blocks, so each is steered to where the
   * ink before it runs out, which is near enough even in a line that the picture gets wrong.
   */
  prefer(picture: Picture): void {
    const { board, solver, always } = this;
    for (const cell of this.open) solver.prefer(this.literal(cell, picture[cell]));
    for (const [line, ladders] of this.ladders) {
      const { lengths, length } = board.lines[line];
      const inked: number[] = [];
      for (let place = 0; place < length; place++)
        if (picture[cellOnLine(board, line, place)] !== BLANK) inked.push(place);
      let before = 0;
      for (const [block, ladder] of ladders.entries()) {
        const start = inked[before] ?? length;
        before += lengths[block];
        for (let place = 0; place < length; place++) {
          const literal = ladder[place];
          if (literal > always && literal !== ladder[place - 1]) solver.prefer(place >= start ? literal : -literal);
        }
      }
    }
  }

  forgetPreferences(): void {
    for (let variable = this.always + 1; variable <= this.solver.variableCount; variable++)
      this.solver.forgetPreference(variable);
  }

  private declare(cell: number, possible: readonly number[]): void {
    const { solver, always } = this;
    const first = possible.length === 1 ? always : solver.newVariable();
    const literals = possible.map((_, index) =>
      index === 0 ? first : possible.length === 2 ? -first : solver.newVariable(),
    );
    for (const [index, colour] of possible.entries())
      this.literals[cell * this.board.colours + colour] = literals[index];
    if (possible.length <= 2) return;
    solver.addClause(literals);
    for (const [index, literal] of literals.entries())
      for (const other of literals.slice(0, index)) this.add(-literal, -other);
  }

  private encodeLine(line: number): void {
    const { board, always } = this;
    const { lengths, inks, gaps, length } = board.lines[line];
    board.examine(line);
    const ladders = Array.from(lengths, (_, block) => this.ladder(block, length));
    this.ladders.set(line, ladders);
    const startsBy = (block: number, place: number) => {
      if (block < 0) return always;
      return block === ladders.length || place < 0 ? -always : ladders[block][place];
    };
    for (let place = 0; place < length; place++) {
      const cell = cellOnLine(board, line, place);
      for (let block = 0; block <= ladders.length; block++) {
        const previousEnded = block === 0 ? always : startsBy(block - 1, place - lengths[block - 1]);
        const started = startsBy(block, place);
        if (started !== startsBy(block, place - 1) && block > 0) {
          this.add(-started, startsBy(block - 1, place - lengths[block - 1] - gaps[block]));
        }
        this.add(-previousEnded, started, this.literal(cell, 0));
        if (block < ladders.length)
          this.add(-started, startsBy(block, place - lengths[block]), this.literal(cell, inks[block]));
      }
    }
  }

  /** For each place, whether the block starts there or earlier. Places where it cannot start share a literal. */
  private ladder(block: number, length: number): Int32Array {
    const { solver: lineSolver, words } = this.board;
    const possible: number[] = [];
    for (let place = 0; place < length; place++) {
      if ((lineSolver.starts[block * words + (place >> 5)] >>> (place & 31)) & 1) possible.push(place);
    }
    const ladder = new Int32Array(length).fill(-this.always);
    for (const [index, place] of possible.entries()) {
      const literal = index === possible.length - 1 ? this.always : this.solver.newVariable();
      this.add(-ladder[place], literal);
      ladder.fill(literal, place);
    }
    return ladder;
  }

  private add(a: Literal, b: Literal, c = -this.always): void {
    const { always } = this;
    if (a === always || b === always || c === always || a === -b) return;
    this.solver.addClause([a, b, c].filter((literal) => literal !== -always));
  }
}
