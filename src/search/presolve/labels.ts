// Bins, colours and identical machines are labels: any two may be swapped throughout a solution, and it is no worse.
import type { Budget } from "../../base/budget.ts";
import { allDifferent } from "../../model/globals/index.ts";
import { Graph, Op } from "../../model/graph.ts";
import { linearForm } from "../../model/linear-form.ts";
import { Images, UNMAPPED } from "../../model/simplify/images.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { OneHotGroups } from "./one-hot.ts";

const LABELS = { fewest: 3, most: 100 };
const MOST_TERMS = 50_000;
const NONE = -1;
const SEVERAL = -2;

/** Each item takes one label: it is an integer, or a group of flags in the labels' order. */
interface Labelling {
  items: Term[][];
  count: number;
  /** By term, the one label that it speaks of. An item that is an integer speaks of several. */
  labelOf: Int32Array;
}

/**
 * The items, if a solution that gives an item one label may always be changed to give it a lesser one instead, at no
 * more cost, by swapping the two. The labels are only guessed: it is checked that the swaps leave the rules as they were.
 */
export function labelledItems(problem: Problem, cost: Term | undefined, budget: Budget): Term[][] | undefined {
  const { graph } = problem;
  if (graph.size > MOST_TERMS) return undefined;
  const highest = cost !== undefined && highestIn(graph, cost);
  const items = highest ? itemsOf(problem, undefined, budget) : undefined;
  // Swapping in a lesser label cannot raise the greatest.
  return items?.[0].length === 1 && String(items) === String(highest) ? items : itemsOf(problem, cost, budget);
}

/** The items, if every swap of labels leaves the rules and the cost as they were. */
function itemsOf(problem: Problem, cost: Term | undefined, budget: Budget): Term[][] | undefined {
  const { graph, required, narrowed } = problem;
  const live = new Set([...required, ...narrowed, ...(cost === undefined ? [] : [cost])]);
  for (const term of live) for (const operand of graph.operands(term)) live.add(operand);
  const terms = Int32Array.from(live).sort();
  const labelling = integersAsItems(graph, terms, cost) ?? flagsAsItems(problem);
  if (!labelling) return undefined;
  const owned = unknownsByLabel(problem, labelling, terms);
  if (owned.some((unknowns) => rangesOf(graph, unknowns) !== rangesOf(graph, owned[0]))) return undefined;

  const target = new Graph();
  const copies = new Int32Array(graph.size).fill(UNMAPPED);
  for (const unknown of graph.unknowns()) {
    copies[unknown] = graph.isBool(unknown) ? target.newBool() : target.newInt(...graph.range(unknown));
  }
  const isItem = new Set(labelling.items.flat());
  const rulesAfter = (move: (label: number) => number) => {
    const moved = copies.slice();
    for (const [label, unknowns] of owned.entries()) {
      for (const [at, unknown] of unknowns.entries()) moved[unknown] = copies[owned[move(label)][at]];
    }
    for (const term of terms) {
      const item = graph.op(term) === Op.Equal ? graph.operand(term, 0) : term;
      if (labelling.items[0].length > 1 || item === term || !isItem.has(item) || labelling.labelOf[term] < 0) continue;
      moved[term] = target.equal(copies[item], target.int(Number(graph.min(item)) + move(labelling.labelOf[term])));
    }
    const images = new Images(graph, target, budget, moved);
    const parts = cost === undefined ? undefined : linearForm(target, [[images.imageOf(cost), 1]]);
    return [
      ...required.map((rule) => `${images.imageOf(rule)}`),
      ...Array.from(narrowed, (term) => `${images.imageOf(term)} from ${graph.range(term)}`),
      ...Array.from(parts?.factors ?? [], ([part, factor]) => `${part} times ${factor}`),
      `plus ${parts?.constant}`,
    ]
      .sort()
      .join();
  };
  // One swap and one rotation make up every other order.
  const moves = [(label: number) => (label < 2 ? 1 - label : label), (label: number) => (label + 1) % labelling.count];
  const stated = rulesAfter((label) => label);
  return moves.every((move) => rulesAfter(move) === stated) ? labelling.items : undefined;
}

