import { PuzzleError } from "../../base/errors.ts";
import { timedAsync } from "../../base/stats.ts";
import type { Context, Kit } from "../../kits/kit.ts";
import type { PartialAnswer } from "../../kits/options.ts";
import type { Model, Values } from "../../model/model.ts";
import type { Finding } from "../results.ts";

export interface Request {
  report?(finding: Finding): void;
  /** False leaves the solutions that were reported out of the result, so that a long list takes no memory. */
  keep?: boolean;
  /** For `whyNot`. */
  answer?: PartialAnswer;
}

/** One verb's work on one puzzle. It builds the model only if asked, so a tuned path pays for none. */
export class Task {
  private built: Promise<Model> | undefined;

  constructor(
    readonly kit: Kit,
    readonly puzzle: unknown,
    readonly context: Context,
    readonly request: Request,
  ) {}

  /** False if the user named a solver, which the kit's own search would pass over. */
  get tuned(): boolean {
    return this.context.options.solver === undefined;
  }

  model(): Promise<Model> {
    this.built ??= this.buildModel();
    return this.built;
  }

  /** The model whose solutions count: with objectives, that is the optimal ones. */
  async decidedModel(): Promise<Model> {
    const model = await this.model();
    if (model.objectives.length === 0) return model;
    const { Search, optimise, pinObjectives } = await import("./general.ts");
    const best = Search.using(model, await this.context.engine(), {}, optimise);
    const decided = best ? pinObjectives(model, best) : { ...model, objectives: [] };
    this.built = Promise.resolve(decided);
    return decided;
  }

  solutionOf(values: Values): unknown {
    return this.verified(this.kit.solutionOf(this.puzzle, values));
  }

  verified(solution: unknown): unknown {
    if (this.kit.verify(this.puzzle, solution)) return solution;
    throw new Error(`the ${this.kit.kind} search gave an answer that breaks the puzzle's rules`);
  }

  /** Reports up to `wanted` solutions. True if there are no more. */
  async solutions(wanted: number, found: (solution: unknown) => void): Promise<boolean> {
    const { kit, puzzle, context } = this;
    if (kit.search && this.tuned)
      return kit.search(puzzle, wanted, (solution) => found(this.verified(solution)), context);
    const [{ enumerate }, engine, model] = await Promise.all([
      import("./general.ts"),
      context.engine(),
      this.decidedModel(),
    ]);
    let left = wanted;
    for (const values of enumerate(model, engine)) {
      found(this.solutionOf(values));
      if (--left === 0) return false;
    }
    return true;
  }

  async hasSolution(): Promise<boolean> {
    let any = false;
    await this.solutions(1, () => {
      any = true;
    });
    return any;
  }

  /** An option that must be a whole number of at least 1, if it is given. */
  counting(name: "n" | "limit" | "steps", otherwise: number): number {
    const value = this.context.options[name];
    if (value === undefined) return otherwise;
    // As in Sentient, asking for no solutions asks for all of them.
    if (name === "n" && value === 0) return Number.POSITIVE_INFINITY;
    if (Number.isInteger(value) && value >= 1) return value;
    throw new PuzzleError(`${name} must be a whole number of at least 1, not ${value}`);
  }

  private async buildModel(): Promise<Model> {
    const { kit, puzzle, context } = this;
    const model = await timedAsync(context.stats, "modelSeconds", () => kit.model(puzzle, context));
    return context.options.ignoreObjective ? { ...model, objectives: [] } : model;
  }
}
