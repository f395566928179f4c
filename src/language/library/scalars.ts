import * as Integer from "../../base/integer.ts";
import { TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { power } from "../../model/power.ts";
import { type Elaboration, wordsIn } from "../run/elaboration.ts";
import { choose } from "../values/choose.ts";
import { equal, precedes } from "../values/compare.ts";
import { alphabetOf, characterTerm, Range, usualAlphabet } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { A_TO_Z, Symbols } from "../values/symbols.ts";
import { isInteger, List, Symbolic, shapeOf, type Value } from "../values/value.ts";
import { type Builtin, type Library, NOTHING, plain } from "./builtin.ts";

const { add, subtract, multiply, divide, modulo } = Integer;
const EXACT = { add, subtract, multiply, divide, modulo };

type Operation = keyof typeof EXACT;

/** Word-by-word steps of long multiplication that count as one operation. */
const STEPS_PER_OPERATION = 64;

export function arithmetic(run: Elaboration, operation: Operation, a: Value, b: Value): Value {
  const { graph } = run;
  const divides = operation === "divide" || operation === "modulo";
  if (isInteger(a) && isInteger(b) && !(divides && b === 0)) {
    if (typeof a === "bigint" || typeof b === "bigint") {
      const [x, y] = [wordsIn(a), wordsIn(b)];
      run.spend(2 * (x + y) + (divides || operation === "multiply" ? (x * y) / STEPS_PER_OPERATION : 0));
    }
    return EXACT[operation](a, b);
  }
  const x = run.integerTerm(a);
  const y = run.integerTerm(b);
  if (divides) {
    if (b === 0) run.impossible("warning", "this divides by zero, which no solution can do");
    else run.demand(graph.not(graph.equal(y, graph.int(0))));
  }
  return run.integer(graph[operation](x, y));
}

function raised(run: Elaboration, base: Value, exponent: Value): Value {
  const { graph } = run;
  const [x, n] = [run.integerTerm(base), run.integerTerm(exponent)];
  if (graph.max(n) < 0) run.impossible("warning", "this power is negative, and there are no fractions");
  else run.demand(graph.lessOrEqual(graph.int(0), n));
  const before = graph.size;
  const result = power(graph, x, n);
  run.spend((graph.size - before) * (1 + wordsIn(graph.max(result))));
  return run.integer(result);
}

const operator = (operation: Operation) => plain(2, (run, a, b) => arithmetic(run, operation, a, b));
const offset = (amount: number) => plain(1, (run, n) => arithmetic(run, "add", n, amount));

function ordered(run: Elaboration, a: Value, b: Value, orEqual: boolean): Term {
  if (shapeOf(a) === Shape.INTEGER && shapeOf(b) === Shape.INTEGER) return precedes(run, a, b, orEqual);
  for (const side of [a, b]) {
    const shape = shapeOf(side);
    if (shape === Shape.BOOLEAN) run.needs("values that have an order", side, "p.toInt is 1 or 0");
    if (side instanceof List && shape.leaf !== "character") {
      run.needs("single values", side, "[a, b].increasing? compares arrays in dictionary order");
    }
  }
  return precedes(run, a, b, orEqual);
}

function test(holds: (run: Elaboration, n: Value) => Term): Builtin {
  return plain(1, (run, n) => {
    if (!isInteger(n)) run.integerTerm(n);
    return run.boolean(holds(run, n));
  });
}

/** An operator that is `result` if its first side is `first` or its second is `result`, whatever the other side is. */
function logic(first: boolean, result: boolean): Builtin {
  return plain(2, (run, p, q) => {
    const { graph, demands } = run;
    const is = (term: Term, value: boolean) => (value ? term : graph.not(term));
    const a = run.booleanTerm(p);
    const b = run.booleanTerm(q);
    if (demands.argumentStarts.length > 0) {
      const [ofA, ofB] = demands.ofArguments();
      const sides = [
        { demands: ofA, settles: is(a, first) },
        { demands: ofB, settles: is(b, result) },
      ];
      demands.unlessSettled(sides, run.site);
    }
    return run.boolean(result ? graph.or([is(a, first), b]) : graph.and([a, b]));
  });
}

function conditional(run: Elaboration, test: Value, a: Value, b: Value): Value {
  const { graph, demands } = run;
  const condition = run.booleanTerm(test);
  if (demands.argumentStarts.length > 0) {
    const [ofTest, ofA, ofB] = demands.ofArguments();
    const start = demands.size;
    demands.restore(ofTest, TRUE);
    demands.restore(ofA, condition);
    demands.restore(ofB, graph.not(condition));
    demands.merge(demands.take(start), TRUE, run.site);
  }
  return choose(run, condition, a, b);
}

function between(run: Elaboration, n: Value, a: Value, b: Value): Value {
  const { graph } = run;
  const within = (low: Value, high: Value) => graph.and([ordered(run, low, n, true), ordered(run, n, high, true)]);
  const rising = ordered(run, a, b, true);
  // Constant characters order by their codes, which need not be how the alphabet of `n` orders them.
  if (graph.isConstant(rising) && shapeOf(n).leaf !== "character")
    return run.boolean(graph.constantOf(rising) ? within(a, b) : within(b, a));
  return run.boolean(graph.or([within(a, b), within(b, a)]));
}

function ordinal(run: Elaboration, value: Value): Value {
  if (value instanceof Symbolic && value.sort instanceof Symbols && value.sort.isDeclared) {
    return run.integer(value.term);
  }
  if (shapeOf(value) !== Shape.CHARACTER) run.needs("a value of an enum, or a character", value);
  // A choice between literals is numbered among those alone, which is no alphabet that the user knows of.
  const alphabet = usualAlphabet(run, alphabetOf(run, [value]));
  if (!alphabet.isDeclared) {
    const stray = alphabet.list.find((character) => !A_TO_Z.includes(character));
    run.fail(`'${stray}' is not in A to Z`, `look it up in its alphabet: "abc".indexOf(c)`);
  }
  return run.integer(characterTerm(run, value, alphabet));
}

function objective(direction: "minimize" | "maximize"): Builtin {
  return plain(1, (run, value) => {
    run.addObjective(direction, value);
    run.enforceDemands(run.demands.argumentStarts[0] ?? run.demands.size);
    return NOTHING;
  });
}

/** So common a callback that loops skip the call. */
export const SELF = plain(1, (_, value) => value);

export const SCALAR_FUNCTIONS: Library = {
  self: SELF,
  "==": plain(2, (run, a, b) => run.boolean(equal(run, a, b))),
  "!=": plain(2, (run, a, b) => run.boolean(run.graph.not(equal(run, a, b)))),
  if: plain(3, conditional),

  "&&": logic(false, false),
  "||": logic(true, true),
  implies: logic(false, true),
  "!@": plain(1, (run, p) => run.boolean(run.graph.not(run.booleanTerm(p)))),
  toInt: plain(1, (run, p) => run.integer(run.graph.toInt(run.booleanTerm(p)))),

  "+": operator("add"),
  "-": operator("subtract"),
  "*": operator("multiply"),
  "/": operator("divide"),
  "%": operator("modulo"),
  divmod: plain(2, (run, a, b) => [arithmetic(run, "divide", a, b), arithmetic(run, "modulo", a, b)]),
  "-@": plain(1, (run, n) => arithmetic(run, "subtract", 0, n)),
  abs: plain(1, (run, n) => run.integer(run.graph.abs(run.integerTerm(n)))),
  square: plain(1, (run, n) => arithmetic(run, "multiply", n, n)),
  cube: plain(1, (run, n) => arithmetic(run, "multiply", arithmetic(run, "multiply", n, n), n)),
  pow: plain(2, raised),
  succ: offset(1),
  next: offset(1),
  pred: offset(-1),
  prev: offset(-1),

  "<": plain(2, (run, a, b) => run.boolean(ordered(run, a, b, false))),
  "<=": plain(2, (run, a, b) => run.boolean(ordered(run, a, b, true))),
  ">": plain(2, (run, a, b) => run.boolean(ordered(run, b, a, false))),
  ">=": plain(2, (run, a, b) => run.boolean(ordered(run, b, a, true))),
  "between?": plain(3, between),
  "positive?": test((run, n) => precedes(run, 0, n, false)),
  "negative?": test((run, n) => precedes(run, n, 0, false)),
  "zero?": test((run, n) => equal(run, n, 0)),
  "even?": test((run, n) => equal(run, arithmetic(run, "modulo", n, 2), 0)),
  "odd?": test((run, n) => equal(run, arithmetic(run, "modulo", n, 2), 1)),

  "..": plain(2, (run, low, high) => new Range(run, run.constant(low), run.constant(high))),
  ordinal: plain(1, ordinal),
  minimize: objective("minimize"),
  maximize: objective("maximize"),
};
