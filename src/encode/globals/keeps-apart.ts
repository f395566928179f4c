import * as integer from "../../base/integer.ts";
import type { Network } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { NEVER, type Target } from "../target.ts";
import { bothWays, type Constraint } from "./constraint.ts";
import { Forest } from "./forest.ts";

/** Each node has a colour, which spreads along the lines from the labelled ones. */
export function keepsApart(target: Target, args: readonly Term[], { nodeCount, ends }: Network): Constraint {
  const { graph } = target;
  const labels = args.slice(ends.length);
  const zero = graph.int(0);
  const labelled = [...labels.keys()].filter((node) => labels[node] !== zero);

  /** A literal for each node and label, which propagates far better than equal integers do. */
  function spreadKnown(guard: Literal): void {
    const colours = Array.from({ length: nodeCount }, (): Literal[] => []);
    for (const label of new Set(labelled.map((node) => labels[node]))) {
      const given = (node: number) => (labels[node] === label ? guard : NEVER);
      const has = colours.map((_, node) => ((labels[node] ?? zero) === zero ? target.newVariable() : given(node)));
      for (const [edge, [a, b]] of ends.entries()) {
        const line = target.literal(args[edge]);
        target.clause([-line, -has[a], has[b]]);
        target.clause([-line, -has[b], has[a]]);
      }
      for (const [node, literal] of has.entries()) colours[node].push(literal);
    }
    for (const literals of colours) target.atMostOne(literals);
  }

  function spreadUnknown(guard: Literal): void {
    const least = labels.map((label) => graph.min(label)).reduce(integer.min);
    const most = labels.map((label) => graph.max(label)).reduce(integer.max);
    const colours = Array.from({ length: nodeCount }, () => graph.newInt(least, most));
    for (const node of labelled) {
      target.require(graph.or([graph.equal(labels[node], zero), graph.equal(labels[node], colours[node])]), guard);
    }
    for (const [edge, [a, b]] of ends.entries()) {
      target.require(graph.equal(colours[a], colours[b]), target.literal(args[edge]));
    }
  }

  return bothWays(target, {
    assert: labels.every((label) => graph.isConstant(label)) ? spreadKnown : spreadUnknown,
    deny(guard) {
      const forest = new Forest(target, nodeCount, ends, args);
      const differ = (a: number, b: number) =>
        [graph.equal(labels[a], zero), graph.equal(labels[b], zero), graph.equal(labels[a], labels[b])].map((term) =>
          graph.not(term),
        );
      const clashes = labelled.flatMap((a, at) =>
        labelled.slice(0, at).map((b) => graph.and([...differ(a, b), forest.together(a, b)])),
      );
      target.require(graph.or(clashes), guard);
    },
  });
}
