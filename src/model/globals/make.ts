import * as integer from "../../base/integer.ts";
import type { Graph } from "../graph.ts";
import type { Term } from "../model.ts";
import { evaluateGlobal } from "./evaluate.ts";
import { type GlobalSpec, type SpecOf, splitHoles, withHoles } from "./spec.ts";

/** The boolean term for a constraint, folded to something simpler where its arguments allow. */
export function makeGlobal(graph: Graph, spec: GlobalSpec, args: readonly Term[]): Term {
  const values = args.map((term) => graph.constantOf(term));
  if (values.every((value) => value !== undefined)) return graph.bool(evaluateGlobal(spec, values));
  if ("holes" in spec && spec.holes) return foldHoles(graph, spec, args);
  return fold(graph, spec, args) ?? graph.global(spec, [...args]);
}

/** Drops the slots known to be holes, and the presence terms too once none is in doubt. */
function foldHoles(graph: Graph, spec: Extract<GlobalSpec, { holes: boolean }>, args: readonly Term[]): Term {
  const { slots, present = [] } = splitHoles(spec, args);
  const mayBePresent = (_: Term, index: number) => graph.constantOf(present[index]) !== false;
  const kept = slots.filter(mayBePresent);
  const presence = present.filter(mayBePresent);
  if (presence.every((term) => graph.constantOf(term))) return makeGlobal(graph, withHoles(spec, false), kept);
  return graph.global(spec, [...kept, ...presence]);
}

function fold(graph: Graph, spec: GlobalSpec, args: readonly Term[]): Term | undefined {
  switch (spec.kind) {
    case "allDifferent":
      return foldAllDifferent(graph, args);
    case "table":
      if (spec.rows.length > 1) return undefined;
      return graph.or(
        spec.rows.map((row) => graph.and(row.map((value, at) => graph.equal(args[at], graph.int(value))))),
      );
    case "automaton":
      return undefined;
    case "runs":
      return foldRuns(graph, spec.lengths, args);
    case "connected":
      return args.filter((cell) => graph.constantOf(cell) !== false).length < 2 ? graph.bool(true) : undefined;
    case "circuit":
      return args.length === 1 ? graph.equal(args[0], graph.int(0)) : undefined;
    case "lexLess":
      return foldLexLess(graph, spec, args);
  }
}

function foldAllDifferent(graph: Graph, terms: readonly Term[]): Term | undefined {
  if (terms.length < 2) return graph.bool(true);
  if (terms.length === 2) return graph.not(graph.equal(terms[0], terms[1]));
  const lowest = terms.map((term) => graph.min(term)).reduce(integer.min);
  const highest = terms.map((term) => graph.max(term)).reduce(integer.max);
  const isCrowded = integer.subtract(highest, lowest) < terms.length - 1;
  return isCrowded || new Set(terms).size < terms.length ? graph.bool(false) : undefined;
}

function foldRuns(graph: Graph, lengths: readonly number[], cells: readonly Term[]): Term | undefined {
  if (lengths.length === 0) return graph.not(graph.or([...cells]));
  const needed = lengths.reduce((total, length) => total + length + 1, -1);
  return needed > cells.length ? graph.bool(false) : undefined;
}

/** Skips the places where both lists agree, and ends at the first where they surely differ. */
function foldLexLess(graph: Graph, spec: SpecOf<"lexLess">, args: readonly Term[]): Term {
  const half = args.length / 2;
  const left: Term[] = [];
  const right: Term[] = [];
  let orEqual = spec.orEqual;
  for (let at = 0; at < half; at++) {
    const [a, b] = [args[at], args[half + at]];
    if (a === b) continue;
    if (graph.max(a) < graph.min(b) || graph.max(b) < graph.min(a)) {
      orEqual = graph.max(a) < graph.min(b);
      break;
    }
    left.push(a);
    right.push(b);
  }
  if (left.length === 0) return graph.bool(orEqual);
  if (left.length === 1) return orEqual ? graph.lessOrEqual(left[0], right[0]) : graph.less(left[0], right[0]);
  return graph.global(lexLessSpec(orEqual), [...left, ...right]);
}

export function lexLessSpec(orEqual: boolean): GlobalSpec {
  return { kind: "lexLess", key: orEqual ? "lex<=" : "lex<", orEqual };
}
