import { bitCount } from "../../../base/counting.ts";
import { type Chain, chainsIn, excludedByBoth } from "../alternating.ts";
import { type Board, cellOf, digitOf } from "../board.ts";
import type { Finder, Finding } from "../finding.ts";
import * as inferences from "../inferences.ts";
import { chainRating, strongLinksRating } from "../scale.ts";
import type { Sketch } from "../sketch.ts";
import type { Words } from "../words.ts";

/** Which links a chain may use, and how the scale rates it. */
interface Style {
  graph(board: Board): inferences.Inferences;
  chains(board: Board): Chain[];
  grouped: boolean;
  rate(board: Board, nodes: number[][], shape: Chain["shape"]): number;
}

function styleOf(graph: Style["graph"], grouped: boolean, rate: Style["rate"]): Style {
  return { graph, grouped, rate, chains: (board) => chainsIn(board, board.shared(graph)) };
}

/** A loop's two ends are its supposition and its conclusion, which the scale does not count. */
function byLength(base: number, loopBase = base): Style["rate"] {
  return (_, { length }, shape) =>
    chainRating(shape === "loop" ? loopBase : base, shape === "open" ? length : length - 2);
}

/** Strong links in parallel lines are the easiest to see, and each further kind of unit adds a tenth. */
function byKindsOfUnit(board: Board, nodes: number[][]): number {
  let kinds = 0;
  for (let index = 0; index < nodes.length; index += 2) {
    const [[one], [other]] = [nodes[index], nodes[index + 1]];
    const [unit] = board
      .unitsHolding([cellOf(one), cellOf(other)])
      .filter((each) => bitCount(board.placesOf(each, digitOf(one))) === 2);
    kinds |= 1 << board.kindOf(unit);
  }
  return strongLinksRating(nodes.length / 2, bitCount(kinds) - 1);
}

const STYLES = {
  x: styleOf(inferences.digitInferences, false, byKindsOfUnit),
  "grouped x": styleOf(inferences.groupedDigitInferences, true, (_, nodes) => strongLinksRating(nodes.length / 2, 3)),
  xy: styleOf(inferences.pairInferences, false, byLength(7.0, 6.5)),
  mixed: styleOf(inferences.allInferences, false, byLength(7.0)),
  // The scale has no groups in mixed chains: it takes a group's cells as the branches of a forcing chain.
  "grouped mixed": styleOf(inferences.allGroupedInferences, true, byLength(8.1)),
};

/** Draws the nodes as false and true in turn, the first of them `firstIsTrue`, and says each inference. */
export function teachInferences(nodes: number[][], firstIsTrue: boolean, sketch: Sketch, say: Words): string {
  const steps = nodes.map((node, index) => {
    const isTrue = (index % 2 === 0) === firstIsTrue;
    sketch.mark(isTrue ? "on" : "off", node);
    if (index === 0) return isTrue ? say.holds(node) : say.fails(node);
    if (isTrue) return `. Then ${say.holds(node)} ${say.because(sketch.strong(nodes[index - 1], node))}`;
    sketch.weak(nodes[index - 1], node);
    return `, so ${say.fails(node)}`;
  });
  return `${steps.join("")}.`;
}

function findingOf(graph: inferences.Inferences, { shape, path }: Chain): Finding | undefined {
  const nodes = path.map((node) => graph.nodes[node]);
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const walk = (sketch: Sketch, say: Words) => `suppose ${teachInferences(nodes, false, sketch, say)}`;
  if (shape === "return") {
    return {
      placement: first[0],
      teach(sketch, say) {
        sketch.mark("assumed", first);
        return `${walk(sketch, say)} That contradicts the supposition.`;
      },
    };
  }
  // Each pair of nodes of which one is true: the ends and, in a loop, every weak link.
  const pairs = [[path[0], path[path.length - 1]]];
  if (shape === "loop") for (let at = 1; at < path.length - 1; at += 2) pairs.push([path[at], path[at + 1]]);
  const excluded = pairs.map(([one, other]) => excludedByBoth(graph, one, other));
  const eliminations = [...new Set(excluded.flat())];
  if (eliminations.length === 0) return undefined;
  return {
    eliminations,
    teach(sketch, say) {
      const argument = walk(sketch, say);
      for (const [at, pair] of pairs.entries())
        for (const node of pair) sketch.excludes(graph.nodes[node], excluded[at]);
      if (shape === "open") {
        const ending =
          digitOf(first[0]) === digitOf(last[0])
            ? `no cell that sees ${say.all(new Set([...first, ...last]).size)} can be`
            : "a candidate that would be ruled out in both cases is false";
        return `${argument} This shows that ${say.either(first, last)}, and ${ending}.`;
      }
      sketch.weak(last, first);
      const useful = pairs.filter((_, at) => excluded[at].length > 0);
      const claims = useful.map(([one, other]) => say.either(graph.nodes[one], graph.nodes[other]));
      return `${argument} That leads back to the supposition, so the loop holds either as stated or with every claim reversed. In both cases ${claims.join(", and ")}.`;
    },
  };
}

export function chains(name: keyof typeof STYLES, wanted: Chain["shape"]): Finder {
  const style = STYLES[name];
  return function* (board, bound) {
    const graph = board.shared(style.graph);
    for (const chain of board.shared(style.chains)) {
      if (chain.shape !== wanted) continue;
      const nodes = chain.path.map((node) => graph.nodes[node]);
      if (style.grouped && nodes.every(({ length }) => length === 1)) continue;
      const rating = style.rate(board, nodes, wanted);
      const finding = rating < bound.rating && findingOf(graph, chain);
      if (finding) yield { ...finding, rating };
    }
  };
}
