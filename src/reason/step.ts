import type { Fact } from "../model/model.ts";

/** One deduction: these rules and earlier facts are enough to learn these new ones. */
export interface Step {
  text: string;
  technique: string | null;
  rules: string[];
  uses: Fact[];
  learns: Fact[];
  /** What to draw, in the kit's own terms. */
  pattern?: unknown;
}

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
