import { FactTerms } from "../../model/facts.ts";
import type { Fact, Model } from "../../model/model.ts";
import type { Valuation } from "../../model/values.ts";
import { backbone } from "../../sat/backbone.ts";
import type { Engine } from "../../search/engine.ts";
import { Search } from "../../search/search.ts";
import { minimalConflict } from "../conflict.ts";
import { EFFORTS } from "./efforts.ts";
import type { Finding } from "./finding.ts";
import type { Sheet } from "./sheet.ts";
import { type Claim, opposite } from "./spots.ts";

/** Conflicts for each try at citing less. */
const PATIENCE = 200;

/** What only a search can tell: a solution, what is forced, and the step of last resort. Each is sought when first needed. */
export class Oracle {
  private search: Search | undefined;
  private terms: FactTerms | undefined;

  constructor(
    private readonly model: Model,
    private readonly engine: Engine,
    private readonly known: readonly Fact[],
    private valuation?: Valuation,
  ) {}

  readonly solution = (): Valuation => {
    this.valuation ??= this.started().find()?.valuation;
    if (!this.valuation) throw new Error("there is no solution to explain");
    return this.valuation;
  };

  /** Those of the claims about the answer that hold in every solution. */
  forcedAmong(sheet: Sheet, claims: readonly Claim[]): Set<Claim> {
    const search = this.started();
    const literals = claims.map((claim) => search.literal(this.termOf(sheet.spots.factOf(claim))));
    const always = new Set(backbone(search.solver, literals));
    return new Set(claims.filter((_, index) => always.has(literals[index])));
  }

  /** A forced claim, with few rules and facts that are enough for it if it `isTaught`. */
  bySearch(sheet: Sheet, claim: Claim, isTaught: boolean): Finding {
    const finding = sheet.stating(claim, { method: "search", effort: EFFORTS.search });
    if (!isTaught) return finding;
    const { spots } = sheet;
    const isCitable = (option: number, method: string) => method === "known" || spots.owners[option].role === "answer";
    const closed = sheet.entries.flatMap(({ drops, finding }) =>
      drops.filter((option) => isCitable(option, finding.method)),
    );
    const claims = [...new Set(closed.map((option) => sheet.claimAgainst(option)))];
    const byFact = new Map(claims.map((fact) => [spots.factOf(fact), fact]));
    const unlisted = this.known.filter((fact) => spots.claimOf(fact) === undefined);
    const supposed = [spots.factOf(opposite(claim)), ...unlisted, ...byFact.keys()];
    const conflict = minimalConflict(this.model, this.engine, { supposed, patience: PATIENCE });
    if (!conflict) throw new Error("a fact that seemed forced is not");
    return { ...finding, rules: conflict.rules, premises: conflict.facts.flatMap((fact) => byFact.get(fact) ?? []) };
  }

  close(): void {
    this.search?.dispose();
    this.search = undefined;
  }

  private termOf(fact: Fact) {
    this.terms ??= new FactTerms(this.model);
    return this.terms.termOf(fact);
  }

  private started(): Search {
    if (!this.search) {
      this.search = new Search(this.model, this.engine);
      for (const fact of this.known) this.search.require(this.termOf(fact));
    }
    return this.search;
  }
}
