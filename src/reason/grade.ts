import type { Model } from "../model/model.ts";
import type { Engine } from "../search/engine.ts";
import { type Deduction, deduce } from "./deduce.ts";
import { type Grade, LEVELS, type Level } from "./step.ts";

/** The ratings at which medium, hard, expert and extreme begin. */
const LEVEL_STARTS: readonly number[] = [2, 3, 4, 6];

/** 1 for what a single rule shows at sight, 2 for what it shows on trial, then more with each rule held in mind. */
function effortOf({ method, rules }: Deduction): number {
  if (rules.length === 0) return 0;
  if (rules.length === 1) return method === "direct" ? 1 : 2;
  return rules.length <= 4 ? rules.length + 1 : Math.min(9, Math.ceil(Math.log2(rules.length)) + 3);
}

function techniqueOf({ method, rules }: Deduction): string {
  if (rules.length === 0) return "elimination";
  if (rules.length === 1) return method === "direct" ? "one rule" : "one rule, by trial";
  return ["two rules", "three rules"][rules.length - 2] ?? "four or more rules";
}

export function levelOf(rating: number, levelStarts = LEVEL_STARTS): Level {
  return LEVELS[levelStarts.filter((start) => rating >= start).length];
}

/** The whole part of the rating is the hardest step's effort; the fraction grows with how often that effort is needed. */
export function gradeOf(deductions: readonly Deduction[], levelStarts: readonly number[]): Grade {
  const techniques: Record<string, number> = {};
  for (const technique of deductions.map(techniqueOf)) techniques[technique] = (techniques[technique] ?? 0) + 1;
  const efforts = deductions.map(effortOf);
  const hardest = efforts.reduce((a, b) => Math.max(a, b), 0);
  const repeats = Math.max(1, efforts.filter((effort) => effort === hardest).length);
  const rating = Math.round(10 * hardest + Math.min(9, Math.log2(repeats) * 1.5)) / 10;
  return { rating, level: levelOf(rating, levelStarts), techniques };
}

export function gradeModel(model: Model, engine: Engine, levelStarts = LEVEL_STARTS): Grade {
  const deductions: Deduction[] = [];
  deduce(model, engine, [], (deduction) => deductions.push(deduction) > 0);
  return gradeOf(deductions, levelStarts);
}
