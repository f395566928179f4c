import type { Fact } from "../model/model.ts";

/** One deduction: these rules and earlier facts are enough to learn these new ones. */
export interface Step {
  text: string;
  technique: string | null;
  rules: string[];
  uses: Fact[];
  learns: Fact[];
  /** The names of the places to look at. */
  focus: string[];
  /** For a step that supposes something: its links. The first learns the supposition, and the last is the contradiction. */
  chain?: Step[];
  /** What to draw, in the kit's own terms. */
  pattern?: unknown;
}

/** The number of a step's links at all depths, or 1 if it has none. */
export function lengthOf({ chain }: Step): number {
  return chain?.reduce((length, link) => length + (link.chain ? 1 + lengthOf(link) : 1), 0) ?? 1;
}

/** The places that these facts speak of, each once. */
export const namesIn = (facts: readonly Fact[]): string[] => [...new Set(facts.map(({ name }) => name))];

/** Receives each step as it is found, and says whether to go on. */
export type StepListener = (step: Step) => boolean;

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

export interface Grade {
  rating: number;
  level: Level;
  /** How many steps used each technique. */
  techniques: Record<string, number>;
}
