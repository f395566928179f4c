// The encodings of constraints on which edges of a graph are drawn.
import { exitsOf, type Network } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, NEVER, type Target } from "../target.ts";
import { type Arcs, assertAcyclic, planElimination } from "./acyclic.ts";
import { connected } from "./connected.ts";
import { bothWays, type Constraint } from "./constraint.ts";
import { colourFaces } from "./faces.ts";
import { negated, piecesFrom } from "./pieces.ts";

const ELIMINATION_ALLOWANCE = 1_000_000;
const LEAST_PATIENCE = 40;
/** Up to this many lines at a node, each three of them get a clause. */
const MOST_BY_TRIPLES = 6;

function drawing(target: Target, args: readonly Term[], { nodeCount, ends }: Network) {
  const lines = ends.map((_, edge) => target.literal(args[edge]));
  const exits = exitsOf(nodeCount, ends).map((all) => all.filter(({ edge }) => lines[edge] !== NEVER));
  return { lines, exits, linesAt: exits.map((all) => all.map(({ edge }) => lines[edge])) };
}

export function joins(target: Target, args: readonly Term[], network: Network): Constraint {
  const { lines, linesAt } = drawing(target, args, network);
  const wanted = args.slice(lines.length).map((term) => target.literal(term));
  const cells = linesAt.map((around, node) => target.or([...around, wanted[node] ?? NEVER]));
  return connected(target, { cells, edges: network.ends, lines });
}

export function loop(target: Target, args: readonly Term[], network: Network): Constraint {
  const { graph } = target;
  const { lines, exits, linesAt } = drawing(target, args, network);
  const inOnePiece = joins(target, args, network);
  const passesThrough = (node: number) => {
    const degree = graph.sum(exits[node].map(({ edge }) => graph.toInt(args[edge])));
    return graph.or([0, 2].map((count) => graph.equal(degree, graph.int(count))));
  };
  return {
    assert(guard) {
      for (const [node, around] of linesAt.entries()) {
        if (around.length > MOST_BY_TRIPLES) target.require(passesThrough(node), guard);
        else forbidBranches(target, around, guard);
        forbidDeadEnds(target, around, guard);
      }
      target.clause([-guard, ...lines]);
      if (guard === ALWAYS) colourFaces(target, lines, network);
      inOnePiece.assert(guard);
    },
    reify: () =>
      target.and([
        ...exits.map((_, node) => target.literal(passesThrough(node))),
        target.or(lines),
        inOnePiece.reify(),
      ]),
  };
}

function forbidDeadEnds(target: Target, around: readonly Literal[], guard: Literal): void {
  for (const [at, line] of around.entries()) target.clause([-guard, ...around.with(at, -line)]);
}

function forbidBranches(target: Target, around: readonly Literal[], guard: Literal): void {
  for (let c = 2; c < around.length; c++) {
    for (let b = 1; b < c; b++) for (let a = 0; a < b; a++) target.clause([-guard, -around[a], -around[b], -around[c]]);
  }
}

export function noLoop(target: Target, args: readonly Term[], network: Network): Constraint {
  const { lines, exits } = drawing(target, args, network);

  /** Each line points from a child to its only parent, and no node is its own ancestor. */
  function assertForest(guard: Literal): void {
    const parents: Arcs = exits.map(() => new Map());
    const choices = exits.map((): Literal[] => []);
    const arc = (child: number, parent: number) => {
      const chosen = target.newVariable();
      choices[child].push(chosen);
      parents[child].set(parent, target.or([chosen, parents[child].get(parent) ?? NEVER]));
      return chosen;
    };
    for (const [edge, [a, b]] of network.ends.entries()) {
      if (lines[edge] !== NEVER) target.clause([-guard, -lines[edge], arc(a, b), arc(b, a)]);
    }
    for (const literals of choices) target.atMostOne(literals);
    assertAcyclic(target, parents, planElimination(parents, ELIMINATION_ALLOWANCE, target.budget), ALWAYS);
  }

  function refute(holds: (literal: Literal) => boolean): boolean {
    const isDrawn = lines.map(holds);
    // Each node's place in a breadth-first order of the drawn lines, and the line by which it was reached.
    const ranks = new Int32Array(exits.length);
    const ups = new Int32Array(exits.length);
    for (const { nodes, tree } of piecesFrom(exits.keys(), exits, ({ edge }) => isDrawn[edge])) {
      tree.forEach((edge, at) => {
        ranks[nodes[at + 1]] = at + 1;
        ups[nodes[at + 1]] = edge;
        isDrawn[edge] = false;
      });
    }
    network.ends.forEach((ends, edge) => {
      if (!isDrawn[edge]) return;
      const cycle = [lines[edge]];
      for (const tips = [...ends]; tips[0] !== tips[1]; ) {
        const later = ranks[tips[0]] > ranks[tips[1]] ? 0 : 1;
        const up = ups[tips[later]];
        cycle.push(lines[up]);
        tips[later] = network.ends[up][0] + network.ends[up][1] - tips[later];
      }
      target.clause(negated(cycle));
    });
    return isDrawn.includes(true);
  }

  return bothWays(target, {
    assert(guard) {
      const encode = () => assertForest(guard);
      if (guard === ALWAYS) target.defer({ refute, patience: LEAST_PATIENCE + exits.length, encode });
      else encode();
    },
    // Some of the lines, taken alone, have no dead end.
    deny(guard) {
      const taken = lines.map((line) => target.and([line, target.newVariable()]));
      target.clause([-guard, ...taken]);
      for (const around of exits) {
        const takenHere = around.map(({ edge }) => taken[edge]);
        forbidDeadEnds(target, takenHere, ALWAYS);
      }
    },
  });
}
