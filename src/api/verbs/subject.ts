import { timedAsync } from "../../base/stats.ts";
import type { Context, Kit } from "../../kits/kit.ts";
import type { Fact, Model, Values } from "../../model/model.ts";
import type { Valuation } from "../../model/values.ts";

/** One puzzle with its kit. It builds the model only if asked, so a tuned path pays for none. */
export class Subject {
  /** The latest solution of the model that a search has found. */
  solved: Valuation | undefined;
  private built: Promise<Model> | undefined;

  constructor(
    readonly kit: Kit,
    readonly puzzle: unknown,
    readonly context: Context,
    private readonly withHints = false,
  ) {}

  model(): Promise<Model> {
    this.built ??= this.buildModel();
    return this.built;
  }

  /** The model whose solutions count: with objectives, that is the optimal ones. */
  async decidedModel(): Promise<Model> {
    const model = await this.model();
    if (model.objectives.length === 0) return model;
    const { findBest, pinObjectives } = await import("./general.ts");
    const best = await findBest(model, this.context);
    const decided = best ? pinObjectives(model, best) : { ...model, objectives: [] };
    this.built = Promise.resolve(decided);
    return decided;
  }

  solutionOf(values: Values): unknown {
    return this.kit.answers?.solutionOf(this.puzzle, values) ?? values;
  }

  /** The facts in data that is shaped like a solution. */
  async factsOf(data: unknown): Promise<Fact[]> {
    if (this.kit.answers) return this.kit.answers.factsOf(this.puzzle, { data });
    const { factsInValues } = await import("../../model/partial-values.ts");
    return factsInValues(await this.model(), data);
  }

  verified(solution: unknown): unknown {
    if (this.kit.verify?.(this.puzzle, solution) ?? true) return solution;
    throw new Error(`the ${this.kit.kind} search gave an answer that breaks the puzzle's rules`);
  }

  private async buildModel(): Promise<Model> {
    const { kit, puzzle, context } = this;
    const model = await timedAsync(context.stats, "modelSeconds", () => kit.model(puzzle, context, this.withHints));
    return context.options.ignoreObjective ? { ...model, objectives: [] } : model;
  }
}
