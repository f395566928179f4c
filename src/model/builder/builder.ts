import { PuzzleError } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import type { Place } from "../../board/place.ts";
import { TRUE } from "../graph.ts";
import type { Model, Note, Objective, Output, Scalar, Term } from "../model.ts";
import { givenRule, makeRule, type Rule, type RuleHeading } from "../rule.ts";
import { Board } from "./board.ts";
import {
  asBool,
  asInt,
  BoolExpr,
  type BoolLike,
  EnumExpr,
  Expr,
  exactInteger,
  expected,
  IntExpr,
  type IntLike,
  listOf,
  owned,
  smallInteger,
} from "./expressions.ts";
import { Vocabulary } from "./vocabulary.ts";

/** What `build` can expose: an expression, or arrays of them to any depth. */
type Exposable = Expr | readonly Exposable[];

/** The type that something exposed has in a solution. */
type Solved<T> =
  T extends Expr<infer Value>
    ? Value
    : T extends readonly (infer Item)[]
      ? [Item] extends [EnumExpr<string, "char">]
        ? string
        : Solved<Item>[]
      : never;

/** A finished model, for `solve` and the other verbs. `Solution` is the type of its solutions. */
export interface BuiltModel<Solution = unknown> extends Model {
  /** Only carries the type. */
  readonly solutionType?: Solution;
}

/** One condition or several, in arrays to any depth. */
type Conditions = BoolLike | readonly Conditions[];

interface Given {
  slot: Expr;
  value: Scalar;
  term: Term;
  label?: string;
  places?: readonly Place[];
}

/** A label, alone or with more that is known of the rule. */
type Heading = string | Omit<RuleHeading, "role">;

const BACKGROUND: RuleHeading = { id: "background", label: "the rules of the puzzle", role: "background" };
const MAX_LENGTH = 20_000_000;

/** States a puzzle from TypeScript: make unknowns, state labelled rules about them, then `build`. */
export class ModelBuilder extends Vocabulary {
  private readonly rules = new Map<string, Rule>();
  private readonly givens: Given[] = [];
  private readonly notes: Note[] = [];
  private readonly objectives: Objective[] = [];

  /** A new unknown that is true or false. */
  bool(): BoolExpr {
    return new BoolExpr(this.graph, this.graph.newBool());
  }

  /** A new unknown from `min` to `max`, both included. */
  int(min: number | bigint, max: number | bigint): IntExpr {
    const [low, high] = [exactInteger(min), exactInteger(max)];
    if (low > high) throw new PuzzleError(`the range ${low}..${high} is empty`);
    return new IntExpr(this.graph, low === high ? this.graph.int(low) : this.graph.newInt(low, high));
  }

  /** A new unknown that is one of the names. */
  enum<const Name extends string>(names: readonly Name[]): EnumExpr<Name> {
    return this.named(names, "enum");
  }

  /** A new unknown letter. An exposed array of them is one string in a solution. */
  char(alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"): EnumExpr<string, "char"> {
    if (typeof alphabet !== "string") throw expected("an alphabet as a string", alphabet);
    return this.named([...alphabet], "char");
  }

  /** An array of what `make` returns for each index. */
  array<T>(length: number, make: (index: number) => T): T[] {
    if (smallInteger(length) < 0 || length > MAX_LENGTH) throw expected(`a length from 0 to ${MAX_LENGTH}`, length);
    if (typeof make !== "function") throw expected("a function that makes each item", make);
    return Array.from({ length }, (_, index) => make(index));
  }

  /** An array of rows of what `make` returns for each cell. */
  grid<T>(height: number, width: number, make: (row: number, column: number) => T): T[][] {
    if (typeof make !== "function") throw expected("a function that makes each cell", make);
    return this.array(height, (row) => this.array(width, (column) => make(row, column)));
  }

  /** The geometry of a board of this size, to lay unknowns on. */
  board(width: number, height: number): Board {
    return new Board(width, height);
  }

  /** The conditions must hold. Explanations and clashes cite the label. Calls with one label, or one id, make one rule. */
  rule(heading: Heading, ...conditions: Conditions[]): void {
    const hasId = typeof heading === "object" && typeof heading?.id === "string";
    const label = checkedLabel(hasId ? heading.label : (heading as string));
    const whole = hasId ? { ...heading, id: `stated ${heading.id}` } : { id: `labelled ${label}`, label };
    addRule(this.rules, makeRule(whole, this.termsOf(conditions)));
  }

