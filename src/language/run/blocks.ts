import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { type Callee, counted, NOTHING, type Task } from "../library/builtin.ts";
import type { Code, InstructionOf, Name } from "../syntax/code.ts";
import { choose } from "../values/choose.ts";
import { hasSlot } from "../values/indexing.ts";
import { describe, List, shapeOf, type Value } from "../values/value.ts";
import type { Elaboration } from "./elaboration.ts";
import type { Scopes, Variable } from "./scopes.ts";

/** Runs a block in a scope of its own. */
type Branch = () => Task;

export function when(
  run: Elaboration,
  scopes: Scopes<Callee>,
  { body, otherwise }: InstructionOf<"when">,
  test: Value,
): Task {
  if (test === true || (test === false && otherwise)) return scoped(scopes, test ? body : (otherwise as Code));
  const branch = (block: Code) => () => scoped(scopes, block);
  return either(run, scopes, run.booleanTerm(test), branch(body), otherwise && branch(otherwise));
}

export function* loop(run: Elaboration, scopes: Scopes<Callee>, statement: InstructionOf<"for">, value: Value): Task {
  const list = value instanceof List ? value : run.needs("an array", value, "to count, use a range: for i in 1..n");
  const { element, index, body } = statement;
  const turn = { block: body };
  const bind = (slot: number) => {
    if (Array.isArray(element)) unpack(run, scopes, element, list.at(slot));
    else scopes.bind(element.text, list.at(slot));
    if (index) scopes.bind(index.text, list.keyAt(slot));
  };
  run.expect(list.holes ? 0 : list.length);
  for (let slot = 0; slot < list.length; slot++) {
    const present = list.presentAt(slot);
    run.spend(present === FALSE ? 1 / 16 : 1);
    if (present === FALSE) continue;
    if (present !== TRUE) {
      yield* either(run, scopes, present, () => scoped(scopes, body, () => bind(slot)));
      continue;
    }
    scopes.enter(true);
    bind(slot);
    yield turn;
    scopes.leave();
  }
  return NOTHING;
}

function* scoped(scopes: Scopes<Callee>, block: Code, prepare?: () => void): Task {
  scopes.enter(true);
  prepare?.();
  yield { block };
  scopes.leave();
  return NOTHING;
}

function unpack(run: Elaboration, scopes: Scopes<Callee>, names: Name[], row: Value): void {
  const fits = row instanceof List && row.length >= names.length;
  if (!fits || (row.length > names.length && row.presentAt(names.length) === TRUE)) {
    const found = row instanceof List ? `one of ${counted(row.length, "element")}` : describe(row);
    const pattern = { ...names[0], end: names[names.length - 1].end };
    run.failAt(pattern, `this needs an array of ${counted(names.length, "element")}, but got ${found}`);
  }
  run.spend(names.length);
  for (let slot = 0; slot < names.length; slot++) {
    run.demand(hasSlot(run, row, slot));
    scopes.bind(names[slot].text, row.at(slot));
  }
}

/** Runs both branches from the same state, and then gives each variable they assigned the choice of its two values. */
function* either(run: Elaboration, scopes: Scopes<Callee>, condition: Term, then: Branch, otherwise?: Branch): Task {
  if (condition === TRUE) return yield* then();
  if (condition === FALSE) return otherwise ? yield* otherwise() : NOTHING;
  const { graph, guard } = run;
  const outcomes: Map<Variable, Value>[] = [];
  for (const [holds, branch] of [[condition, then] as const, [graph.not(condition), otherwise] as const]) {
    run.guard = graph.and([guard ?? TRUE, holds]);
    scopes.beginTrial();
    if (branch) yield* branch();
    outcomes.push(scopes.undo());
  }
  run.guard = guard;
  for (const variable of new Set(outcomes.flatMap((outcome) => [...outcome.keys()]))) {
    const [a, b] = outcomes.map((outcome) => outcome.get(variable) ?? variable.value);
    if (!shapeOf(a).join(shapeOf(b))) {
      run.fail(`'${variable.name}' is ${describe(a)} if this holds, but ${describe(b)} if it does not`);
    }
    run.spend(4);
    scopes.rebind(variable, choose(run, condition, a, b));
  }
  return NOTHING;
}
