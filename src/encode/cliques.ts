import type { Budget } from "../base/budget.ts";
import { allDifferent } from "../model/globals/index.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import { TripleMap } from "./triple-map.ts";

/** `a != b + gap`, and the required term that says so. */
interface Disequality {
  a: Term;
  b: Term;
  gap: number;
  source: Term;
  covered: boolean;
}

/** The integer `term + offset`. */
interface Member {
  term: Term;
  offset: number;
}

const SMALLEST_CLIQUE = 4;
const LARGEST_GAP = 2 ** 24;
/** Looking for cliques may take this many steps for each disequality. */
const STEPS_EACH = 60;

/**
 * The same conjunction, with each large set of integers that must differ pair by pair stated as one all-different.
 * That takes fewer clauses, and lets a permutation know that every value occurs.
 */
export function mergeDisequalities(graph: Graph, required: Term[], budget: Budget): Term[] {
  if (required.length === 0) return required;
  const conjuncts = conjunctsOf(graph, required);
  const network = new Network(budget);
  for (const term of conjuncts) {
    const disequality = readDisequality(graph, term);
    if (disequality) network.add(disequality);
  }
  const cliques = network.findCliques().map((members) => {
    const terms = members.map(({ term, offset }) => graph.add(term, graph.int(offset)));
    return allDifferent(graph, terms);
  });
  if (cliques.length === 0) return required;
  const covered = new Set(network.all.filter((edge) => edge.covered).map((edge) => edge.source));
  return [...conjuncts.filter((term) => !covered.has(term)), ...cliques];
}

/** The search is cut short, so that rules which share a long chain of conjunctions do not each walk it. */
function conjunctsOf(graph: Graph, required: readonly Term[]): Term[] {
  const conjuncts: Term[] = [];
  const seen = new Set<Term>();
  const pending = required.toReversed();
  let plain = 0;
  for (let term = pending.pop(); term !== undefined; term = pending.pop()) {
    const negated = graph.op(term) === Op.Not;
    const inner = negated ? graph.operand(term, 0) : term;
    if (graph.op(inner) !== (negated ? Op.Or : Op.And) || plain > 1000) {
      conjuncts.push(term);
      plain += negated && graph.op(inner) === Op.Equal ? -1 : 1;
    } else if (!seen.has(term)) {
      seen.add(term);
      plain += 0.5;
      for (const operand of graph.operands(inner).reverse()) pending.push(negated ? graph.not(operand) : operand);
    }
  }
  return conjuncts;
}

function readDisequality(graph: Graph, source: Term): Disequality | undefined {
  if (graph.op(source) !== Op.Not || graph.op(graph.operand(source, 0)) !== Op.Equal) return undefined;
  const [left, right] = graph.operands(graph.operand(source, 0));
  const factors = new Map<Term, number>();
  let constant = 0;
  const pending = [
    [left, 1],
    [right, -1],
  ];
  for (let steps = 0; pending.length > 0; steps++) {
    const [term, sign] = pending.pop() as number[];
    if (steps > 12 || Math.abs(Number(graph.min(term))) > LARGEST_GAP) return undefined;
    if (graph.isConstant(term)) constant += sign * Number(graph.min(term));
    else if (graph.hasConstantOperand(term, Op.Multiply) && graph.min(graph.operand(term, 1)) === -1) {
      pending.push([graph.operand(term, 0), -sign]);
    } else if (graph.hasConstantOperand(term, Op.Sum) || (graph.isConstant(right) && isPairSum(graph, term, left))) {
      for (const operand of graph.operands(term)) pending.push([operand, sign]);
    } else factors.set(term, (factors.get(term) ?? 0) + sign);
  }
  const [first, second] = [...factors];
  if (factors.size !== 2 || first[1] * second[1] !== -1) return undefined;
  const [a, b] = first[1] > 0 ? [first[0], second[0]] : [second[0], first[0]];
  return { a, b, gap: 0 - constant, source, covered: false };
}

function isPairSum(graph: Graph, term: Term, side: Term): boolean {
  return term === side && graph.op(term) === Op.Sum && graph.arity(term) === 2;
}

class Network {
  readonly all: Disequality[] = [];
  /** For each term, the members that it must differ from when its own offset is 0. */
  private readonly rivals = new Map<Term, Member[]>();
  private readonly numbers = new TripleMap();
  private steps = 0;

  constructor(private readonly budget: Budget) {}

  add(edge: Disequality): void {
    const { a, b, gap } = edge;
    if (this.numbers.get(a, b, gap)) return;
    const number = this.all.push(edge);
    this.link(a, b, gap, number);
    this.link(b, a, 0 - gap, number);
  }

  findCliques(): Member[][] {
    const cliques: Member[][] = [];
    const allowance = this.all.length * STEPS_EACH + 100_000;
    for (const edge of this.all) {
      if (this.steps > allowance) break;
      if (edge.covered) continue;
      const members = this.grow({ term: edge.a, offset: 0 }, { term: edge.b, offset: edge.gap });
      if (members.length < SMALLEST_CLIQUE) continue;
      cliques.push(members);
      for (const [at, member] of members.entries()) {
        for (const other of members.slice(0, at)) (this.between(member, other) as Disequality).covered = true;
      }
    }
    return cliques;
  }

  /** Greedy, with the best connected candidates first: a chance triangle would otherwise block a large clique. */
  private grow(first: Member, second: Member): Member[] {
    const candidates = (this.rivals.get(first.term) as Member[]).filter((rival) => this.between(rival, second));
    if (candidates.length + 2 < SMALLEST_CLIQUE) return [];
    const ranked = candidates.map((member) => ({
      member,
      links: candidates.reduce((count, other) => count + (this.between(member, other) ? 1 : 0), 0),
    }));
    const members = [first, second];
    for (const { member } of ranked.sort((a, b) => b.links - a.links)) {
      if (members.every((other) => this.between(member, other))) members.push(member);
    }
    return members;
  }

  private between(a: Member, b: Member): Disequality | undefined {
    this.steps++;
    this.budget.tick();
    const number = this.numbers.get(a.term, b.term, b.offset - a.offset);
    return number ? this.all[number - 1] : undefined;
  }

  private link(from: Term, to: Term, offset: number, number: number): void {
    this.numbers.set(from, to, offset, number);
    const rivals = this.rivals.get(from);
    if (rivals) rivals.push({ term: to, offset });
    else this.rivals.set(from, [{ term: to, offset }]);
  }
}
