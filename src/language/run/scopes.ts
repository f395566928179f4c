import type { Value } from "../values/value.ts";

export interface Binding<T> {
  readonly name: string;
  value: T;
  /** The scope that made it. */
  readonly level: number;
  readonly shadowed: Binding<T> | undefined;
}

export type Variable = Binding<Value>;

/** The innermost binding of each name, so that a look-up costs the same however deep the calls are. */
class Bindings<T> {
  private readonly innermost = new Map<string, Binding<T> | undefined>();
  readonly all: Binding<T>[] = [];

  find(name: string): Binding<T> | undefined {
    return this.innermost.get(name);
  }

  bind(name: string, value: T, level: number): void {
    const shadowed = this.innermost.get(name);
    if (shadowed?.level === level) {
      shadowed.value = value;
      return;
    }
    const binding = { name, value, level, shadowed };
    this.innermost.set(name, binding);
    this.all.push(binding);
  }

  drop(level: number): void {
    while (this.all.length > 0 && this.all[this.all.length - 1].level === level) {
      const { name, shadowed } = this.all.pop() as Binding<T>;
      this.innermost.set(name, shadowed);
    }
  }
}

/** What the variables from outside a `when` held before it first assigned them. */
interface Journal {
  readonly level: number;
  readonly before: Map<Variable, Value>;
  readonly outer: Journal | undefined;
}

/** Names are resolved along the chain of calls. A plain function hides its caller's variables, but not its functions. */
export class Scopes<Callee> {
  /** Params, enums and their members: read-only, and visible everywhere. */
  readonly constants = new Map<string, Value>();
  private readonly variables = new Bindings<Value>();
  private readonly functions = new Bindings<{ callee: Callee; sealed: boolean }>();
  /** For each open scope, the outermost level whose variables it sees. */
  private readonly horizons = [0];
  /** How many scopes are open. */
  level = 0;
  private journal: Journal | undefined;

  enter(seesOuter: boolean): void {
    this.horizons.push(seesOuter ? this.horizons[this.level] : this.level + 1);
    this.level++;
  }

  leave(): void {
    this.variables.drop(this.level);
    this.functions.drop(this.level);
    this.horizons.pop();
    this.level--;
  }

  variable(name: string): Variable | undefined {
    const binding = this.variables.find(name);
    return binding && binding.level >= this.horizons[this.level] ? binding : undefined;
  }

  valueOf(name: string): Value | undefined {
    return this.variable(name)?.value ?? this.constants.get(name);
  }

  /** Whether a caller has this variable, out of sight. */
  isHidden(name: string): boolean {
    return this.variables.find(name) !== undefined && !this.variable(name);
  }

  visibleNames(): string[] {
    const visible = this.variables.all.filter(({ level }) => level >= this.horizons[this.level]);
    return [...visible.map(({ name }) => name), ...this.constants.keys()];
  }

  bind(name: string, value: Value): void {
    this.variables.bind(name, value, this.level);
  }

  rebind(variable: Variable, value: Value): void {
    const { journal } = this;
    if (journal && variable.level <= journal.level && !journal.before.has(variable)) {
      journal.before.set(variable, variable.value);
    }
    variable.value = value;
  }

  /** From here to `undo`, assignments to the variables that exist now are on trial. */
  beginTrial(): void {
    this.journal = { level: this.level, before: new Map(), outer: this.journal };
  }

  /** Puts those variables back, and returns what they had become. */
  undo(): Map<Variable, Value> {
    const { before, outer } = this.journal as Journal;
    this.journal = outer;
    const after = new Map<Variable, Value>();
    for (const [variable, value] of before) {
      after.set(variable, variable.value);
      variable.value = value;
    }
    return after;
  }

  function(name: string): { callee: Callee; sealed: boolean } | undefined {
    return this.functions.find(name)?.value;
  }

  functionNames(): string[] {
    return this.functions.all.map(({ name }) => name);
  }

  define(name: string, callee: Callee, sealed: boolean): void {
    this.functions.bind(name, { callee, sealed }, this.level);
  }
}
