import type { Int } from "../base/integer.ts";
import { type Graph, TRUE } from "../model/graph.ts";
import type { Model, Output } from "../model/model.ts";

/** An exposed value, or one slot of it. `maybe` marks a slot that can be a hole. */
export type Description = { maybe?: true } & (
  | { type: "boolean" }
  | { type: "integer"; minimum: Int; maximum: Int }
  | { type: "enum" | "char"; values: string[] }
  | { type: "array"; width: number; elements: Description[] }
);

function describe(graph: Graph, output: Output, hole: { maybe?: true }): Description {
  if (output.type === "list") {
    const { items, present } = output;
    const elements = items.map((item, slot) =>
      describe(graph, item, present && present[slot] !== TRUE ? { maybe: true } : {}),
    );
    return { type: "array", ...hole, width: items.length, elements };
  }
  if ("symbols" in output) return { type: output.type, ...hole, values: [...output.symbols] };
  if (output.type === "bool") return { type: "boolean", ...hole };
  return { type: "integer", ...hole, minimum: graph.min(output.term), maximum: graph.max(output.term) };
}

export function describeOutputs({ graph, outputs }: Model): Record<string, Description> {
  return Object.fromEntries(Array.from(outputs, ([name, output]) => [name, describe(graph, output, {})]));
}
