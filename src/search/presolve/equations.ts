// Linear equations and congruences over wide unknowns, which no search could finish, are solved outright.

import type { Budget } from "../../base/budget.ts";
import * as int from "../../base/integer.ts";
import { fileUnder } from "../../base/lists.ts";
import { FALSE, type Graph, Op, TRUE } from "../../model/graph.ts";
import { difference, type LinearForm, linearForm } from "../../model/linear-form.ts";
import type { Problem } from "../../model/simplify/pass.ts";
import type { Term } from "../../model/term.ts";
import { type Lattice, solveEquations, type Vector } from "./lattice.ts";
import { Rewrite } from "./rewrite.ts";

/** Narrower unknowns are better kept as they are, value by value. */
const WIDE = 256;

/** The form is zero. In it, a remainder's term stands for the quotient. */
interface Equation {
  rule: Term;
  form: LinearForm;
}

/** An unknown that is `start + stride * k`, for a new unknown k. */
interface Progression {
  unknown: Term;
  start: int.Int;
  stride: int.Int;
}

/** Undefined if there is nothing to gain. */
export function eliminateEquations(problem: Problem, budget: Budget): Rewrite | undefined {
  const { graph } = problem;
  let rewrite: Rewrite | undefined;
  const started = () => (rewrite ??= new Rewrite(problem, budget));
  for (const system of systemsOf(problem.required.flatMap((rule) => equationOf(graph, rule) ?? []))) {
    const forms = system.map(({ form }) => form);
    const lattice = solveEquations(forms, budget);
    if (lattice === "too large") continue;
    if (lattice === "impossible") {
      started().demand(FALSE);
      break;
    }
    const unknowns = new Set(forms.flatMap((form) => [...form.factors.keys()]).filter((term) => graph.isUnknown(term)));
    const progressions = Array.from(unknowns, (unknown) => progressionOf(unknown, lattice));
    if (lattice.directions.length > 1) {
      for (const each of progressions) if (int.abs(each.stride) !== 1) parameterise(graph, started(), [each]);
    } else {
      parameterise(graph, started(), progressions);
      for (const { rule } of system) started().replace(rule, TRUE);
    }
  }
  return rewrite;
}

function equationOf(graph: Graph, rule: Term): Equation | undefined {
  if (graph.op(rule) !== Op.Equal) return undefined;
  const stated = difference(graph, graph.operand(rule, 0), graph.operand(rule, 1));
  const [remainder] = stated.factors.keys();
  const isCongruence = stated.factors.size === 1 && graph.op(remainder) === Op.Modulo;
  const form = isCongruence ? congruenceOf(graph, remainder, stated) : stated;
  if (!form) return undefined;
  const terms = [...form.factors.keys()].filter((term) => !isCongruence || term !== remainder);
  const isWide = terms.some((term) => int.subtract(graph.max(term), graph.min(term)) > WIDE);
  return isWide && terms.every((term) => graph.op(term) === Op.IntUnknown) ? { rule, form } : undefined;
}

/** `e % m == r` is `e - m * quotient - r == 0`. */
function congruenceOf(graph: Graph, remainder: Term, stated: LinearForm): LinearForm | undefined {
  const [dividend, divisor] = graph.operands(remainder);
  const factor = stated.factors.get(remainder) as int.Int;
  const rest = int.negate(int.multiply(stated.constant, factor));
  const modulus = int.abs(graph.min(divisor));
  if (!graph.isConstant(divisor) || int.abs(factor) !== 1 || rest < 0 || rest >= modulus) return undefined;
  const { factors, constant } = linearForm(graph, [[dividend, 1]]);
  return { factors: factors.set(remainder, int.negate(modulus)), constant: int.subtract(constant, rest) };
}

/** The equations in groups that share no unknown. */
function systemsOf(equations: readonly Equation[]): Equation[][] {
  const users = new Map<Term, Equation[]>();
  for (const equation of equations) {
    for (const term of equation.form.factors.keys()) fileUnder(users, term, equation);
  }
  const systems: Equation[][] = [];
  for (const [first] of users.values()) {
    const system = new Set([first]);
    for (const { form } of system) {
      for (const term of form.factors.keys()) {
        for (const user of users.get(term) ?? []) system.add(user);
        users.delete(term);
      }
    }
    systems.push([...system]);
  }
  return systems;
}

function progressionOf(unknown: Term, { origin, directions }: Lattice): Progression {
  const entry = (vector: Vector) => int.fromBigInt(vector.get(unknown) ?? 0n);
  const strides = directions.map(entry);
  return { unknown, start: entry(origin), stride: strides.length === 1 ? strides[0] : strides.reduce(int.gcd, 0) };
}

/** Gives the progressions one k, from 0, that keeps them all in their ranges. */
function parameterise(old: Graph, rewrite: Rewrite, progressions: readonly Progression[]): void {
  const { graph } = rewrite;
  const limits = progressions.flatMap(({ unknown, start, stride }) => {
    if (stride === 0) return [];
    const [below, above] = [int.subtract(start, old.min(unknown)), int.subtract(old.max(unknown), start)];
    const [back, forth] = (stride > 0 ? [below, above] : [above, below]).map((way) => int.divide(way, int.abs(stride)));
    return { first: int.negate(back), last: forth };
  });
  const first = limits.reduce((most, limit) => int.max(most, limit.first), limits.at(0)?.first ?? 0);
  const last = limits.reduce((least, limit) => int.min(least, limit.last), limits.at(0)?.last ?? 0);
  // With no room, some unknown is left outside its range, which the rewrite demands.
  const k = graph.newInt(0, int.max(int.subtract(last, first), 0));
  for (const { unknown, start, stride } of progressions) {
    const least = graph.int(int.add(start, int.multiply(stride, first)));
    rewrite.replace(unknown, graph.add(graph.multiply(k, graph.int(stride)), least));
  }
}
