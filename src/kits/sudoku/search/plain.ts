import { bitCount } from "../../../base/counting.ts";
import type { Random } from "../../../base/random.ts";
import type { Geometry } from "../../../reason/sudoku/geometry.ts";
import { type Candidates, type Cells, randomBit } from "../puzzle.ts";
import { Deduction } from "./deduction.ts";
import type { Progress, Searcher } from "./searcher.ts";

interface Branch {
  candidates: Candidates;
  /** The candidates of `cell` that are yet to be tried. */
  cell: number;
  kept: number;
  depth: number;
}

/** The bit-mask search in plain TypeScript, for every shape. With `random`, it tries values in a random order. */
export class PlainSearcher implements Searcher {
  found = 0;
  guesses = 0;
  depth = 0;
  private readonly deduction: Deduction;
  private readonly candidates: Candidates;
  private readonly branches: Branch[] = [];
  private waiting = 0;
  private standing = 0;
  /** Whether `candidates` is a position that is yet to be searched. */
  private live = false;

  constructor(
    private readonly geometry: Geometry,
    private readonly random?: Random,
  ) {
    this.deduction = new Deduction(geometry);
    this.candidates = new Int32Array(geometry.cellCount);
  }

  get finished(): boolean {
    return !this.live && this.waiting === 0;
  }

  start(candidates: Candidates): void {
    this.found = this.guesses = this.depth = this.waiting = this.standing = 0;
    this.candidates.set(candidates);
    this.live = this.deduction.start(this.candidates, true);
  }

  advance(solutions: number, guesses: number): Progress {
    const enough = this.found + solutions;
    const lastGuess = this.guesses + guesses;
    while (!this.finished) {
      if (!this.live) {
        this.backtrack();
        continue;
      }
      const cell = this.tightestCell();
      if (cell < 0) {
        this.live = false;
        if (++this.found >= enough) return "found";
      } else if (this.guesses >= lastGuess) return "paused";
      else this.guess(cell);
    }
    return "exhausted";
  }

  solution(): Cells {
    const cells = new Uint8Array(this.candidates.length);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = 32 - Math.clz32(this.candidates[cell]);
    return cells;
  }

  /** The open cell with the fewest candidates, or -1 if the grid is full. */
  private tightestCell(): number {
    const { candidates } = this;
    let best = -1;
    let fewest = Number.POSITIVE_INFINITY;
    for (let cell = 0; cell < candidates.length && fewest > 2; cell++) {
      const mask = candidates[cell];
      if ((mask & (mask - 1)) === 0 || bitCount(mask) >= fewest) continue;
      best = cell;
      fewest = bitCount(mask);
    }
    return best;
  }

  private guess(cell: number): void {
    const mask = this.candidates[cell];
    const bit = this.random ? randomBit(mask, this.random) : mask & -mask;
    this.branches[this.waiting] ??= { candidates: new Int32Array(this.geometry.cellCount), cell, kept: 0, depth: 0 };
    const branch = this.branches[this.waiting++];
    branch.candidates.set(this.candidates);
    branch.cell = cell;
    branch.kept = ~bit;
    branch.depth = ++this.standing;
    this.guesses++;
    this.depth = Math.max(this.depth, this.standing);
    this.live = this.deduction.assume(this.candidates, cell, bit, true);
  }

  private backtrack(): void {
    const { candidates, cell, kept, depth } = this.branches[--this.waiting];
    this.candidates.set(candidates);
    this.standing = depth;
    this.live = this.deduction.assume(this.candidates, cell, kept, true);
  }
}
