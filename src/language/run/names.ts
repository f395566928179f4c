import { LIBRARY_HELP } from "../help.ts";
import { type Builtin, type Callee, counted } from "../library/builtin.ts";
import { WITHOUT_POINTERS } from "../library/sentient.ts";
import { didYouMean, ourSpelling } from "../suggest.ts";
import type { Name, Routine } from "../syntax/code.ts";
import type { Site } from "../syntax/source.ts";
import { describe, List, shapeOf, type Value } from "../values/value.ts";
import type { Elaboration } from "./elaboration.ts";
import type { Scopes } from "./scopes.ts";

export function load(run: Elaboration, scopes: Scopes<Callee>, name: string): Value {
  run.demands.use(name, run.guard);
  return scopes.valueOf(name) ?? run.fail(`'${name}' is not defined`, fixForVariable(scopes, name));
}

function fixForVariable(scopes: Scopes<Callee>, name: string): string {
  if (scopes.isHidden(name)) {
    return "a plain function cannot see its caller's variables: pass it as an argument, or write function^";
  }
  const similar = didYouMean(name, [...scopes.visibleNames(), "true", "false"]);
  if (similar) return similar;
  if (scopes.function(name)) return `'${name}' is a function: call it as ${name}(...), or pass it as *${name}`;
  return `declare it first, as in int ${name}; or assign it a value`;
}

export function assign(run: Elaboration, scopes: Scopes<Callee>, name: Name, value: Value): void {
  const variable = scopes.variable(name.text);
  if (!variable) {
    if (scopes.constants.has(name.text)) run.failAt(name, `'${name.text}' is a param or an enum, so it is read-only`);
    scopes.bind(name.text, value);
    return;
  }
  const old = variable.value;
  if (old instanceof List ? !(value instanceof List) : shapeOf(old) !== shapeOf(value)) {
    run.failAt(name, `'${name.text}' is ${describe(old)}, so it cannot become ${describe(value)}`, "use another name");
  }
  scopes.rebind(variable, value);
}

export function checkIsNew(run: Elaboration, scopes: Scopes<Callee>, name: Name): void {
  if (scopes.valueOf(name.text) !== undefined)
    run.failAt(name, `'${name.text}' is already defined`, "use another name");
}

export function define(
  run: Elaboration,
  scopes: Scopes<Callee>,
  name: string,
  callee: Callee,
  sealed: boolean,
  site: Site,
): void {
  if (scopes.function(name)?.sealed) run.failAt(site, `the function '${name}' cannot be redefined`, "use another name");
  scopes.define(name, callee, sealed);
}

export function resolve(run: Elaboration, scopes: Scopes<Callee>, name: string, site?: Site): Callee {
  const found = scopes.function(name);
  if (found) return found.callee;
  const message = `there is no function '${name}'`;
  const fix =
    ourSpelling(name) ??
    didYouMean(name, scopes.functionNames()) ??
    (scopes.valueOf(name) === undefined ? "define it before this line runs" : `'${name}' is a variable`);
  return site ? run.failAt(site, message, fix) : run.fail(message, fix);
}

/** A pointer's function, or an inline one, which stays defined if it has a name. */
export function functionArgument(run: Elaboration, scopes: Scopes<Callee>, argument: Name | Routine): Callee {
  if ("body" in argument) {
    if (argument.name !== undefined) define(run, scopes, argument.name, argument, argument.sealed, argument);
    return argument;
  }
  if (WITHOUT_POINTERS.has(argument.text)) {
    run.failAt(argument, `'${argument.text}' cannot be passed as a pointer`, "wrap it in a function");
  }
  return resolve(run, scopes, argument.text, argument);
}

export function checkArguments(run: Elaboration, callee: Callee, values: number, functions: number): void {
  const isRoutine = "body" in callee;
  const least = isRoutine ? callee.parameters.length : callee.least;
  const most = isRoutine ? least : callee.most;
  const wanted = isRoutine ? callee.functionParameters.length : Number("iterate" in callee);
  if (values >= least && values <= most && functions === wanted) return;
  const listed = (count: string, functionCount: number) =>
    wanted + functions === 0 ? count : `${count} and ${counted(functionCount, "function")}`;
  const takes = listed(least === most ? counted(least, "value") : `${least} or ${most} values`, wanted);
  const given = listed(counted(values, "value"), functions);
  run.fail(`${run.subject} takes ${takes}, but got ${given}`, usageOf(run, callee));
}

function usageOf({ site }: Elaboration, callee: Builtin | Routine): string | undefined {
  if ("body" in callee) return `it is defined as ${callee.file.quote(callee.start, callee.end)}`;
  if (site.op !== "call") return undefined;
  if (site.name === "count") return "countOf(x) and countBy(f) count some of the elements";
  const signature = LIBRARY_HELP.find(({ name }) => name === site.name)?.signature;
  return signature && `write ${signature}`;
}
