import * as v from "valibot";

import { KINDS, type Kind } from "../engine/core.ts";
import { DELTA } from "./delta.ts";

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
  /** A lesson's exercise, which is not listed among the user's work. */
  isExercise?: boolean;
  /** A setter's own work, which shows its solution. A link to the same puzzle never opens it. */
  isDesign?: boolean;
}

const MOVES = v.object({ past: v.array(DELTA), future: v.array(DELTA), run: v.optional(v.string()) });
export type Moves = v.InferOutput<typeof MOVES>;

/** How much of the answer is entered, in hundredths, or how the game ended. */
const STANDING = v.union([v.number(), v.picklist(["solved", "revealed"])]);
export type Standing = v.InferOutput<typeof STANDING>;

/** Work opens without any of these that is damaged. */
export const EXTRAS = v.object({
  moves: v.fallback(v.optional(MOVES), undefined),
  standing: v.fallback(v.optional(STANDING), undefined),
  isDesign: v.fallback(v.optional(v.boolean()), undefined),
  isExercise: v.fallback(v.optional(v.boolean()), undefined),
});

/** One piece of saved work. */
export interface Work<State = unknown> extends Draft<State> {
  id: string;
  state: State;
  /** In milliseconds since 1970. */
  updated: number;
  moves?: Moves;
  standing?: Standing;
}

/** The puzzle in data from a link or from storage. */
export const DRAFT = v.object({
  kind: v.picklist(KINDS),
  title: v.string(),
  text: v.string(),
  options: v.optional(v.record(v.string(), v.unknown()), {}),
});

/** The arguments that make a verb answer this puzzle: `verbs.check(...ask(work, controls))`. */
export function ask<const More extends object>({ kind, text, options }: Omit<Draft, "title">, more?: More) {
  return [text, { ...options, kind, ...more } as { kind: Kind } & More] as const;
}
