import type { Literal, Query, SatSolver } from "../../../sat/solver.ts";
import type { Engine } from "../../../search/engine.ts";
import type { Geometry } from "../geometry.ts";
import { type Candidates, type Cells, valuesIn } from "../puzzle.ts";

/** What deduction left of a grid, in a SAT solver: a variable for each candidate of each open cell, and no more. */
export class GridClauses {
  readonly solver: SatSolver;
  private readonly literals: Int32Array;

  /** Every single among the candidates must have been struck from its peers. */
  constructor(
    private readonly geometry: Geometry,
    private readonly candidates: Candidates,
    { newSolver, budget, stats, seed, style }: Engine,
  ) {
    const { size, units } = geometry;
    this.solver = newSolver({ budget, stats, seed, style });
    this.literals = new Int32Array(candidates.length * size);
    for (const [cell, mask] of candidates.entries()) {
      if ((mask & (mask - 1)) === 0) continue;
      for (const value of valuesIn(mask)) this.literals[cell * size + value - 1] = this.solver.newVariable();
      const choices = valuesIn(mask).map((value) => this.literal(cell, value));
      exactlyOne(this.solver, choices);
    }
    for (const [unit, cells] of units.entries()) {
      for (let value = 1; value <= size; value++) {
        const places = cells.filter((cell) => this.literal(cell, value) !== 0);
        const boxes = places.map((cell) => geometry.unitsOf[cell][2]);
        const choices = places.map((cell) => this.literal(cell, value));
        if (places.length > 0) exactlyOne(this.solver, choices, (a, b) => unit < 2 * size && boxes[a] === boxes[b]);
      }
    }
    stats.variables = this.solver.variableCount;
    stats.clauses = this.solver.clauseCount;
  }

  /** 0 if the cell is filled, or lacks that candidate. */
  literal(cell: number, value: number): Literal {
    return this.literals[cell * this.geometry.size + value - 1];
  }

  find(query?: Query): Cells | undefined {
    if (this.solver.solve(query) !== "satisfiable") return undefined;
    return Uint8Array.from(this.candidates, (mask, cell) => {
      const values = valuesIn(mask);
      return values.find((value) => values.length > 1 && this.solver.value(this.literal(cell, value))) ?? values[0];
    });
  }
}

/** `stated` names the pairs that another group already keeps apart. */
export function exactlyOne(
  sink: { addClause(clause: readonly Literal[]): void },
  choices: readonly Literal[],
  stated?: (a: number, b: number) => boolean,
): void {
  sink.addClause(choices);
  for (let a = 0; a < choices.length; a++) {
    for (let b = 0; b < a; b++) if (!stated?.(a, b)) sink.addClause([-choices[a], -choices[b]]);
  }
}
