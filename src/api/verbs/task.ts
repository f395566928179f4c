import type { Context, Kit, Search } from "../../kits/kit.ts";
import type { CommonOptions, PartialAnswer } from "../../kits/options.ts";
import type { RuleText } from "../../links/sudoku/read.ts";
import type { Fact, Model } from "../../model/model.ts";
import type { Move, Path } from "../../reason/path.ts";
import type { Finding } from "../results.ts";
import { generalGradingPath, generalPath, generalSearch } from "./general-parts.ts";
import { Subject } from "./subject.ts";

export interface Request {
  report?(finding: Finding): void;
  /** False leaves the solutions that were reported out of the result, so that a long list takes no memory. */
  keep?: boolean;
  /** For `whyNot`. */
  answer?: PartialAnswer;
  /** What came with a link. */
  ruleText?: RuleText;
}

/** The kit's own search, unless the user named a solver, which it would pass over. */
export function tunedSearch(kit: Kit, { solver }: CommonOptions): Kit["search"] {
  return solver === undefined ? kit.search : undefined;
}

/** One verb's work on one puzzle. This is the one place that chooses between a kit's parts and the general ones. */
export class Task extends Subject {
  private readonly tuned: Kit["search"];
  /** Once it has been proved to be the only one. */
  private only: [solution: unknown] | undefined;

  constructor(
    kit: Kit,
    puzzle: unknown,
    context: Context,
    readonly request: Request = {},
    withHints = false,
  ) {
    super(kit, puzzle, context, withHints);
    this.tuned = tunedSearch(kit, context.options);
  }

  search<Question extends Exclude<keyof Search, "count">>(question: Question): Search[Question] {
    return (this.tuned?.[question] ?? generalSearch(this)[question]) as Search[Question];
  }

  path(known: readonly Fact[]): Promise<Path> {
    return this.kit.tutor?.path?.(this.puzzle, known, this.context) ?? generalPath(this, known);
  }

  /** The names that facts about the answer may have. */
  async factNames(): Promise<string[]> {
    const { slotsOf } = await import("../../model/facts.ts");
    return this.kit.tutor?.names?.(this.puzzle) ?? slotsOf(await this.model()).map(({ name }) => name);
  }

  gradingPath(): Promise<Path<Move>> {
    const { kit, puzzle, context } = this;
    return (
      kit.tutor?.gradingPath?.(puzzle, context) ?? kit.tutor?.path?.(puzzle, [], context) ?? generalGradingPath(this)
    );
  }

  /** The model, if it has objectives. A kind with a search of its own has none. */
  async modelToOptimise(): Promise<Model | undefined> {
    const model = this.tuned?.find ? undefined : await this.model();
    return model?.objectives.length ? model : undefined;
  }

  /** Rules in words that came with the puzzle are not read, which is safe only if it is proper without them. */
  async passOverRuleText(): Promise<void> {
    const { text, refusal } = this.request.ruleText ?? {};
    if (text !== undefined) this.context.remark({ unread: text });
    if (!refusal) return;
    const found: unknown[] = [];
    await this.solutions(2, (solution) => found.push(solution));
    if (found.length !== 1) throw refusal(found.length === 0 ? "no solution" : "several solutions");
    this.only = [found[0]];
  }

  /** Reports up to `wanted` solutions. True if there are no more. */
  async solutions(wanted: number, found: (solution: unknown) => void): Promise<boolean> {
    if (this.only) {
      found(this.only[0]);
      return true;
    }
    return this.search("find")(this.puzzle, wanted, (solution) => found(this.verified(solution)), this.context);
  }

  /** As `solutions`, with the total so far in place of each one. */
  count(limit: number, counted: (total: number) => void): Promise<boolean> {
    let total = 0;
    return (
      this.tuned?.count?.(this.puzzle, limit, counted, this.context) ?? this.solutions(limit, () => counted(++total))
    );
  }

  /** How many solutions there are, up to `most`. */
  async solutionsUpTo(most: number): Promise<number> {
    let total = 0;
    await this.solutions(most, () => total++);
    return total;
  }

  /** Those of `facts` that hold in no solution. Undefined if there is none. */
  async mistakesIn(facts: readonly Fact[]): Promise<Fact[] | undefined> {
    const { puzzle, context } = this;
    if ((await this.solutionsUpTo(1)) === 0) return undefined;
    if (facts.length === 0) return [];
    return (
      (await this.tuned?.falseAmong?.(puzzle, facts, context)) ?? generalSearch(this).falseAmong(puzzle, facts, context)
    );
  }
}
