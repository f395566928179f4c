import type { Model, Term, Values } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Engine } from "../../search/engine.ts";
import { remainingSolutions } from "../../search/enumerate.ts";
import { Search } from "../../search/search.ts";
import { readFormula } from "./formula.ts";

/** The solutions of a model whose `bits` must also satisfy a formula of Sentient's. Each is checked against it. */
export function* legacySolutions(
  model: Model,
  bits: Map<number, Term>,
  dimacs: string,
  engine: Engine,
): Generator<Values, void> {
  const { literals } = readFormula(dimacs);
  const search = new Search(model, engine);
  const { solver } = search;
  try {
    const variables: Literal[] = [];
    for (const [variable, term] of bits) variables[variable] = search.literal(term);
    const ours = (literal: Literal): Literal => {
      variables[Math.abs(literal)] ??= solver.newVariable();
      return literal > 0 ? variables[literal] : -variables[-literal];
    };
    const clause: Literal[] = [];
    for (const literal of literals) {
      if (literal !== 0) clause.push(ours(literal));
      else solver.addClause(clause.splice(0));
    }
    for (const values of remainingSolutions(search)) {
      const truths = variables.map((literal) => solver.value(literal));
      let satisfied = false;
      for (const literal of literals) {
        if (literal === 0 && !satisfied) throw new Error("the solver's answer breaks a clause of the compiled program");
        satisfied = literal !== 0 && (satisfied || truths[Math.abs(literal)] === literal > 0);
      }
      yield values;
    }
  } finally {
    search.dispose();
  }
}
