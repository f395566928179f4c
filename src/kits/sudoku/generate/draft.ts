import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import { type Geometry, geometryOf } from "../../../reason/sudoku/geometry.ts";
import { type Candidates, type Cells, type Shape, startingCandidates } from "../puzzle.ts";
import { Deduction } from "../search/deduction.ts";
import { searcherFor } from "../search/solve.ts";
import { randomSolution } from "./fill.ts";

const deductions = new Map<Geometry, Deduction>();

function deductionFor(geometry: Geometry): Deduction {
  const deduction = deductions.get(geometry) ?? new Deduction(geometry);
  deductions.set(geometry, deduction);
  return deduction;
}

/** A random solution from which givens are being taken away. */
export class Draft implements Shape {
  readonly size: number;
  readonly boxHeight: number;
  readonly solution: Cells;
  readonly givens: Cells;
  givenCount: number;
  private readonly geometry: Geometry;
  private readonly candidates: Candidates;

  constructor(
    private readonly shape: Shape & { leastGivens?: number },
    random: Random,
    private readonly budget: Budget,
  ) {
    this.size = shape.size;
    this.boxHeight = shape.boxHeight;
    this.geometry = geometryOf(shape);
    this.solution = randomSolution(this.geometry, random, budget);
    this.givens = this.solution.slice();
    this.givenCount = this.givens.length;
    this.candidates = startingCandidates(this.givens, this.size);
  }

  /** Empties the group, unless it is empty already, or the puzzle would then have too few givens or fail the test. */
  takeIf(group: readonly number[], test: () => boolean): boolean {
    if (this.givens[group[0]] === 0 || this.givenCount - group.length < (this.shape.leastGivens ?? 0)) return false;
    this.budget.tick(this.size);
    for (const cell of group) {
      this.givens[cell] = 0;
      this.candidates[cell] = this.geometry.everyValue;
    }
    if (test()) {
      this.givenCount -= group.length;
      return true;
    }
    this.show(group);
    return false;
  }

  /** Takes each of these groups, in order, unless the puzzle would then have a second solution. */
  takeNeedless(groups: readonly (readonly number[])[]): void {
    for (const group of groups) this.takeIf(group, () => this.isStillUnique(group, Number.POSITIVE_INFINITY));
  }

  /** Makes the group given again. It must be empty. */
  putBack(group: readonly number[]): void {
    this.show(group);
    this.givenCount += group.length;
  }

  /** Any second solution must differ in the group just emptied. False too if the guesses run out. */
  isStillUnique(group: readonly number[], guesses: number): boolean {
    const { candidates, solution } = this;
    const searcher = searcherFor(this);
    for (const cell of group) {
      candidates[cell] ^= 1 << (solution[cell] - 1);
      searcher.start(candidates);
      candidates[cell] = this.geometry.everyValue;
      if (searcher.advance(1, guesses) !== "exhausted") return false;
    }
    return true;
  }

  /** Whether singles and locked candidates finish it, which also proves it unique. */
  isDeducible(): boolean {
    const candidates = this.candidates.slice();
    deductionFor(this.geometry).start(candidates, true);
    return candidates.every((mask) => (mask & (mask - 1)) === 0);
  }

  private show(group: readonly number[]): void {
    for (const cell of group) {
      this.givens[cell] = this.solution[cell];
      this.candidates[cell] = 1 << (this.solution[cell] - 1);
    }
  }
}
