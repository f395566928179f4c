import { Graph } from "../model/graph.ts";
import type { Model, Output, Rule, Term } from "../model/model.ts";
import { Op } from "../model/store.ts";
import { forEachTerm } from "../model/values.ts";
import { termsUnder } from "./live-values.ts";

/** Sizes count rules and slots. A small model stays whole, so that its easiest step comes first wherever it is. */
const LARGEST_KEPT_WHOLE = 400;
/** Each part pays for solvers of its own, so small ones are gathered up to this size. */
const SMALLEST_PART = 64;

/** A rule, or a part of the answer that cannot be divided. */
type Member = { terms: Term[] } & ({ rule: Rule } | { name: string; output: Output });

function membersIn(name: string, output: Output): Member[] {
  if (output.type === "list" && !output.present)
    return output.items.flatMap((item, index) => membersIn(`${name}[${index}]`, item));
  const terms: Term[] = [];
  forEachTerm(output, (term) => terms.push(term));
  return [{ name, output, terms }];
}

/** The model as smaller ones that share no unknown, with the same rules and the same names for slots. */
export function independentParts(model: Model): Model[] {
  const members = [
    ...model.rules.map((rule): Member => ({ rule, terms: rule.terms })),
    ...[...model.outputs].flatMap(([name, output]) => membersIn(name, output)),
  ];
  if (members.length <= LARGEST_KEPT_WHOLE || model.notes?.length || model.lemmas?.length) return [model];
  const parts: Member[][] = [[]];
  for (const group of connectedGroups(model.graph, members)) {
    if (parts[parts.length - 1].length >= SMALLEST_PART) parts.push([]);
    for (const member of group) parts[parts.length - 1].push(member);
  }
  return parts.length === 1 ? [model] : parts.map((part) => modelOf(model.graph, part));
}

function connectedGroups(graph: Graph, members: readonly Member[]): Iterable<Member[]> {
  const leaders = Int32Array.from(members.keys());
  const leaderOf = (member: number) => {
    let at = member;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  const owners = new Int32Array(graph.size).fill(-1);
  for (const [index, { terms }] of members.entries()) {
    const pending = [...terms];
    for (let term = pending.pop(); term !== undefined; term = pending.pop()) {
      if (graph.isConstant(term)) continue;
      if (owners[term] >= 0) {
        leaders[leaderOf(index)] = leaderOf(owners[term]);
        continue;
      }
      owners[term] = index;
      for (const operand of graph.operands(term)) pending.push(operand);
    }
  }
  const groups = new Map(members.map((_, index): [number, Member[]] => [leaderOf(index), []]));
  for (const [index, member] of members.entries()) groups.get(leaderOf(index))?.push(member);
  return groups.values();
}

/** Some terms of another graph. Encoding costs as much as the whole graph, so a part needs one of its own. */
class Excerpt extends Graph {
  private readonly copies = new Map<Term, Term>();

  constructor(source: Graph, roots: readonly Term[]) {
    super();
    for (const term of [...termsUnder(source, roots)].sort((a, b) => a - b))
      this.copies.set(term, this.copy(source, term));
  }

  readonly termFor = (term: Term): Term => this.copies.get(term) as Term;

  outputFor(output: Output): Output {
    if (output.type !== "list") return { ...output, term: this.termFor(output.term) };
    const items = output.items.map((item) => this.outputFor(item));
    return { ...output, items, present: output.present?.map(this.termFor) };
  }

  private copy(source: Graph, term: Term): Term {
    const constant = source.constantOf(term);
    if (constant !== undefined) return typeof constant === "boolean" ? this.bool(constant) : this.int(constant);
    const [op, min, max] = [source.op(term), source.min(term), source.max(term)];
    if (source.isUnknown(term)) return source.isBool(term) ? this.newBool() : this.newInt(min, max);
    const spec = op === Op.Global ? source.specOf(term) : undefined;
    return this.intern(op, source.operands(term).map(this.termFor), min, max, spec);
  }
}

function modelOf(source: Graph, members: readonly Member[]): Model {
  const roots = members.flatMap(({ terms }) => terms);
  const graph = new Excerpt(source, roots);
  const model: Model = { graph, rules: [], outputs: new Map(), objectives: [] };
  for (const member of members) {
    if ("rule" in member) model.rules.push({ ...member.rule, terms: member.terms.map(graph.termFor) });
    else model.outputs.set(member.name, graph.outputFor(member.output));
  }
  return model;
}
