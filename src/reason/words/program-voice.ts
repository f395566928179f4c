import { someOf } from "../../base/english.ts";
import { factValue, slotsIn, slotsOf, valuesOfSlot } from "../../model/facts.ts";
import type { Graph } from "../../model/graph.ts";
import type { Fact, Model, Output } from "../../model/model.ts";
import { declaredNames } from "../../model/names.ts";
import { forEachTerm, showOutputs } from "../../model/values.ts";
import { clausesOf, type Voice } from "./voice.ts";

/** It calls a slot what the program does: S, where that is the name of `digits[0]`. */
export function programVoice(model: Model): Voice {
  const [names, declared] = [headingsOf(model), declaredNames(model)];
  const slots = new Map(slotsOf(model).map((slot) => [slot.name, slot]));
  for (const { name, output } of slots.values()) {
    const own = declared.get(output.term)?.name;
    if (own && /^\w+$/.test(own) && !model.outputs.has(own) && !model.outputs.has(name)) names.set(name, own);
  }
  const placeOf = ({ name }: Fact) => names.get(name) ?? name;
  const wordFor = (fact: Fact) => String(factValue(fact));
  const valuesAt = (name: string) => {
    const slot = slots.get(name);
    // A slot that may be a hole is not bound to have any value.
    return (slot?.exists === model.graph.bool(true) && valuesOfSlot(model.graph, slot)) || [];
  };
  const phrases = (facts: readonly Fact[]) =>
    clausesOf(facts, wordFor, (alike) => someOf(alike.map(placeOf)), valuesAt);
  return { placeOf, wordFor, phrases };
}

function isConstant(graph: Graph, output: Output): boolean {
  let isFixed = true;
  forEachTerm(output, (term) => {
    isFixed &&= graph.isConstant(term);
  });
  return isFixed;
}

/** An exposed list of distinct constant words heads the other exposed lists of its length. */
function headingsOf(model: Model): Map<string, string> {
  const { graph } = model;
  const lists = [...model.outputs].flatMap(([name, output]) =>
    output.type === "list" && !output.present ? { name, output } : [],
  );
  const headings = new Map<string, string>();
  for (const { output } of lists.filter(({ output }) => isConstant(graph, output))) {
    const outputs = new Map(output.items.map((item, at) => [String(at), item]));
    const words = Object.values(showOutputs({ ...model, outputs }, (term) => graph.constantOf(term) ?? 0));
    if (words.some((word) => typeof word !== "string") || new Set(words).size < words.length) continue;
    const headed = lists.filter((list) => list.output.items.length === words.length && !isConstant(graph, list.output));
    const isBare = headed.length === 1 && headed[0].output.items[0].type === "int";
    for (const list of headed) {
      for (const [at, item] of list.output.items.entries()) {
        const heading = isBare ? String(words[at]) : `${list.name}[${words[at]}]`;
        for (const { name } of slotsIn(graph, item, "")) headings.set(`${list.name}[${at}]${name}`, heading + name);
      }
    }
  }
  return headings;
}
