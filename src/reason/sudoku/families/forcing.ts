import { bitCount } from "../../../base/counting.ts";
import { listed } from "../../../base/english.ts";
import { inRuns } from "../../../base/lists.ts";
import { type Board, candidateAt, cellOf, digitOf } from "../board.ts";
import { Consequences, candidateIn, isTrue, literalOf } from "../consequences.ts";
import type { Finder, Finding } from "../finding.ts";
import { allInferences, type Inferences } from "../inferences.ts";
import { chainRating, longestBelow } from "../scale.ts";
import type { Sketch } from "../sketch.ts";
import type { Words } from "../words.ts";
import { teachInferences } from "./chains.ts";

const BRANCHING_RATING = 8.0;
const NISHIO_RATING = 7.5;
const NET_RATING = 8.5;
const MOST_BRANCHES = 6;
const LONGEST_BRANCH = 200;

/** What follows link by link from one true node. Literals here are of nodes, not of candidates. */
interface Reach {
  /** For each literal, the number of nodes in the shortest chain to it, or 0. */
  lengths: Uint8Array;
  reached: number[];
}

function reachOf({ nodes, strong, weak }: Inferences, start: number): Reach {
  const lengths = new Uint8Array(2 * nodes.length);
  const reached = [literalOf(start, true)];
  lengths[reached[0]] = 1;
  for (let head = 0; head < reached.length && lengths[reached[head]] < LONGEST_BRANCH; head++) {
    const from = reached[head];
    for (const node of (isTrue(from) ? weak : strong)[candidateIn(from)]) {
      const next = literalOf(node, !isTrue(from));
      if (lengths[next]) continue;
      lengths[next] = lengths[from] + 1;
      reached.push(next);
    }
  }
  return { lengths, reached };
}

/** Filled in as nodes are asked about. */
const reaches = (): (Reach | undefined)[] => [];

function pathTo({ nodes, strong, weak }: Inferences, { lengths }: Reach, end: number): number[][] {
  const path = [end];
  while (lengths[path[0]] > 1) {
    const [to] = path;
    const causes = (isTrue(to) ? strong : weak)[candidateIn(to)].map((node) => literalOf(node, !isTrue(to)));
    path.unshift(causes.filter((cause) => lengths[cause] === lengths[to] - 1)[0]);
  }
  return path.map((literal) => nodes[candidateIn(literal)]);
}

function effectOf(candidate: number, holds: boolean): Pick<Finding, "placement" | "eliminations"> {
  return holds ? { placement: candidate } : { eliminations: [candidate] };
}

/** The sets of candidates of which one is true, each with its unit if it is not a cell's. */
function* branchings(board: Board, within: "cell" | "unit"): Iterable<{ options: number[]; unit?: number }> {
  const masks = within === "cell" ? board.masks : board.places;
  for (let index = 0; index < masks.length; index++) {
    if (bitCount(masks[index]) < 2 || bitCount(masks[index]) > MOST_BRANCHES) continue;
    const unit = Math.floor(index / board.size);
    yield within === "cell"
      ? { options: board.candidatesOf([index]) }
      : { options: board.candidatesIn(unit, index % board.size), unit };
  }
}

export function forcingChains(within: "cell" | "unit"): Finder {
  return function* (board, bound) {
    const graph = board.shared(allInferences);
    const known = board.shared(reaches);
    for (const { options, unit } of branchings(board, within)) {
      const branches = options.map((candidate) => {
        const node = graph.nodeOf[candidate];
        known[node] ??= reachOf(graph, node);
        return known[node];
      });
      const { reached } = branches.reduce((a, b) => (a.reached.length <= b.reached.length ? a : b));
      board.budget.tick(reached.length);
      for (const end of reached) {
        let length = -2;
        for (const { lengths } of branches) length += lengths[end] || Number.POSITIVE_INFINITY;
        if (length === Number.POSITIVE_INFINITY || length > longestBelow(BRANCHING_RATING, bound.rating)) continue;
        yield {
          ...effectOf(graph.nodes[candidateIn(end)][0], isTrue(end)),
          rating: chainRating(BRANCHING_RATING, length),
          teach(sketch, say) {
            const opening = teachOptions(board, options, unit, sketch, say);
            const cases = branches.map(
              (reach) => `Suppose ${teachInferences(pathTo(graph, reach, end), true, sketch, say)}`,
            );
            const numbered = cases.map((each, index) => `(${index + 1}) ${each}`);
            return `${opening} ${numbered.join(" ")} Every case ends the same way.`;
          },
        };
      }
    }
  };
}

