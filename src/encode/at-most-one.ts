import type { Literal } from "../sat/solver.ts";
import type { Circuit } from "./circuit.ts";
import { ALWAYS, NEVER } from "./target.ts";

export const MOST_PAIRWISE = 12;

/** A clause for each pair of a few literals. More are laid out in a grid, with at most one row and one column. */
export function atMostOne(circuit: Circuit, given: readonly Literal[], guard = ALWAYS): void {
  const literals = given.map((literal) => circuit.resolve(literal)).filter((literal) => literal !== NEVER);
  const chosen = literals.indexOf(ALWAYS);
  if (chosen >= 0) {
    for (const [at, literal] of literals.entries()) if (at !== chosen) circuit.clause([-guard, -literal]);
  } else if (literals.length <= MOST_PAIRWISE) {
    for (let second = 1; second < literals.length; second++) {
      for (let first = 0; first < second; first++) circuit.clause([-guard, -literals[first], -literals[second]]);
    }
  } else {
    const width = Math.ceil(Math.sqrt(literals.length));
    const columns = Array.from({ length: width }, () => circuit.newVariable());
    const rows = Array.from({ length: Math.ceil(literals.length / width) }, () => circuit.newVariable());
    for (const [at, literal] of literals.entries()) {
      circuit.clause([-literal, columns[at % width]]);
      circuit.clause([-literal, rows[Math.floor(at / width)]]);
    }
    atMostOne(circuit, columns, guard);
    atMostOne(circuit, rows, guard);
  }
}
