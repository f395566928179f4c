import type { Store, Variable } from "../../propagate/store.ts";

export type Relation = "is" | "isNot" | "atMost" | "atLeast";

/** One branch of the search. */
export interface Decision {
  readonly variable: Variable;
  readonly relation: Relation;
  readonly value: number;
}

export function opposite({ variable, relation, value }: Decision): Decision {
  if (relation === "atMost") return { variable, relation: "atLeast", value: value + 1 };
  if (relation === "atLeast") return { variable, relation: "atMost", value: value - 1 };
  return { variable, relation: relation === "is" ? "isNot" : "is", value };
}

export function impose(store: Store, { variable, relation, value }: Decision): boolean {
  if (relation === "is") return store.fix(variable, value);
  if (relation === "isNot") return store.remove(variable, value);
  return relation === "atMost" ? store.setMax(variable, value) : store.setMin(variable, value);
}

export function isImposed(store: Store, { variable, relation, value }: Decision): boolean {
  if (relation === "is") return store.min(variable) === value && store.max(variable) === value;
  if (relation === "isNot") return !store.has(variable, value);
  return relation === "atMost" ? store.max(variable) <= value : store.min(variable) >= value;
}
