import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { LARGEST_SMALL } from "../store.ts";
import type { Commons } from "./terms.ts";

const FEWEST_OPTIONS = 3;

/**
 * Keeps each set of booleans of which exactly one is true as one small variable, so that a model worded with booleans is
 * searched as one worded with integers would be. It gives the terms that are still required.
 */
export function mergeChoices({ graph, store, aliases }: Commons, required: readonly Term[]): Term[] {
  return required.filter((term) => {
    const options = optionsIn(graph, term);
    if (!options || options.some((option) => aliases.has(option))) return true;
    const variable = store.newVariable(0, options.length - 1);
    for (const [value, option] of options.entries()) aliases.set(option, { variable, mask: 1 << value });
    return false;
  });
}

/** If the term says that some unknowns of 0 or 1 add up to 1: those. */
function optionsIn(graph: Graph, term: Term): Term[] | undefined {
  if (graph.op(term) !== Op.Equal || graph.constantOf(graph.operand(term, 1)) !== 1) return undefined;
  const sum = graph.operand(term, 0);
  if (graph.op(sum) !== Op.Sum || graph.arity(sum) < FEWEST_OPTIONS || graph.arity(sum) > LARGEST_SMALL + 1)
    return undefined;
  const options = graph
    .operands(sum)
    .map((part) =>
      graph.isSwitch(part) && graph.toInt(graph.operand(part, 0)) === part ? graph.operand(part, 0) : part,
    );
  const isBit = (option: Term) => graph.isUnknown(option) && graph.min(option) === 0 && graph.max(option) === 1;
  return options.every(isBit) && new Set(options).size === options.length ? options.sort((a, b) => a - b) : undefined;
}
