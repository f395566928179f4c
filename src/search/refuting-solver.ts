import type { Encoding } from "../encode/encode.ts";
import type { Literal, Query, SatSolver, Verdict } from "../sat/solver.ts";

/** Completes a partial encoding as it goes, so that its callers meet only true solutions. */
export class RefutingSolver implements SatSolver {
  readonly isIncremental = true;

  constructor(
    private readonly solver: SatSolver,
    private readonly encoding: Encoding,
  ) {}

  /** A limit on conflicts holds for each round. */
  solve(query?: Query): Verdict {
    for (;;) {
      const verdict = this.solver.solve(query);
      if (verdict !== "satisfiable" || !this.encoding.refute(this.value)) return verdict;
    }
  }

  get variableCount(): number {
    return this.solver.variableCount;
  }

  get clauseCount(): number {
    return this.solver.clauseCount;
  }

  newVariable = () => this.solver.newVariable();
  addClause = (literals: ArrayLike<Literal>) => this.solver.addClause(literals);
  value = (literal: Literal) => this.solver.value(literal);
  core = () => this.solver.core();
  prefer = (literal: Literal) => this.solver.prefer(literal);
  forgetPreference = (literal: Literal) => this.solver.forgetPreference(literal);
  freeze = (literal: Literal) => this.solver.freeze(literal);
  dispose = () => this.solver.dispose();
}
