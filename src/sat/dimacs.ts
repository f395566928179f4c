import type { Budget } from "../base/budget.ts";
import { PuzzleError } from "../base/errors.ts";
import { addStat, timed } from "../base/stats.ts";
import { ClauseList } from "./clause-list.ts";
import type { Literal, Query, SatSolver, SolverFactory, SolverSettings, Verdict } from "./solver.ts";

/** Solves one formula: the true literals, or undefined if it is unsatisfiable. Throws `Stopped` if the budget ends. */
export type DimacsRunner = (dimacs: string, budget: Budget) => readonly Literal[] | undefined;

/** A solver that knows nothing of the last query, made to look incremental by sending it everything each time. */
class DimacsSolver extends ClauseList implements SatSolver {
  readonly isIncremental = false;
  private model = new Uint8Array(0);
  private assumptions: readonly Literal[] = [];

  constructor(
    private readonly run: DimacsRunner,
    private readonly settings: SolverSettings,
  ) {
    super();
  }

  solve({ assumptions = [], constraint }: Query = {}): Verdict {
    const { budget, stats = {} } = this.settings;
    budget.check();
    this.assumptions = assumptions.slice();
    const extra = [...assumptions.map((literal) => [literal]), ...(constraint ? [constraint] : [])];
    addStat(stats, "solves", 1);
    const literals = timed(stats, "solveSeconds", () => this.run(this.toDimacs(extra), budget));
    if (!literals) return "unsatisfiable";
    this.model = new Uint8Array(this.variableCount + 1);
    for (const literal of literals) if (literal > 0) this.model[literal] = 1;
    for (const list of [this.clauses(), extra]) {
      for (const clause of list) {
        if (!clause.some((literal: Literal) => this.value(literal))) {
          throw new PuzzleError("the external solver gave an answer that does not satisfy the clauses");
        }
      }
    }
    return "satisfiable";
  }

  value(literal: Literal): boolean {
    return (this.model[Math.abs(literal)] === 1) === literal > 0;
  }

  core(): Literal[] {
    return this.assumptions.slice();
  }

  // DIMACS has no way to say these, and there is nothing to free.
  prefer(): void {}
  forgetPreference(): void {}
  freeze(): void {}
  dispose(): void {}
}

export function dimacsSolver(run: DimacsRunner): SolverFactory {
  return (settings) => new DimacsSolver(run, settings);
}

function shortfall(text: string, verdict: string | undefined): string {
  if (verdict === "SATISFIABLE") return "found a solution, but printed no `v` lines with its values";
  if (verdict !== undefined) return `answered "${verdict}"`;
  return /^(UN)?SAT(ISFIABLE)?\s*$/m.test(text) ? "answers as MiniSat does, with no `s` line" : "printed no `s` line";
}

/** Reads the `s` and `v` lines that SAT solvers print. Any verdict but the two definite ones is an error. */
export function parseSolverOutput(text: string): Literal[] | undefined {
  const verdict = /^s (.*)$/m.exec(text)?.[1].trim();
  if (verdict === "UNSATISFIABLE") return undefined;
  if (verdict !== "SATISFIABLE" || !/^v /m.test(text)) {
    throw new PuzzleError(`the external solver ${shortfall(text, verdict)}`, {
      fix: "use a solver that reads DIMACS on standard input and prints `s SATISFIABLE` and `v` lines",
    });
  }
  return [...text.matchAll(/^v (.*)$/gm)]
    .flatMap(([, line]) => line.trim().split(/\s+/).map(Number))
    .filter((literal) => Number.isInteger(literal) && literal !== 0);
}
