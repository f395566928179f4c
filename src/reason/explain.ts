import type { Fact, Model } from "../model/model.ts";
import type { Engine } from "../search/engine.ts";
import { type Deduction, deduce, type Outcome } from "./deduce.ts";
import type { Step, StepListener } from "./step.ts";
import { type FactWording, sentenceOf } from "./wording.ts";

export interface Explaining {
  /** Must agree with some solution. */
  known?: readonly Fact[];
  wordFact?: FactWording;
}

export function stepOf(deduction: Deduction, wordFact?: FactWording): Step {
  const { rules, givens, uses, learns } = deduction;
  const labels = [...rules, ...givens].map(({ label }) => label);
  return { text: sentenceOf(deduction, wordFact), technique: null, rules: labels, uses, learns };
}

/** The general explainer: steps for any model, each as soon as it is found. */
export function explainModel(model: Model, engine: Engine, settings: Explaining, onStep: StepListener): Outcome {
  return deduce(model, engine, settings.known ?? [], (deduction) => onStep(stepOf(deduction, settings.wordFact)));
}
