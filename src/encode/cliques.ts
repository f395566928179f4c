import type { Budget } from "../base/budget.ts";
import { allDifferent } from "../model/globals/index.ts";
import { type Graph, Op } from "../model/graph.ts";
import type { Term } from "../model/model.ts";
import { type Disequality, findDisequalities } from "./disequalities.ts";
import { TripleMap } from "./triple-map.ts";

/** The integer `term + offset`. */
interface Member {
  term: Term;
  offset: number;
}

const SMALLEST_CLIQUE = 4;
/** Looking for cliques may take this many steps for each disequality. */
const STEPS_EACH = 60;
const OPENINGS_EACH = 100;

/**
 * The same conjunction, with each large set of integers that must differ pair by pair stated as one all-different.
 * That takes fewer clauses, and lets a permutation know that every value occurs.
 */
export function mergeDisequalities(graph: Graph, required: Term[], budget: Budget): Term[] {
  if (required.length === 0) return required;
  const conjuncts = conjunctsOf(graph, required);
  const network = new Network(budget);
  for (const disequality of findDisequalities(graph, conjuncts)) network.add(disequality);
  const cliques = network.findCliques().map((members) => {
    const terms = members.map(({ term, offset }) => graph.add(term, graph.int(offset)));
    return allDifferent(graph, terms);
  });
  if (cliques.length === 0) return required;
  return [...conjuncts.filter((term) => !network.covered.has(term)), ...cliques];
}

/** Conjunctions are opened only so far, or rules that share a long chain of them would each walk all of it. */
function conjunctsOf(graph: Graph, required: readonly Term[]): Term[] {
  const conjuncts: Term[] = [];
  const opened = new Set<Term>();
  const pending = required.toReversed();
  for (let term = pending.pop(); term !== undefined; term = pending.pop()) {
    const negated = graph.op(term) === Op.Not;
    const inner = negated ? graph.operand(term, 0) : term;
    if (opened.has(term)) continue;
    if (graph.op(inner) !== (negated ? Op.Or : Op.And) || opened.size >= required.length * OPENINGS_EACH) {
      conjuncts.push(term);
      continue;
    }
    opened.add(term);
    for (const operand of graph.operands(inner).reverse()) pending.push(negated ? graph.not(operand) : operand);
  }
  return conjuncts;
}

class Network {
  /** The terms that the cliques found so far imply. */
  readonly covered = new Set<Term>();
  private readonly all: Disequality[] = [];
  /** For each term, the members that it must differ from when its own offset is 0. */
  private readonly rivals = new Map<Term, Member[]>();
  private readonly numbers = new TripleMap();
  private steps = 0;

  constructor(private readonly budget: Budget) {}

  add(edge: Disequality): void {
    const { a, b, gap } = edge;
    if (a === b || this.numbers.get(a, b, gap)) return;
    const number = this.all.push(edge);
    this.link(a, b, gap, number);
    this.link(b, a, 0 - gap, number);
  }

  findCliques(): Member[][] {
    const cliques: Member[][] = [];
    const allowance = this.all.length * STEPS_EACH + 100_000;
    for (const edge of this.all) {
      if (this.steps > allowance) break;
      if (this.covered.has(edge.source)) continue;
      const members = this.grow({ term: edge.a, offset: 0 }, { term: edge.b, offset: edge.gap });
      if (members.length < SMALLEST_CLIQUE) continue;
      cliques.push(members);
      for (const [at, member] of members.entries()) {
        for (const other of members.slice(0, at)) this.covered.add((this.between(member, other) as Disequality).source);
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
