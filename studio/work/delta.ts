// The difference between two JSON values, which can be played either way.
import * as v from "valibot";
import { isRecord } from "../../src/base/json.ts";

/** Changes within an object or a list; a piece of text replaced `at` an offset; or a whole value replaced. */
export type Delta = { within: Record<string, Delta> } | { at?: number; from?: unknown; to?: unknown };

export const DELTA: v.GenericSchema<Delta> = v.union([
  v.object({
    within: v.record(
      v.string(),
      v.lazy(() => DELTA),
    ),
  }),
  v.object({ at: v.optional(v.number()), from: v.optional(v.unknown()), to: v.optional(v.unknown()) }),
]);

type Parts = Record<string, unknown>;

function textDelta(from: string, to: string): Delta {
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && from[start] === to[start]) start++;
  while (start + end < shorter && from.at(-1 - end) === to.at(-1 - end)) end++;
  return { at: start, from: from.slice(start, from.length - end), to: to.slice(start, to.length - end) };
}

/** Undefined if they are alike. */
export function deltaOf(from: unknown, to: unknown): Delta | undefined {
  if (from === to) return undefined;
  if (typeof from === "string" && typeof to === "string") return textDelta(from, to);
  const areLists = Array.isArray(from) && Array.isArray(to) && from.length === to.length;
  if (!areLists && !(isRecord(from) && isRecord(to))) return { from, to };
  const [before, after] = [from, to] as Parts[];
  const changed = [
    ...Object.keys(before).filter((key) => before[key] !== after[key]),
    ...Object.keys(after).filter((key) => !Object.hasOwn(before, key)),
  ];
  const changes = changed.flatMap((key) => {
    const delta = deltaOf(before[key], after[key]);
    return delta ? [[key, delta] as const] : [];
  });
  return changes.length > 0 ? { within: Object.fromEntries(changes) } : undefined;
}

/** The value as it is at one end of the delta, given how it is at the other. */
export function played(value: unknown, delta: Delta, end: "from" | "to"): unknown {
  if ("within" in delta) {
    const parts = { ...(value as Parts) };
    for (const [key, inner] of Object.entries(delta.within)) {
      parts[key] = played(parts[key], inner, end);
      if (parts[key] === undefined) delete parts[key];
    }
    return Array.isArray(value) ? Object.values(parts) : parts;
  }
  if (delta.at === undefined) return delta[end];
  const [text, replaced] = [String(value), String(delta[end === "to" ? "from" : "to"])];
  return text.slice(0, delta.at) + delta[end] + text.slice(delta.at + replaced.length);
}
