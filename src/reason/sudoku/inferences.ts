import { bitCount, lowestBit } from "../../base/counting.ts";
import { type Board, candidateAt, cellOf, digitOf } from "./board.ts";
import { looseDigits } from "./loose-digits.ts";
import { conjugatePairs, groupedLinks, looseGroups, loosePairs, type StrongLink } from "./strong-links.ts";

/** The links of a position. The first nodes are the candidates, and any after them are groups of one digit. */
export interface Inferences {
  nodes: number[][];
  /** The node of each candidate. */
  nodeOf: Int16Array;
  /** For each node, those that are true if it is false. */
  strong: number[][];
  /** For each node, those that are false if it is true. */
  weak: number[][];
}

function join(lists: number[][], one: number, other: number): void {
  if (lists[one].includes(other)) return;
  lists[one].push(other);
  lists[other].push(one);
}

function inferencesOf(board: Board, within: "digits" | "digits and cells"): Inferences {
  const { masks, geometry } = board;
  const digits = within === "digits" ? board.shared(looseDigits) : -1;
  const graph: Inferences = { nodes: [], nodeOf: new Int16Array(candidateAt(masks.length, 0)), strong: [], weak: [] };
  const { nodes, nodeOf, strong, weak } = graph;
  for (let cell = 0; cell < masks.length; cell++) {
    for (let rest = masks[cell] & digits; rest; rest &= rest - 1) {
      const candidate = candidateAt(cell, lowestBit(rest));
      nodeOf[candidate] = nodes.push([candidate]) - 1;
    }
  }
  for (const [candidate] of nodes) {
    const [cell, digit] = [cellOf(candidate), digitOf(candidate)];
    const rivals: number[] = [];
    const others = within === "digits" ? 0 : masks[cell] & ~(1 << digit);
    for (let rest = others; rest; rest &= rest - 1) rivals.push(nodeOf[candidateAt(cell, lowestBit(rest))]);
    strong.push(bitCount(others) === 1 ? [rivals[0]] : []);
    for (const peer of geometry.peers[cell]) if (board.has(peer, digit)) rivals.push(nodeOf[candidateAt(peer, digit)]);
    weak.push(rivals);
  }
  for (const links of board.shared(within === "digits" ? loosePairs : conjugatePairs)) {
    for (const { ends } of links) join(strong, nodeOf[ends[0][0]], nodeOf[ends[1][0]]);
  }
  return graph;
}

function withGroups(board: Board, plain: Inferences, groups: StrongLink[][]): Inferences {
  const { nodeOf } = plain;
  const nodes = [...plain.nodes];
  const strong = plain.strong.map((list) => [...list]);
  const weak = plain.weak.map((list) => [...list]);
  const addDigit = (links: StrongLink[], digit: number) => {
    const firstGroup = nodes.length;
    const nodeFor = (end: number[]): number => {
      if (end.length === 1) return nodeOf[end[0]];
      const seeing = board.seeingAll(end.map(cellOf), digit);
      const groups: number[] = [];
      for (let node = firstGroup; node < nodes.length; node++) {
        if (nodes[node].length === end.length && nodes[node].every((each, at) => each === end[at])) return node;
        if (nodes[node].every((each) => seeing.includes(each))) groups.push(node);
      }
      const node = nodes.push(end) - 1;
      strong.push([]);
      weak.push([...seeing.map((candidate) => nodeOf[candidate]), ...groups]);
      for (const rival of weak[node]) weak[rival].push(node);
      return node;
    };
    for (const { ends } of links) join(strong, nodeFor(ends[0]), nodeFor(ends[1]));
  };
  groups.forEach(addDigit);
  return { nodes, nodeOf, strong, weak };
}

export const digitInferences = (board: Board): Inferences => inferencesOf(board, "digits");
export const allInferences = (board: Board): Inferences => inferencesOf(board, "digits and cells");
export const groupedDigitInferences = (board: Board): Inferences =>
  withGroups(board, board.shared(digitInferences), board.shared(looseGroups));
export const allGroupedInferences = (board: Board): Inferences =>
  withGroups(board, board.shared(allInferences), board.shared(groupedLinks));

/** Strong links within two-candidate cells alone, and weak links between cells alone. */
export function pairInferences(board: Board): Inferences {
  const { nodes, nodeOf, strong, weak } = board.shared(allInferences);
  const shareCell = (one: number, other: number) => cellOf(nodes[one][0]) === cellOf(nodes[other][0]);
  return {
    nodes,
    nodeOf,
    strong: strong.map((list, node) => list.filter((other) => shareCell(node, other))),
    weak: weak.map((list, node) => list.filter((other) => !shareCell(node, other))),
  };
}
