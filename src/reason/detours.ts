import type { Fact } from "../model/model.ts";
import type { Deduction } from "./deduce.ts";

/** Leaves out each deduction that settles no part of the answer, and that no kept deduction after it uses. */
export function withoutDetours(deductions: readonly Deduction[], isAnswer: (fact: Fact) => boolean): Deduction[] {
  const used = new Set<Fact>();
  const kept: Deduction[] = [];
  for (const deduction of deductions.toReversed()) {
    if (!deduction.learns.some((fact) => isAnswer(fact) || used.has(fact))) continue;
    kept.push(deduction);
    for (const fact of deduction.uses) used.add(fact);
  }
  return kept.reverse();
}
