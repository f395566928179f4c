import { KINDS, type Kind } from "../engine/core.ts";

/** A puzzle that can be opened or shared. */
export interface Draft<State = unknown> {
  kind: Kind;
  title: string;
  /** What the kind's reader takes. */
  text: string;
  /** The kind's own options, as JSON. They go into a share link. */
  options?: Record<string, unknown>;
  /** The screen's own record of progress, as JSON. It stays out of a share link. */
  state?: State;
}

/** One piece of saved work. */
export interface Work<State = unknown> extends Draft<State> {
  id: string;
  state: State;
  /** In milliseconds since 1970. */
  updated: number;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The puzzle in data from a link or from storage. Undefined if it is not shaped like one. */
export function draftIn(data: unknown): Draft | undefined {
  if (!isRecord(data)) return undefined;
  const { title, text, options = {} } = data;
  const kind = KINDS.find((known) => known === data.kind);
  if (!kind || typeof title !== "string" || typeof text !== "string" || !isRecord(options)) return undefined;
  return { kind, title, text, options };
}

/** The arguments that make a verb answer this puzzle: `verbs.check(...ask(work, controls))`. */
export function ask<const More extends object>({ kind, text, options }: Omit<Draft, "title">, more?: More) {
  return [text, { ...options, kind, ...more } as { kind: Kind } & More] as const;
}
