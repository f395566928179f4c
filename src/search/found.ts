import { Evaluator } from "../model/evaluate.ts";
import type { Model, Rule, Values } from "../model/model.ts";
import { showOutputs, type Valuation } from "../model/values.ts";

/** A solution that the evaluator has checked. */
export interface Found {
  values: Values;
  /** Also for terms made later. */
  valuation: Valuation;
}

/** The solution with these values of the unknowns, which must never change. It is a fault if it breaks a rule. */
export function checkedSolution(model: Model, valueOfUnknown: Valuation, rules: readonly Rule[] = model.rules): Found {
  const evaluator = new Evaluator(model.graph, valueOfUnknown);
  const valuation: Valuation = (term) => evaluator.value(term);
  for (const rule of rules) {
    if (!rule.terms.every(valuation)) throw new Error(`the solver's answer breaks the rule "${rule.label}"`);
  }
  return { values: showOutputs(model, valuation), valuation };
}
