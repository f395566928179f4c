import type { Budget } from "../../base/budget.ts";
import type { Rule } from "../../model/model.ts";
import { minimise } from "../minimise.ts";
import { weighingEffort } from "./efforts.ts";
import { type Check, type Finding, NOTHING, type Past } from "./finding.ts";
import type { Sighting } from "./runner.ts";
import type { Shape } from "./shape.ts";
import { type Claim, isValue, type Option, optionOf, type Spot } from "./spots.ts";
import { Table } from "./table.ts";

const NARROWEST_WIDE = 25;
const MOST_BITS_IN_A_NUMBER = 52;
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
  private readonly grounded = new WeakMap<Finding, Map<string, Claim[]>>();
  private ownOptions: Map<Option, { own: number; spot: Spot }> | undefined;

  constructor(
    readonly rule: Rule | undefined,
    readonly scope: readonly Spot[],
    readonly shape: Shape,
    private readonly budget: Budget,
    private readonly isTaught: boolean,
  ) {
    for (const { first, end } of scope) for (let option = first; option < end; option++) this.options.push(option);
    this.state = new Uint8Array(this.options.length);
    this.isWide = shape.hasOwnReasons || scope.length >= NARROWEST_WIDE;
  }

  look(open: Uint8Array): readonly Finding[] {
    const sightings = this.shape.look(this.stateIn(open));
    if (this.isWide && sightings.length === 0) this.shape.runner?.restAt(this.state);
    return this.findingsOf(sightings);
  }

  follow(open: Uint8Array): readonly Finding[] {
    const { shape, remaining } = this;
    if (remaining) return this.findingsOf(shape.follow(this.stateIn(open), remaining));
    const key = this.keyIn(open);
    return this.findingsOf(shape.memory.get(key) ?? shape.remember(key, this.stateIn(open)));
  }

  isMet(open: Uint8Array): boolean {
    if (!this.shape.isTiny) return false;
    const fillings = this.scope.reduce(
      (product, { first, end }) => product * open.subarray(first, end).reduce((a, b) => a + b),
      1,
    );
    return this.shape.table?.among(this.stateIn(open)).length === fillings;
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
    return unused.length > 0 ? this.findingsOf([shape.weighed(unused, rows)])[0] : undefined;
  }

  grounds(finding: Finding, claims: readonly Claim[], past: Past): Claim[] {
    if (past.freeBefore > 0) return this.fewestFacts(finding, claims, past);
    // A step is rehearsed before it is told.
    const key = `${past.certainBefore} ${claims}`;
    const found = this.grounded.get(finding) ?? new Map<string, Claim[]>();
    if (!found.has(key)) this.grounded.set(finding, found.set(key, this.fewestFacts(finding, claims, past)));
    return found.get(key) as Claim[];
  }

  private fewestFacts(finding: Finding, claims: readonly Claim[], past: Past): Claim[] {
    const { shape } = this;
    const { method } = finding;
    const closed = this.options.filter((option) => !past.isOpen(option));
    const facts = this.byWorth([...new Set(closed.map(past.claimAgainst))], finding, claims, past);
    // Placements are counted among the values that are in plain view.
    const isInView = (fact: Claim) => method === "weighed" && isValue(fact) && past.sourceOf(fact) < past.certainBefore;
    const isFree = (fact: Claim) => past.sourceOf(fact) < past.freeBefore || isInView(fact);
    const free = facts.filter(isFree);
    const start = this.stateAfter(free);
    const wanted = claims.flatMap((claim) => this.closedBy(claim));
    const isWeighed = method === "weighed" || (shape.isTiny && shape.table);
    // In words, a link must not lean on the rule's other reasons without showing them.
    const isAlone = finding.by && this.isTaught && shape.runner?.shows(this.stateAfter(facts), wanted, finding.by);
    const by = isAlone ? finding.by : undefined;
    let workLeft = TRIMMING_WORK;
    const isEnough = (part: Claim[]) => {
      workLeft -= start.length;
      if (workLeft < 0) return false;
      this.budget.tick(start.length);
      const state = this.stateAfter(part, start);
      return isWeighed ? shape.excludes(state, wanted) : (shape.runner?.shows(state, wanted, by) ?? false);
    };
    return [
      ...free,
      ...minimise(
        facts.filter((fact) => !isFree(fact)),
        isEnough,
      ),
    ];
  }

  /** Those to drop first come last: the latest that were supposed, and before them the furthest from what is learnt. */
  private byWorth(facts: Claim[], { places, about }: Finding, claims: readonly Claim[], past: Past): Claim[] {
    facts.sort((a, b) => past.sourceOf(a) - past.sourceOf(b));
    if (!this.isWide || past.freeBefore > 0) return facts;
    const placeOf = (claim: Claim) => this.ownOf(optionOf(claim))?.spot.place;
    const centre = claims.length > 0 ? placeOf(claims[0]) : (places?.[0] ?? about?.[0]?.place);
    const distanceOf = (fact: Claim) => {
      const place = placeOf(fact);
      if (past.sourceOf(fact) >= past.certainBefore) return Number.MAX_SAFE_INTEGER;
      if (!centre || !place || centre.on === "outside" || place.on === "outside") return 0;
      return Math.abs(place.row - centre.row) + Math.abs(place.column - centre.column);
    };
    const distances = new Map(facts.map((fact) => [fact, distanceOf(fact)]));
    return facts.sort((a, b) => (distances.get(a) as number) - (distances.get(b) as number));
  }

  /** The values of the placements that these facts leave. Undefined if they are too many. */
  waysGiven(facts: readonly Claim[]): number[][] | undefined {
    const rows = this.shape.placements(this.stateAfter(facts));
    return rows && this.shape.waysAmong(rows);
  }

  private findingsOf(sightings: readonly Sighting[]): readonly Finding[] {
    if (sightings.length === 0) return NOTHING;
    return sightings.map(({ drops, isBroken, phrase, by, about, places, isPlain, ways }) => ({
      method: ways === undefined ? "sight" : "weighed",
      drops: drops.map((own) => this.options[own]),
      isBroken,
      effort: ways === undefined ? 1 : weighingEffort(ways),
      check: this,
      phrase,
      by,
      places,
      isPlain,
      about: about?.map((at) => (at === undefined ? undefined : this.scope[at])),
    }));
  }

  /** The state's bits as a number, or as text if they are too many. */
  private keyIn(open: Uint8Array): number | string {
    const { options } = this;
    let bits = 0;
    if (options.length <= MOST_BITS_IN_A_NUMBER) {
      for (let own = 0; own < options.length; own++) bits = 2 * bits + open[options[own]];
      return bits;
    }
    const codes: number[] = [];
    for (let own = 0; own < options.length; own++) {
      bits = (bits << 1) | open[options[own]];
      if ((own & 15) === 15 || own === options.length - 1) codes.push(bits & 0xffff);
    }
    return codes.reduce((text, code) => text + String.fromCharCode(code), "");
  }

  private stateIn(open: Uint8Array): Uint8Array {
    const { state, options } = this;
    this.budget.tick(options.length >> 3);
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
    const option = optionOf(claim);
    const found = this.ownOf(option);
    if (!found) return [];
    if (!isValue(claim)) return [found.own];
    const closed: number[] = [];
    for (let other = found.spot.first; other < found.spot.end; other++) {
      if (other !== option) closed.push(found.own + other - option);
    }
    return closed;
  }

  private ownOf(option: Option) {
    this.ownOptions ??= this.indexOptions();
    return this.ownOptions.get(option);
  }

  private indexOptions(): Map<Option, { own: number; spot: Spot }> {
    const index = new Map<Option, { own: number; spot: Spot }>();
    for (const spot of this.scope) {
      for (let option = spot.first; option < spot.end; option++) index.set(option, { own: index.size, spot });
    }
    return index;
  }
}
