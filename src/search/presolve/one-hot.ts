import type { Int } from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { Evaluator } from "../../model/evaluate.ts";
import { type Graph, Op, TRUE } from "../../model/graph.ts";
import { difference } from "../../model/linear-form.ts";
import type { Term } from "../../model/term.ts";
import type { Rewrite } from "./rewrite.ts";

const MOST_MEMBERS = 300;

/** Groups of unknowns of which exactly one is true, or 1. A term of one group alone is a table over its members. */
export class OneHotGroups {
  /** The groups that an unknown is in. */
  private readonly groups = new Map<Term, Term[][]>();
  readonly all: Term[][] = [];
  private readonly rules = new Map<string, Term>();

  constructor(
    private readonly graph: Graph,
    required: readonly Term[],
  ) {
    for (const rule of required.filter((term) => graph.op(term) === Op.Equal)) {
      const { factors, constant } = difference(graph, graph.operand(rule, 0), graph.operand(rule, 1));
      const members = [...factors.keys()];
      const isFlag = (term: Term) => graph.isUnknown(term) && graph.min(term) === 0 && factors.get(term) === 1;
      if (constant !== -1 || members.length > MOST_MEMBERS || !members.every(isFlag)) continue;
      for (const member of members) fileUnder(this.groups, member, members);
      this.all.push(members);
      this.rules.set(members.join(), rule);
    }
  }

  /** Replaces a group's members by conditions of which exactly one holds, and so does without its rule. */
  replace(rewrite: Rewrite, members: readonly Term[], isChosen: (at: number) => Term): void {
    for (const [at, member] of members.entries()) {
      rewrite.replace(member, this.graph.isBool(member) ? isChosen(at) : rewrite.graph.toInt(isChosen(at)));
    }
    rewrite.replace(this.rules.get(members.join()) as Term, TRUE);
  }

  /** For an integer term: each member of its group, and its value when that is the one. */
  tableOf(term: Term): [member: Term, value: Int][] | undefined {
    const { graph } = this;
    let candidates: Term[][] | undefined;
    const parts = new Set([term]);
    for (const part of parts) {
      if (this.groups.size === 0 || parts.size > 5 * MOST_MEMBERS) return undefined;
      for (const operand of graph.operands(part)) parts.add(operand);
      if (!graph.isUnknown(part)) continue;
      const own = this.groups.get(part) ?? [];
      candidates = candidates?.filter((group) => own.includes(group)) ?? own;
      if (candidates.length === 0) return undefined;
    }
    return candidates?.[0].map((member) => {
      const evaluator = new Evaluator(graph, (unknown) =>
        graph.isBool(unknown) ? unknown === member : Number(unknown === member),
      );
      return [member, evaluator.value(term) as Int];
    });
  }
}
