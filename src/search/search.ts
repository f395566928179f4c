import { stringifyJson } from "../base/json.ts";
import { timed } from "../base/stats.ts";
import { encodeModel } from "../encode/encode.ts";
import type { Model, Output, Term } from "../model/model.ts";
import { forEachTerm, mayHaveHoles, showsAlike, type Valuation } from "../model/values.ts";
import type { Literal, Query, SatSolver } from "../sat/solver.ts";
import type { Engine } from "./engine.ts";
import { checkedSolution, type Found } from "./found.ts";
import { RefutingSolver } from "./refuting-solver.ts";

export type { Found };

export interface SearchSettings {
  /** Each rule holds only when its selector is assumed. */
  selectors?: boolean;
  /** Encoded in place of the model's rules, which they must imply. Solutions are still checked against the model's. */
  encoded?: Model["rules"];
}

/** A model, encoded into a live solver. */
export class Search {
  readonly solver: SatSolver;
  readonly encoding: ReturnType<typeof encodeModel>;
  private readonly switchable: boolean;
  /** Only where holes could move without showing: the solutions seen, as printed. */
  private readonly printed: Set<string> | undefined;

  constructor(
    readonly model: Model,
    private readonly engine: Engine,
    { selectors = false, encoded = model.rules }: SearchSettings = {},
  ) {
    const { budget, stats, seed, style, integers, maxClauses } = engine;
    this.switchable = selectors;
    this.printed = [...model.outputs.values()].some(mayHaveHoles) ? new Set() : undefined;
    const solver = engine.newSolver({ budget, stats, seed, style });
    try {
      const refuting = !selectors && solver.isIncremental;
      this.encoding = encodeModel({ ...model, rules: encoded }, solver, {
        budget,
        stats,
        selectors,
        refuting,
        integers,
        maxClauses,
      });
      this.solver = this.encoding.isPartial ? new RefutingSolver(solver, this.encoding) : solver;
      for (const output of model.outputs.values()) forEachTerm(output, (term) => this.prepare(term));
      for (const objective of model.objectives) this.prepare(objective.term);
    } catch (error) {
      solver.dispose();
      throw error;
    }
  }

  /** Runs `work`, and frees the solver however it ends. */
  static using<T>(model: Model, engine: Engine, settings: SearchSettings, work: (search: Search) => T): T {
    const search = new Search(model, engine, settings);
    try {
      return work(search);
    } finally {
      search.dispose();
    }
  }

  literal(term: Term): Literal {
    return this.encoding.literal(term);
  }

  require(term: Term): void {
    this.solver.addClause([this.literal(term)]);
  }

  /** A solution under the query, if there is one. The query must not limit conflicts. */
  find(query?: Omit<Query, "conflicts">): Found | undefined {
    const verdict = this.solver.solve(query);
    if (verdict === "unknown") throw new Error("the solver gave up without being asked to");
    return verdict === "satisfiable" ? this.read() : undefined;
  }

  /** The solver's current model. Every rule that is switched on is checked by the evaluator first. */
  read(): Found {
    const { model, solver, encoding } = this;
    return timed(this.engine.stats, "verifySeconds", () => {
      // A copy, so that the valuation outlives the next clause. 1 is true and 2 false.
      const truths = new Uint8Array(solver.variableCount + 1);
      for (let variable = 1; variable < truths.length; variable++) truths[variable] = solver.value(variable) ? 1 : 2;
      const holds = (literal: Literal) => (truths[Math.abs(literal)] === 1) === literal > 0;
      const isOn = (selector: Literal) => selector === 0 || holds(selector);
      const rules = this.switchable ? model.rules.filter((_, index) => isOn(encoding.selectors[index])) : model.rules;
      return checkedSolution(model, (unknown) => encoding.valueOfUnknown(unknown, holds), rules);
    });
  }

  /** The next solution that shows differently from all that `exclude` was given. */
  next(query?: Omit<Query, "conflicts">): Found | undefined {
    for (;;) {
      const found = this.find(query);
      if (!found || !this.dismissRepeat(found)) return found;
    }
  }

  /** Whether only the holes moved. Ruling out every such arrangement is dear, so it waits until one turns up. */
  dismissRepeat(found: Found): boolean {
    if (!this.printed?.has(stringifyJson(found.values))) return false;
    this.require(this.model.graph.not(this.showsAlike(found)));
    return true;
  }

  exclude(found: Found): void {
    const clause: Literal[] = [];
    for (const output of this.model.outputs.values()) this.addDifferences(output, found.valuation, clause);
    this.solver.addClause(clause);
    this.printed?.add(stringifyJson(found.values));
  }

  /** True in the solutions that show as this one does. */
  showsAlike({ valuation }: Found): Term {
    const { graph, outputs } = this.model;
    return graph.and([...outputs.values()].map((output) => showsAlike(graph, output, output, valuation)));
  }

  dispose(): void {
    const { stats } = this.engine;
    stats.variables = Math.max(stats.variables ?? 0, this.solver.variableCount);
    stats.clauses = Math.max(stats.clauses ?? 0, this.solver.clauseCount);
    this.solver.dispose();
  }

  private prepare(term: Term): void {
    const { graph } = this.model;
    if (graph.constantOf(term) === undefined) this.encoding.differs(term, graph.isBool(term) || graph.min(term));
  }

  private addDifferences(output: Output, valuation: Valuation, clause: Literal[]): void {
    const differ = (term: Term) => clause.push(...this.encoding.differs(term, valuation(term)));
    if (output.type !== "list") {
      differ(output.term);
      return;
    }
    for (const [slot, item] of output.items.entries()) {
      const present = output.present?.[slot];
      if (present !== undefined) differ(present);
      if (present === undefined || valuation(present)) this.addDifferences(item, valuation, clause);
    }
  }
}
