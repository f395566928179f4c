import type { Geometry } from "../../../reason/sudoku/geometry.ts";
import type { Literal, Query, SatSolver } from "../../../sat/solver.ts";
import type { Engine } from "../../../search/engine.ts";
import { type Candidates, type Cells, valuesIn } from "../puzzle.ts";
import { oddsAmong } from "./beliefs.ts";

/** What deduction left of a grid, in a SAT solver: a variable for each candidate of each open cell, and no more. */
export class GridClauses {
  readonly solver: SatSolver;
  /** By slot, which is `cell * size + value - 1`. */
  private readonly literals: Int32Array;

  /** Every single among the candidates must have been struck from its peers. */
  constructor(
    private readonly geometry: Geometry,
    private readonly candidates: Candidates,
    { newSolver, budget, stats, seed, style }: Engine,
  ) {
    const { size } = geometry;
    this.solver = newSolver({ budget, stats, seed, style: style === "balanced" ? "cover" : style });
    this.literals = new Int32Array(candidates.length * size);
    const cellGroups = [...candidates].flatMap((mask, cell) =>
      mask & (mask - 1) ? [valuesIn(mask).map((value) => cell * size + value - 1)] : [],
    );
    for (const group of cellGroups) for (const slot of group) this.literals[slot] = this.solver.newVariable();
    const unitGroups = geometry.units.map((cells) =>
      valuesIn(geometry.everyValue)
        .map((value) => cells.map((cell) => cell * size + value - 1).filter((slot) => this.literals[slot]))
        .filter((group) => group.length > 0),
    );

    // The solver tries "true" first, so each variable is turned to make that the likelier case.
    const odds = oddsAmong([...cellGroups, ...unitGroups.flat()], this.literals.length);
    for (const group of cellGroups) {
      const likeliest = group.reduce((best, slot) => (odds[slot] > odds[best] ? slot : best));
      for (const slot of group) if (slot !== likeliest) this.literals[slot] *= -1;
    }

    const literalsOf = (group: readonly number[]) => group.map((slot) => this.literals[slot]);
    const boxOf = (slot: number) => geometry.unitsOf[Math.floor(slot / size)][2];
    for (const group of cellGroups) exactlyOne(this.solver, literalsOf(group));
    for (const [unit, groups] of unitGroups.entries()) {
      for (const group of groups) {
        exactlyOne(this.solver, literalsOf(group), (a, b) => unit < 2 * size && boxOf(group[a]) === boxOf(group[b]));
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
