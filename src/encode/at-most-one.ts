import type { Literal } from "../sat/solver.ts";
import type { Circuit } from "./circuit.ts";
import { ALWAYS, NEVER } from "./target.ts";

const MOST_PAIRWISE = 10;
const GROUP = 4;

/**
 * A clause for each pair of a few literals. More are taken in groups, of which at most one has a true member.
 * The groups' literals are defined both ways: with helpers that are free to guess, 100 queens took ten times as long.
 */
export function atMostOne(circuit: Circuit, given: readonly Literal[], guard = ALWAYS): void {
  const literals = given.map((literal) => circuit.resolve(literal)).filter((literal) => literal !== NEVER);
  const chosen = literals.indexOf(ALWAYS);
  if (chosen >= 0) {
    for (const [at, literal] of literals.entries()) if (at !== chosen) circuit.clause([-guard, -literal]);
  } else if (literals.length <= MOST_PAIRWISE) {
    forbidPairs(circuit, literals, guard);
  } else {
    const groups: Literal[] = [];
    for (let start = 0; start < literals.length; start += GROUP) {
      const group = literals.slice(start, start + GROUP);
      forbidPairs(circuit, group, guard);
      groups.push(circuit.or(group));
    }
    atMostOne(circuit, groups, guard);
  }
}

function forbidPairs(circuit: Circuit, literals: readonly Literal[], guard: Literal): void {
  for (let second = 1; second < literals.length; second++) {
    for (let first = 0; first < second; first++) circuit.clause([-guard, -literals[first], -literals[second]]);
  }
}
