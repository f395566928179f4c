import { encodeModel } from "../encode/encode.ts";
import type { Model, Output, Term } from "../model/model.ts";
import { ClauseList } from "../sat/clause-list.ts";
import type { Engine } from "./engine.ts";

/** The model as DIMACS, with comments that say how each part of the answer maps to variables. */
export function modelToDimacs(model: Model, settings: Pick<Engine, "budget" | "stats" | "maxClauses">): string {
  const clauses = new ClauseList();
  const encoding = encodeModel(model, clauses, settings);
  const comments: string[] = [];
  const note = (name: string, term: Term, more = "") => comments.push(`${name}: ${encoding.describe(term)}${more}`);
  const describe = (name: string, output: Output): void => {
    if (output.type !== "list") {
      note(name, output.term, "symbols" in output ? ` (values from 0: ${output.symbols.join(" ")})` : "");
      return;
    }
    for (const [slot, item] of output.items.entries()) {
      if (output.present) note(`${name}[${slot}] is present`, output.present[slot]);
      describe(`${name}[${slot}]`, item);
    }
  };
  for (const [name, output] of model.outputs) describe(name, output);
  for (const { direction, term } of model.objectives) note(`to ${direction} (not enforced)`, term);
  return comments.map((comment) => `c ${comment.replace(/\p{Cc}/gu, " ")}\n`).join("") + clauses.toDimacs();
}