  /** The conditions go without saying: they always hold, and are never cited. */
  background(...conditions: Conditions[]): void {
    addRule(this.rules, makeRule(BACKGROUND, this.termsOf(conditions)));
  }

  /** Fixes one slot. Explanations start from it. The default label is like `grid[0][1] = 5`. */
  given<Value extends Scalar>(
    slot: Expr<Value>,
    value: NoInfer<Value>,
    label?: string,
    places?: readonly Place[],
  ): void {
    if (!(slot instanceof Expr)) throw expected("an expression", slot);
    if ((value as unknown) instanceof Expr) throw expected("a constant", value);
    const { term } = owned(this.graph, slot).eq(value);
    this.givens.push({ slot, value, term, places, label: label === undefined ? undefined : checkedLabel(label) });
  }

  /** Lets explanations note down that `name` is `value` when the condition holds, and that it is not otherwise. */
  note(name: string, value: Scalar, holds: BoolLike): void {
    this.notes.push({ name: checkedLabel(name), value, term: asBool(this.graph, holds).term });
  }

  /** Several objectives are taken in order. */
  minimize(cost: IntLike): void {
    this.addObjective("minimize", cost);
  }

  maximize(gain: IntLike): void {
    this.addObjective("maximize", gain);
  }

  /** The model so far, whose solutions hold these names. Unknowns left out never multiply solutions. */
  build<const Outputs extends Record<string, Exposable>>(
    exposed: Outputs,
  ): BuiltModel<{ -readonly [Name in keyof Outputs]: Solved<Outputs[Name]> }> {
    if (!isRecord(exposed) || exposed instanceof Expr) {
      throw expected("an object of names to expose, such as { grid }", exposed);
    }
    if (Object.keys(exposed).length === 0) {
      throw new PuzzleError("the model exposes nothing, so it has no answer", {
        fix: "name the answer: build({ grid })",
      });
    }
    const rules = structuredClone(this.rules);
    const paths = new Map<Term, string>();
    const outputOf = (item: Exposable, path: string): Output => {
      if (Array.isArray(item)) return { type: "list", items: item.map((part, at) => outputOf(part, `${path}[${at}]`)) };
      if (!(item instanceof Expr)) throw expected(`an expression or an array for ${path}`, item);
      if (item.defined !== TRUE)
        addRule(rules, makeRule({ id: `defined ${path}`, label: `${path} has a value` }, [item.defined]));
      if (!paths.has(item.term)) paths.set(item.term, path);
      return owned(this.graph, item).output();
    };
    const outputs = new Map(Object.entries(exposed).map(([name, item]) => [name, outputOf(item, name)]));
    this.givens.forEach(({ slot, value, term, label, places }, index) => {
      const path = paths.get(slot.term);
      const rule = { ...givenRule(path ?? `given ${index + 1}`, value, [term], places), slot: path };
      addRule(rules, label === undefined ? rule : { ...rule, id: `given as ${label}`, label });
    });
    const { graph, objectives, notes } = this;
    return { graph, rules: [...rules.values()], outputs, objectives: [...objectives], notes: [...notes] };
  }

  private named<Name extends string, Kind extends "enum" | "char">(names: readonly Name[], kind: Kind) {
    const seen = new Set<string>();
    for (const name of listOf(names)) {
      if (typeof name !== "string") throw expected("a name as a string", name);
      if (seen.has(name)) throw new PuzzleError(`"${name}" is listed twice`);
      seen.add(name);
    }
    if (seen.size === 0) throw new PuzzleError("expected at least one name to choose from");
    return new EnumExpr(this.graph, this.int(0, names.length - 1).term, [...names], kind);
  }

  private termsOf(conditions: readonly unknown[]): Term[] {
    return this.booleans(conditions.flat(Number.POSITIVE_INFINITY));
  }

  private addObjective(direction: Objective["direction"], value: IntLike): void {
    const { term, defined } = asInt(this.graph, value);
    if (defined !== TRUE)
      addRule(this.rules, makeRule({ id: "objective", label: "the objective has a value" }, [defined]));
    this.objectives.push({ direction, term });
  }
}

function checkedLabel(label: string): string {
  if (typeof label !== "string" || label === "") throw expected("a label first", label);
  return label;
}

function addRule(rules: Map<string, Rule>, rule: Rule): void {
  const known = rules.get(rule.id);
  if (!known) rules.set(rule.id, rule);
  else {
    for (const term of rule.terms) known.terms.push(term);
    if (rule.places.length > 0) known.places = [...known.places, ...rule.places];
  }
}
