// Values for an exposed name, as the invariants that a person would write for them.
import type { Output } from "../../model/model.ts";
import { asDeclared } from "../../model/values.ts";

export function quoted(text: string, quote: '"' | "'"): string {
  return quote + text.replace(quote === '"' ? /["\\]/g : /['\\]/g, "\\$&") + quote;
}

function literalOf(output: Output, data: unknown): string {
  if (output.type !== "list") {
    const text = String(asDeclared(output, data));
    return output.type === "char" ? quoted(text, "'") : text;
  }
  if (typeof data === "string") return quoted(data, '"');
  return `[${(data as unknown[]).map((item) => literalOf(output.items[0], item)).join(", ")}]`;
}

function invariant(label: string, condition: string): string {
  return `invariant ${quoted(label, '"').replace(/[{}]/g, "\\$&")}: ${condition};`;
}

/** `map` keeps holes and `include?` skips them. */
const isPresent = (list: string, slot: number) => `${list}.map(function (item, at) { return at; }).include?(${slot})`;

/** `data` has passed as an assignment, unless it `isShown` as a solution is, with its holes left out. */
export function invariantsFor(output: Output, data: unknown, path: string, isShown: boolean): string[] {
  if (data === undefined || data === null) return [];
  if (output.type !== "list") {
    return [invariant(`${path} = ${asDeclared(output, data)}`, `${path} == ${literalOf(output, data)}`)];
  }
  const [first] = output.items;
  const isFree = (character: string) =>
    character === "." && !(first && "symbols" in first && first.symbols.includes("."));
  const slots = typeof data === "string" ? Array.from(data, (each) => (isFree(each) ? undefined : each)) : data;
  if (output.present && isShown && Array.isArray(slots)) {
    const whole = slots.length === 0 ? `${path}.length == 0` : `${path} == ${literalOf(output, data)}`;
    return [invariant(`${path} is as solved`, whole)];
  }
  return output.items.flatMap((item, slot) => {
    const value = Array.isArray(slots) && slot >= slots.length ? null : (slots as unknown[])[slot];
    const inner = invariantsFor(item, value, `${path}[${slot}]`, isShown);
    if (!output.present || value === undefined) return inner;
    if (value === null) return [invariant(`${path}[${slot}] = null`, `!${isPresent(path, slot)}`)];
    return [invariant(`${path}[${slot}] is present`, isPresent(path, slot)), ...inner];
  });
}
