import { PuzzleError } from "../base/errors.ts";
import { isRecord } from "../base/json.ts";
import { type Slot, slotsOf, valuesOfSlot } from "./facts.ts";
import type { Fact, Model, Output, Scalar } from "./model.ts";
import { asDeclared } from "./values.ts";

/** The facts that say that no value stands at a place, which is how a list is known to end before it. */
type Vacancy = (name: string) => Fact[];

/** The facts in an object shaped like one of the model's solutions, with null or "." for what is unknown. */
export function factsInValues(model: Model, data: unknown): Fact[] {
  const names = [...model.outputs.keys()];
  const isObject = isRecord(data);
  if (!isObject && names.length !== 1) {
    throw new PuzzleError("an answer must be an object of exposed names", { fix: `use the names ${names.join(", ")}` });
  }
  let slots: Map<string, Slot> | undefined;
  const vacancy: Vacancy = (name) => {
    slots ??= new Map(slotsOf(model).map((slot) => [slot.name, slot]));
    const slot = slots.get(name);
    return ((slot && valuesOfSlot(model.graph, slot)) ?? []).map((not) => ({ name, not }));
  };
  return (isObject ? Object.entries(data) : [[names[0], data] as const]).flatMap(([name, value]) => {
    const output = model.outputs.get(name);
    if (!output) throw new PuzzleError(`"${name}" is not exposed`, { fix: `use the names ${names.join(", ")}` });
    return factsIn(output, name, value, vacancy);
  });
}

function factsIn(output: Output, name: string, value: unknown, vacancy: Vacancy): Fact[] {
  const isSymbol = "symbols" in output && output.symbols.includes(value as string);
  if (value === null || value === undefined || (value === "." && !isSymbol)) return [];
  if (output.type !== "list") {
    if (typeof value === "object") throw new PuzzleError(`${name} is a single value, not a list`);
    return [{ name, is: asDeclared(output, value) as Scalar }];
  }
  const items = typeof value === "string" && output.items[0]?.type === "char" ? [...value] : value;
  if (typeof items !== "object") throw new PuzzleError(`${name} is a list, not a single value`);
  const length = output.items.length;
  if (Array.isArray(items) && (output.present ? items.length > length : items.length !== length)) {
    throw new PuzzleError(`${name} has ${output.present ? "at most " : ""}${length} items, not ${items.length}`, {
      fix: "write null for each one that is unknown",
    });
  }
  // A list with holes shows its items further forward, so there any of them may stand at any place.
  const longest = output.items.reduce(
    (a, b) => (b.type === "list" && a.type === "list" && b.items.length > a.items.length ? b : a),
    output.items[0],
  );
  const facts = Object.entries(items as object).flatMap(([slot, item]) => {
    const inner = /^\d+$/.test(slot) ? output.items[Number(slot)] : undefined;
    if (!inner) throw new PuzzleError(`${name} has no slot ${slot}`);
    const shape = output.present && longest.type === "list" ? { ...longest, present: longest.present ?? [] } : inner;
    return factsIn(shape, `${name}[${slot}]`, item, vacancy);
  });
  return output.present && Array.isArray(items) ? [...facts, ...vacancy(`${name}[${items.length}]`)] : facts;
}
