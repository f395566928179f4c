import { fileUnder } from "../../base/lists.ts";
import { allDifferent, table } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";

const MOST_VALUES = 25;
const MOST_SETS = 500;

/**
 * The same conjunction, with each fixed total of terms that must all differ stated as which values may occur together,
 * as a Kakuro player does: two cells that make 4 hold a 1 and a 3. Neither constraint sees that alone.
 */
export function sumsAsValueSets(graph: Graph, required: Term[]): Term[] {
  const groupsOf = new Map<Term, Set<Term>[]>();
  for (const term of required) {
    if (allDifferent.specIn(graph, term)?.holes !== false) continue;
    const group = new Set(graph.operands(term));
    for (const item of group) fileUnder(groupsOf, item, group);
  }
  if (groupsOf.size === 0) return required;

  return required.flatMap((term) => {
    if (graph.op(term) !== Op.Equal) return term;
    const [sum, total] = graph.operands(term);
    if (graph.op(sum) !== Op.Sum || !graph.isConstant(total)) return term;
    const parts = leavesOf(graph, sum);
    const addends = parts.filter((part) => !graph.isConstant(part));
    const mustDiffer = groupsOf.get(addends[0])?.some((group) => addends.every((addend) => group.has(addend)));
    if (!mustDiffer || new Set(addends).size < addends.length) return term;
    const rest = graph.subtract(total, graph.sum(parts.filter((part) => graph.isConstant(part))));
    return valueSetTable(graph, addends, Number(graph.min(rest))) ?? term;
  });
}

/** The parts of a sum, with the sums among them opened while there are few enough to matter. */
function leavesOf(graph: Graph, sum: Term): Term[] {
  const leaves: Term[] = [];
  const pending = [sum];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const opens = graph.op(next) === Op.Sum && leaves.length + pending.length + graph.arity(next) <= MOST_VALUES;
    if (opens) pending.push(...graph.operands(next));
    else leaves.push(next);
  }
  return leaves;
}

/** Undefined if the table would be too large. */
function valueSetTable(graph: Graph, addends: Term[], total: number): Term | undefined {
  const least = Math.min(...addends.map((addend) => Number(graph.min(addend))));
  const greatest = Math.max(...addends.map((addend) => Number(graph.max(addend))));
  if (greatest - least >= MOST_VALUES || Math.abs(least) > 2 ** 32) return undefined;
  const values = Array.from({ length: greatest - least + 1 }, (_, step) => least + step);
  const sets = setsAddingTo(total, addends.length, least, greatest);
  if (!sets) return undefined;
  const occurs = values.map((value) => graph.or(addends.map((addend) => graph.equal(addend, graph.int(value)))));
  const rows = sets.map((set) => values.map((value) => set.includes(value)));
  return table(graph, occurs, rows);
}

/** Every set of `size` integers within the bounds that adds up to the total, unless there are too many. */
function setsAddingTo(total: number, size: number, least: number, greatest: number): number[][] | undefined {
  const sets: number[][] = [];
  const extend = (chosen: number[], from: number, rest: number): void => {
    const left = size - chosen.length;
    const spread = (left * (left - 1)) / 2;
    if (sets.length > MOST_SETS || rest < left * from + spread || rest > left * greatest - spread) return;
    if (left === 0) sets.push(chosen);
    else for (let value = from; value <= greatest; value++) extend([...chosen, value], value + 1, rest - value);
  };
  extend([], least, total);
  return sets.length > MOST_SETS ? undefined : sets;
}