function teachOptions(board: Board, options: number[], unit: number | undefined, sketch: Sketch, say: Words): string {
  const [cell, digit] = [cellOf(options[0]), digitOf(options[0])];
  sketch.mark("assumed", options);
  if (unit === undefined) {
    sketch.onlyCandidates([cell]);
    return `${say.cell(cell)} is ${say.digits(board.masks[cell], "or")}.`;
  }
  sketch.look(unit);
  sketch.onlyPlaces(unit, digit);
  return `${say.unit(unit)} can only have ${say.digit(digit)} in ${say.places(options, "or")}.`;
}

function absurdity(board: Board, one: number, other: number, say: Words): string {
  const cells = [cellOf(one), cellOf(other)];
  if (cells[0] === cells[1]) {
    return `But ${say.cell(cells[0])} cannot be both ${say.digit(digitOf(one))} and ${say.digit(digitOf(other))}.`;
  }
  const [unit] = board.unitsHolding(cells);
  return `But that puts ${say.digit(digitOf(one))} twice in ${say.unit(unit)}, at ${say.cells(cells)}.`;
}

const STEPS_IN_A_SENTENCE = 5;

function teachNet(board: Board, net: Consequences, supposed: number, sketch: Sketch, say: Words): string {
  const clash = net.suppose(supposed);
  const needed = new Set([true, false].flatMap((holds) => net.groundsOf(literalOf(clash, holds))));
  const first = [candidateIn(supposed)];
  sketch.mark("assumed", first);
  const steps: string[] = [];
  for (const literal of net.trail.filter((each) => each !== supposed && needed.has(each))) {
    const own = [candidateIn(literal)];
    const causes = net.causesOf(literal).map(candidateIn);
    sketch.mark(isTrue(literal) ? "on" : "off", own);
    if (!isTrue(literal)) {
      sketch.weak(causes, own);
      continue;
    }
    const unit = net.unitThatForced(literal);
    sketch.line(causes, own, true);
    if (unit === undefined) sketch.onlyCandidates([cellOf(own[0])]);
    else sketch.onlyPlaces(unit, digitOf(own[0]));
    steps.push(`${say.holds(own)} ${say.because(unit)}`);
  }
  const [rival] = net.causesOf(literalOf(clash, false)).map(candidateIn);
  const ending = rival === undefined ? "That contradicts the supposition." : absurdity(board, rival, clash, say);
  const sentences = inRuns(steps, STEPS_IN_A_SENTENCE).map((run) => `Then, in turn, ${listed(run)}.`);
  return `suppose ${isTrue(supposed) ? say.holds(first) : say.fails(first)}. ${[...sentences, ending].join(" ")}`;
}

/** Suppositions that singles refute. Kept to the supposition's own digit, this is Nishio. */
export function forcingNets(scope: "one digit" | "all digits"): Finder {
  return function* (board) {
    const net = new Consequences(board, scope === "all digits");
    const base = scope === "all digits" ? NET_RATING : NISHIO_RATING;
    // Whatever follows from a supposition that stands would stand too, so it need not be tried.
    const stands = new Uint8Array(literalOf(candidateAt(board.masks.length, 0), false));
    for (const [candidate] of board.shared(allInferences).nodes) {
      for (const holds of [true, false]) {
        const supposed = literalOf(candidate, holds);
        if (stands[supposed]) continue;
        const clash = net.suppose(supposed);
        board.budget.tick(net.trail.length);
        if (clash < 0) {
          for (const literal of net.trail) stands[literal] = 1;
          continue;
        }
        const length = net.groundsOf(literalOf(clash, true)).length + net.groundsOf(literalOf(clash, false)).length - 2;
        yield {
          ...effectOf(candidate, !holds),
          rating: chainRating(base, length),
          teach: (sketch, say) => teachNet(board, net, supposed, sketch, say),
        };
      }
    }
  };
}
