import type { Budget } from "../../base/budget.ts";
import type { Rule } from "../../model/model.ts";
import { minimise } from "../minimise.ts";
import { weighingEffort } from "./efforts.ts";
import { type Check, type Finding, NOTHING, type Past } from "./finding.ts";
import type { Shape } from "./shape.ts";
import { type Claim, isValue, type Option, optionOf, type Spot } from "./spots.ts";
import { type Placement, Table } from "./table.ts";

const NARROWEST_WIDE = 25;
/** How much may be spent, in options read, on finding the fewest facts for one deduction. */
const TRIMMING_WORK = 120_000;

/** Any rule that is not a count. Nobody writes what it rests on: facts are dropped while it still shows the same. */
export class ShapedRule implements Check {
  readonly isWide: boolean;
  /** The sheet's option for each of the shape's. */
  private readonly options: Option[] = [];
  private readonly state: Uint8Array;
  /** For a rule that had too many placements at first: those that are left by what is certain. */
  private remaining: Table | undefined;
  private ownOptions: Map<Option, { own: number; spot: Spot }> | undefined;

  constructor(
    readonly rule: Rule | undefined,
    readonly scope: readonly Spot[],
    readonly shape: Shape,
    private readonly budget: Budget,
  ) {
    for (const { first, end } of scope) for (let option = first; option < end; option++) this.options.push(option);
    this.state = new Uint8Array(this.options.length);
    this.isWide = shape.hasOwnReasons || scope.length >= NARROWEST_WIDE;
  }

  look(open: Uint8Array): readonly Finding[] {
    const { shape } = this;
    const state = this.stateIn(open);
    if (shape.isTiny && shape.table) return this.listOf(shape.table.unused(state), "sight", 1);
    this.budget.tick(state.length);
    const sightings = shape.runner?.sight(state) ?? [];
    return sightings.map(({ drops, isBroken, phrase, about }) => ({
      method: "sight",
      drops: drops.map((own) => this.options[own]),
      isBroken,
      effort: 1,
      check: this,
      phrase,
      about: about?.map((at) => (at === undefined ? undefined : this.scope[at])),
    }));
  }

  follow(open: Uint8Array): readonly Finding[] {
    const { options, shape } = this;
    if (!shape.quietStates || this.remaining) return this.lookFurther(open);
    let state = 0;
    for (let own = 0; own < options.length; own++) state |= open[options[own]] << own;
    if (shape.quietStates.has(state)) return NOTHING;
    const findings = this.lookFurther(open);
    if (findings.length === 0) shape.quietStates.add(state);
    return findings;
  }

  private lookFurther(open: Uint8Array): readonly Finding[] {
    const table = this.shape.isTiny ? undefined : (this.shape.table ?? this.remaining);
    if (!table) return this.look(open);
    const unused = table.unused(this.stateIn(open));
    if (unused?.length === 0) return NOTHING;
    const seen = this.look(open);
    return seen.length > 0 ? seen : this.listOf(unused, "weighed", this.effortOf(table.among(this.state)));
  }

  weigh(open: Uint8Array): Finding | undefined {
    const { shape } = this;
    const state = this.stateIn(open);
    if (shape.isTiny || shape.table?.unused(state)?.length === 0) return undefined;
    const rows = this.remaining?.among(state) ?? shape.placements(state);
    this.budget.tick(rows?.length);
    if (!rows?.length) return undefined;
    if (!shape.table) this.remaining = new Table(rows, state.length);
    const used = new Set(rows.flat());
    const unused = [...state.keys()].filter((own) => state[own] === 1 && !used.has(own));
    return unused.length > 0 ? this.listOf(unused, "weighed", this.effortOf(rows))[0] : undefined;
  }

  grounds({ method }: Finding, claims: readonly Claim[], past: Past): Claim[] {
    const { shape } = this;
    const closed = this.options.filter((option) => !past.isOpen(option));
    const facts = [...new Set(closed.map(past.claimAgainst))].sort((a, b) => past.sourceOf(a) - past.sourceOf(b));
    // Placements are counted among the values that are in plain view.
    const isInView = (fact: Claim) => method === "weighed" && isValue(fact) && past.sourceOf(fact) < past.certainBefore;
    const isFree = (fact: Claim) => past.sourceOf(fact) < past.freeBefore || isInView(fact);
    const free = facts.filter(isFree);
    const start = this.stateAfter(free);
    const wanted = claims.flatMap((claim) => this.closedBy(claim));
    const isWeighed = method === "weighed" || (shape.isTiny && shape.table);
    let workLeft = TRIMMING_WORK;
    const isEnough = (part: Claim[]) => {
      workLeft -= start.length;
      if (workLeft < 0) return false;
      this.budget.tick(start.length);
      const state = this.stateAfter(part, start);
      return isWeighed ? shape.excludes(state, wanted) : (shape.runner?.shows(state, wanted) ?? false);
    };
    return [
      ...free,
      ...minimise(
        facts.filter((fact) => !isFree(fact)),
        isEnough,
      ),
    ];
  }

  /** The values of the placements that these facts leave. Undefined if they are too many. */
  waysGiven(facts: readonly Claim[]): number[][] | undefined {
    const rows = this.shape.placements(this.stateAfter(facts));
    return rows && this.shape.waysAmong(rows);
  }

  private effortOf(rows: readonly Placement[]): number {
    return weighingEffort(this.shape.waysAmong(rows).length);
  }

  /** Without `unused`, a contradiction. */
  private listOf(unused: readonly number[] | undefined, method: Finding["method"], effort: number): readonly Finding[] {
    if (unused?.length === 0) return NOTHING;
    return [{ method, drops: unused?.map((own) => this.options[own]) ?? [], isBroken: !unused, effort, check: this }];
  }

  private stateIn(open: Uint8Array): Uint8Array {
    const { state, options } = this;
    for (let own = 0; own < options.length; own++) state[own] = open[options[own]];
    return state;
  }

  private stateAfter(facts: readonly Claim[], start = this.shape.allOpen()): Uint8Array {
    const state = start.slice();
    for (const fact of facts) for (const own of this.closedBy(fact)) state[own] = 0;
    return state;
  }

  /** The shape's options that a claim rules out. */
  private closedBy(claim: Claim): number[] {
    this.ownOptions ??= this.indexOptions();
    const option = optionOf(claim);
    const found = this.ownOptions.get(option);
    if (!found) return [];
    if (!isValue(claim)) return [found.own];
    const closed: number[] = [];
    for (let other = found.spot.first; other < found.spot.end; other++) {
      if (other !== option) closed.push(found.own + other - option);
    }
    return closed;
  }

  private indexOptions(): Map<Option, { own: number; spot: Spot }> {
    const index = new Map<Option, { own: number; spot: Spot }>();
    for (const spot of this.scope) {
      for (let option = spot.first; option < spot.end; option++) index.set(option, { own: index.size, spot });
    }
    return index;
  }
}
