import { PuzzleError } from "../base/errors.ts";
import type { Int } from "../base/integer.ts";
import { isRecord } from "../base/json.ts";
import { FALSE, type Graph, TRUE } from "../model/graph.ts";
import type { ListOutput, Model, Output, Rule, ScalarOutput, Term } from "../model/model.ts";
import { givenRule, makeRule } from "../model/rule.ts";
import { asDeclared, hasValue } from "../model/values.ts";
import { describeData, integerIn } from "./data.ts";
import { didYouMean } from "./suggest.ts";

export interface AssignmentOptions {
  /** `null` leaves a slot free if it cannot be a hole. In Sentient that is an error. */
  nullIsFree?: boolean;
  /** Where the assignment came from, for messages. */
  file?: string;
}

/** The model with one more "given" rule for each assigned slot. It shares the original's graph. */
export function applyAssignment(model: Model, assignment: unknown, options: AssignmentOptions = {}): Model {
  const assigner: Assigner = new Assigner(model.graph, options);
  if (!isRecord(assignment)) {
    assigner.fail(`expected an object of exposed names, but got ${describeData(assignment)}`, "write {name: value}");
  }
  for (const [name, data] of Object.entries(assignment)) {
    const output = model.outputs.get(name);
    if (!output) {
      const names = [...model.outputs.keys()];
      const listed = names.length > 0 ? `the exposed names are ${names.join(", ")}` : `add expose ${name};`;
      assigner.fail(`'${name}' is not exposed`, didYouMean(name, names) ?? listed);
    }
    if (data === undefined || data === null)
      assigner.fail(`${name} cannot be ${data}`, "to leave it free, leave it out");
    assigner.assign(output, data, name, []);
  }
  return { ...model, rules: [...model.rules, ...assigner.rules] };
}

class Assigner {
  readonly rules: Rule[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly options: AssignmentOptions,
  ) {}

  fail(cause: string, fix?: string): never {
    throw new PuzzleError(`bad assignment: ${cause}`, { file: this.options.file, ...(fix && { fix }) });
  }

  /** `present` says that the slots on the way to this one are no holes. */
  assign(output: Output, data: unknown, path: string, present: Term[]): void {
    if (output.type !== "list") {
      const value = asDeclared(output, data);
      const holds = this.equals(output, value, path);
      this.rules.push(givenRule(path, value, [...present, holds]));
      return;
    }
    const before = this.rules.length;
    if (Array.isArray(data)) this.assignList(output, data, path, present);
    else if (isRecord(data)) this.assignSlots(output, data, path, present);
    else if (typeof data === "string" && output.items[0]?.type === "char") {
      const { symbols } = output.items[0];
      const isFree = (character: string) => character === "." && !symbols.includes(".");
      const characters = Array.from(data, (character) => (isFree(character) ? undefined : character));
      this.assignList(output, characters, path, present);
    } else this.fail(`${path} is an array, but got ${describeData(data)}`);
    if (this.rules.length === before && present.length > 0) this.add(`${path} is present`, present);
  }

  /** A given that is about an array's holes, and fixes no one slot. */
  private add(label: string, terms: Term[]): void {
    this.rules.push(makeRule({ id: `given ${label}`, label, role: "given" }, terms));
  }

  private assignList(list: ListOutput, data: unknown[], path: string, present: Term[]): void {
    const { length } = list.items;
    if (data.length > length || (data.length < length && !list.present)) {
      const fix = `leave a slot free with ${this.options.nullIsFree ? "null" : "undefined"}, or list slots: {0: ...}`;
      this.fail(`${path} has ${length} slots, but got ${data.length}`, data.length < length ? fix : undefined);
    }
    for (let slot = 0; slot < data.length; slot++) this.assignSlot(list, slot, data[slot], path, present);
    const holes = (list.present ?? []).slice(data.length).map((term) => this.graph.not(term));
    if (holes.length === 0) return;
    this.add(data.length === 0 ? `${path} = []` : `${path} ends at slot ${data.length - 1}`, [...present, ...holes]);
  }

  private assignSlots(list: ListOutput, data: Record<string, unknown>, path: string, present: Term[]): void {
    for (const [key, item] of Object.entries(data)) {
      if (!/^(0|[1-9]\d*)$/.test(key) || Number(key) >= list.items.length) {
        this.fail(`${path} has no slot ${describeData(key)}`, `its slots are 0 to ${list.items.length - 1}`);
      }
      this.assignSlot(list, Number(key), item, path, present);
    }
  }

  private assignSlot(list: ListOutput, slot: number, data: unknown, listPath: string, outer: Term[]): void {
    if (data === undefined) return;
    const path = `${listPath}[${slot}]`;
    const present = list.present?.[slot] ?? TRUE;
    if (data !== null) this.assign(list.items[slot], data, path, present === TRUE ? outer : [...outer, present]);
    else if (present !== TRUE) this.rules.push(givenRule(path, null, [...outer, this.graph.not(present)]));
    else if (!this.options.nullIsFree) this.fail(`${path} cannot be a hole`, "undefined leaves a slot free");
  }

  private equals(output: ScalarOutput, data: unknown, path: string): Term {
    const raw = this.rawValue(output, data, path);
    return raw === undefined ? FALSE : hasValue(this.graph, output.term, raw);
  }

  /** A value that a declared unknown cannot take is a mistake. For a derived value it merely leaves no solution. */
  private rawValue(output: ScalarOutput, data: unknown, path: string): boolean | Int | undefined {
    const { graph } = this;
    const wrong = (kind: string, fix?: string) => this.fail(`${path} is ${kind}, but got ${describeData(data)}`, fix);
    if ("symbols" in output) {
      const { type, symbols, term } = output;
      const name = type === "char" && typeof data === "number" ? String(data) : data;
      const position = typeof name === "string" ? symbols.indexOf(name) : -1;
      if (position >= 0) return position;
      if (type === "char" && typeof name === "string" && [...name].length === 1 && !graph.isUnknown(term))
        return undefined;
      const kind = type === "char" ? `a character of "${symbols.join("")}"` : `one of ${symbols.join(", ")}`;
      return wrong(kind, typeof name === "string" ? didYouMean(name, symbols) : undefined);
    }
    if (output.type === "bool") return typeof data === "boolean" ? data : wrong("true or false");
    const value = integerIn(data) ?? wrong("a whole number");
    const [min, max] = graph.range(output.term);
    if (!graph.isUnknown(output.term) || (value >= min && value <= max)) return value;
    return wrong(
      `from ${min} to ${max}`,
      value === 0 && this.options.nullIsFree ? "null leaves a slot free" : undefined,
    );
  }
}