const rangesOf = (graph: Graph, unknowns: Term[]) => unknowns.map((term) => [graph.op(term), graph.range(term)]).join();

/** If the cost is the greatest of some terms, or a constant more: those. */
function highestIn(graph: Graph, cost: Term): Term[] | false {
  const term = graph.hasConstantOperand(cost, Op.Sum) ? graph.operand(cost, 0) : cost;
  return (
    graph.op(term) === Op.Maximum && graph.operands(term).every((part) => graph.isUnknown(part)) && graph.operands(term)
  );
}

/** Integers of one range, which are only ever tested for being equal, to a constant or to each other. */
function integersAsItems(graph: Graph, terms: Int32Array, cost: Term | undefined): Labelling | undefined {
  const isTest = (term: Term) => graph.op(term) === Op.Equal || allDifferent.specIn(graph, term)?.holes === false;
  const tested = new Set(terms.filter((term) => graph.op(term) === Op.IntUnknown && term !== cost));
  for (const term of terms) {
    const operands = graph.operands(term);
    const isWithConstant = graph.op(term) === Op.Equal && graph.isConstant(operands[1]);
    if (isWithConstant || (isTest(term) && operands.every((operand) => graph.isUnknown(operand)))) continue;
    for (const operand of operands) tested.delete(operand);
  }
  const [first] = tested;
  if (first === undefined) return undefined;
  const [low, high] = graph.range(first).map(Number);
  if (high - low + 1 < LABELS.fewest || high - low >= LABELS.most || !Number.isSafeInteger(2 * low)) return undefined;
  for (const item of tested) if (graph.min(item) !== low || graph.max(item) !== high) tested.delete(item);
  const labelOf = new Int32Array(graph.size).fill(NONE);
  for (const term of terms) {
    const operands = graph.operands(term);
    if (!operands.some((operand) => tested.has(operand))) continue;
    const label = graph.op(term) === Op.Equal && graph.isConstant(operands[1]) && Number(graph.min(operands[1])) - low;
    if (label === false ? !operands.every((operand) => tested.has(operand)) : label < 0 || label > high - low)
      return undefined;
    labelOf[term] = label === false ? SEVERAL : label;
  }
  return { items: Array.from(tested, (item) => [item]), count: high - low + 1, labelOf };
}

function flagsAsItems({ graph, required }: Problem): Labelling | undefined {
  const items = new OneHotGroups(graph, required).all;
  const count = items[0]?.length ?? 0;
  const areApart = new Set(items.flat()).size === items.length * count && items.every(({ length }) => length === count);
  if (count < LABELS.fewest || count > LABELS.most || !areApart) return undefined;
  const labelOf = new Int32Array(graph.size).fill(NONE);
  for (const flags of items) for (const [label, flag] of flags.entries()) labelOf[flag] = label;
  return { items, count, labelOf };
}

/** For each label, the unknowns that go with it: its flags, and those in the rules about it alone, such as a bin's load. */
function unknownsByLabel(
  { graph, required, narrowed }: Problem,
  { items, count, labelOf }: Labelling,
  terms: Int32Array,
): Term[][] {
  const spoken = labelOf.slice();
  for (const term of terms) {
    if (labelOf[term] !== NONE) continue;
    for (const operand of graph.operands(term)) {
      if (spoken[operand] === NONE || spoken[operand] === spoken[term]) continue;
      spoken[term] = spoken[term] === NONE ? spoken[operand] : SEVERAL;
    }
  }
  const within = new Int32Array(graph.size).fill(NONE);
  for (const rule of [...required, ...narrowed]) if (spoken[rule] >= 0) within[rule] = spoken[rule];
  const owned = Array.from({ length: count }, (_, label) =>
    items[0].length > 1 ? items.map((flags) => flags[label]) : [],
  );
  for (const term of terms.toReversed()) {
    const label = within[term];
    if (label === NONE || labelOf[term] !== NONE) continue;
    if (graph.isUnknown(term) && label !== SEVERAL) owned[label].push(term);
    for (const operand of graph.operands(term)) {
      within[operand] = within[operand] === NONE || within[operand] === label ? label : SEVERAL;
    }
  }
  return owned;
}
