import { Random } from "../../base/random.ts";
import type { Place } from "../../board/place.ts";
import type { Graph } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { type LoweredRules, lowerRules } from "../../propagate/lower/rules.ts";
import { Network } from "../../propagate/network.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { Store, Variable } from "../../propagate/store.ts";
import type { Spot } from "./spots.ts";
import type { Placement } from "./table.ts";

/** What one reason of a rule's propagators showed. `about` holds positions in the scope. */
export interface Sighting {
  drops: number[];
  isBroken?: boolean;
  phrase?: string;
  about?: (number | undefined)[];
  places?: readonly Place[];
  isPlain?: boolean;
  /** Which of the rule's several reasons it was. */
  by?: Propagator;
  /** If it took going through placements: how many. */
  ways?: number;
}

interface Reason {
  mark: number;
  by?: Propagator;
  phrase?: string;
  about?: readonly Variable[];
  places?: readonly Place[];
  isPlain?: boolean;
}

/** Bounds can creep towards each other for ever, and what they have reached by then is still true. */
const MOST_WORK = 2_000_000;
const FEW = 50;
const HOPELESS = 3;

/** Runs one rule's propagators alone, on any state. Options are numbered from 0, through the rule's own scope. */
export class Runner {
  private readonly store: Store;
  private readonly network: Network;
  private readonly standIns: Network;
  private readonly variables: Variable[];
  private readonly starts: number[] = [];
  /** By option: its spot's position in the scope. */
  private readonly positions: number[] = [];
  private readonly byVariable = new Map<Variable, number | undefined>();
  private readonly root: number;
  /** A state in which the propagators find nothing. Any that lies within it is reached from there, and not from scratch. */
  private base: Uint8Array | undefined;
  private isAtBase = false;
  /** Of the propagators that are one reason each: the one that is running, and the only one that may. */
  private running: Propagator | undefined;
  private only: Propagator | undefined;

  /** Without terms, it ties the scope's spots to those that they are made from. Undefined if its numbers are too large to propagate. */
  static of(graph: Graph, terms: readonly Term[], scope: readonly Spot[]): Runner | undefined {
    const lowered = lowerRules(
      graph,
      [[...terms]],
      scope.map(({ term }) => term),
    );
    const isWhole = lowered.sets[0] && scope.every(({ term }) => lowered.variableOf(term) !== undefined);
    const propagators = terms.length > 0 ? lowered.sets[0] : lowered.definitions;
    return isWhole && propagators ? new Runner(graph, scope, lowered, propagators) : undefined;
  }

  private constructor(
    private readonly graph: Graph,
    private readonly scope: readonly Spot[],
    private readonly lowered: LoweredRules,
    propagators: readonly Propagator[],
  ) {
    this.store = lowered.store;
    this.network = new Network(
      this.store,
      propagators.map((one) => (one.isOneReason ? this.watched(one) : one)),
    );
    this.standIns = new Network(
      this.store,
      propagators.filter(({ variables, isOneReason }) => variables.length <= 2 && !isOneReason),
    );
    this.standIns.rest();
    this.variables = scope.map(({ term }) => lowered.variableOf(term) as Variable);
    for (const [at, { first, end }] of scope.entries()) {
      this.starts.push(this.positions.length);
      for (let option = first; option < end; option++) this.positions.push(at);
      if (!this.byVariable.has(this.variables[at])) this.byVariable.set(this.variables[at], at);
    }
    this.root = this.store.mark();
  }

  /** What its propagators have done so far, in their own measure. */
  get work(): number {
    return this.network.work;
  }

  /** Call it with a state of which `sight` has just seen nothing. */
  restAt(open: Uint8Array): void {
    this.leaveBase();
    this.base = open.slice();
  }

  /** What the propagators find, reason by reason. */
  sight(open: Uint8Array): Sighting[] {
    const { store } = this;
    const start = this.startFor(open);
    const isLoaded = this.load(open);
    const reasons: Reason[] = [{ mark: store.mark() }];
    store.because = (phrase, about, places, isPlain) =>
      reasons.push({ mark: store.mark(), by: this.running, phrase, about: [...about], places, isPlain });
    const holds = isLoaded && this.run(!this.isAtBase);
    store.because = undefined;
    const sightings = holds && store.mark() === reasons[0].mark ? [] : this.sightingsOf(reasons, open, holds);
    store.undo(start);
    return sightings;
  }

  /** Whether the propagators find a contradiction, or else rule out all of `options`, if there are any, `by` one reason. */
  shows(open: Uint8Array, options: readonly number[], by?: Propagator): boolean {
    const start = this.startFor(open);
    const isGone = (option: number) => open[option] === 0 || this.isLost(option);
    this.only = by;
    const holds = this.load(open) && this.run(!this.isAtBase);
    this.only = undefined;
    const isShown = !holds || (options.length > 0 && options.every(isGone)) || this.isEmptied(open);
    this.store.undo(start);
    return isShown;
  }

  /** The ways to fill a scope whose options are all listed. It gives up, with `isWhole` false, past about `most`. */
  placements(open: Uint8Array, most: number): { rows: Placement[]; isWhole: boolean } {
    const { store, variables, scope, starts } = this;
    const rows: Placement[] = [];
    const row: number[] = [];
    let triesLeft = 6 * most + 300;
    const extend = (at: number): boolean => {
      if (at === scope.length) return rows.push([...row]) <= most;
      return scope[at].raws.every((raw, offset) => {
        if (!store.has(variables[at], raw)) return true;
        row[at] = starts[at] + offset;
        if (store.isFixed(variables[at])) return extend(at + 1);
        const mark = store.mark();
        const goesOn = triesLeft-- > 0 && (!store.fix(variables[at], raw) || !this.run(false) || extend(at + 1));
        store.undo(mark);
        return goesOn;
      });
    };
    const start = this.startFor(open);
    const holds = this.load(open) && this.run(!this.isAtBase);
    const isWhole = !holds || (!(most > FEW && this.seemsMore(HOPELESS * most)) && extend(0));
    store.undo(start);
    return { rows, isWhole };
  }

  /** Knuth's estimate of the number of placements, from a few dives. Listing those of a loose rule would be in vain. */
  private seemsMore(count: number): boolean {
    const { store } = this;
    const random = new Random(1);
    const dive = () => {
      const mark = store.mark();
      let estimate = 1;
      for (const variable of this.variables) {
        if (estimate === 0 || estimate > count || store.isFixed(variable)) continue;
        const values = store.values(variable);
        estimate = store.fix(variable, random.pick(values)) && this.run(false) ? estimate * values.length : 0;
      }
      store.undo(mark);
      return estimate > count;
    };
    return [dive(), dive(), dive()].filter(Boolean).length >= 2;
  }

  private watched(propagator: Propagator): Propagator {
    const { variables, wakesOn, isSlow, isIdempotent, cost } = propagator;
    const propagate = (store: Store) => {
      if (this.only !== undefined && this.only !== propagator) return true;
      this.running = propagator;
      const holds = propagator.propagate(store);
      this.running = undefined;
      return holds;
    };
    return { variables, wakesOn, isSlow, isIdempotent, cost, propagate };
  }

  private run(fromScratch: boolean): boolean {
    const { network } = this;
    if (fromScratch) network.wakeAll();
    const outcome = network.propagate(network.work + MOST_WORK);
    if (outcome === "paused") network.rest();
    return outcome !== "failed";
  }

  /** Takes the store to the base if the state lies within it, or else to the root. Gives the mark to return to. */
  private startFor(open: Uint8Array): number {
    const { base } = this;
    let isWithin = base !== undefined;
    for (let option = 0; base && isWithin && option < open.length; option++) isWithin = open[option] <= base[option];
    if (!base || !isWithin) this.leaveBase();
    else if (!this.isAtBase) {
      if (!this.load(base) || !this.run(true)) throw new Error("a rule fails in a state that it had passed");
      this.isAtBase = true;
    }
    return this.store.mark();
  }

  private leaveBase(): void {
    if (this.isAtBase) this.store.undo(this.root);
    this.isAtBase = false;
  }

  private load(open: Uint8Array): boolean {
    const { store, variables, scope, starts, positions } = this;
    const loaded = this.isAtBase ? this.base : undefined;
    for (let option = 0; option < open.length; option++) {
      if (open[option] === 1 || (loaded !== undefined && loaded[option] === 0)) continue;
      const at = positions[option];
      const { raws } = scope[at];
      const offset = option - starts[at];
      const holds =
        offset < raws.length
          ? store.remove(variables[at], raws[offset])
          : store.fix(variables[at], raws[open.indexOf(1, starts[at]) - starts[at]]);
      if (!holds) return false;
    }
    return true;
  }

  private isLost(option: number): boolean {
    const { store } = this;
    const at = this.positions[option];
    const [{ raws }, variable, offset] = [this.scope[at], this.variables[at], option - this.starts[at]];
    if (offset < raws.length) return !store.has(variable, raws[offset]);
    return store.isFixed(variable) && raws.includes(store.min(variable));
  }

  /** Whether a spot has lost all its open options, though the store, which need not hold holes, has not failed. */
  private isEmptied(open: Uint8Array): boolean {
    return this.scope.some(({ first, end }, at) => {
      for (let option = this.starts[at], last = option + end - first; option < last; option++) {
        if (open[option] === 1 && !this.isLost(option)) return false;
      }
      return true;
    });
  }

  /** The open options that the store has lost. Undefined if a spot has lost them all. */
  private lost(open: Uint8Array): Set<number> | undefined {
    const lost = new Set<number>();
    for (let option = 0; option < open.length; option++)
      if (open[option] === 1 && this.isLost(option)) lost.add(option);
    return lost.size > 0 && this.isEmptied(open) ? undefined : lost;
  }

  /** Gives each reason the options that it ruled out. */
  private sightingsOf(reasons: readonly Reason[], open: Uint8Array, holds: boolean): Sighting[] {
    const last = reasons[reasons.length - 1];
    const failure: Sighting = { ...(last.mark === this.store.mark() && this.wordsOf(last)), drops: [], isBroken: true };
    const all = this.lost(open);
    // What led up to a failure is worth telling only if it has reasons of its own.
    if (!all || (!holds && reasons.length === 1)) return [failure];
    const sightings: Sighting[] = [];
    const take = (reason: Reason, lost: Iterable<number>) => {
      const drops = [...lost].filter((option) => all.delete(option));
      if (drops.length > 0) sightings.push({ ...this.wordsOf(reason), drops });
    };
    const effects = reasons.length > 1 ? this.undoEach(reasons) : [];
    for (const [at, narrowings] of effects.entries()) {
      if (narrowings.length === 0 && at > 0) continue;
      for (const narrow of narrowings) narrow();
      // A global often narrows a stand-in for a spot, such as its negation, which tells the spot only later.
      this.standIns.propagate();
      take(
        reasons[at],
        [...all].filter((option) => this.isLost(option)),
      );
    }
    take(last, all);
    return holds ? sightings : [...sightings, failure];
  }

  /** Undoes all since the first reason. Gives, for each, the means to narrow again what it did. */
  private undoEach(reasons: readonly Reason[]): (() => void)[][] {
    const { store } = this;
    const redoing = (variable: Variable) => {
      const [mask, min, max] = [store.mask(variable), store.min(variable), store.max(variable)];
      const isSparse = mask === 0 && store.holdsHoles(variable) && store.size(variable) <= max - min;
      const kept = isSparse ? new Set(store.values(variable)) : undefined;
      return () => {
        if (mask !== 0) store.keep(variable, mask);
        else if (store.setMin(variable, min) && store.setMax(variable, max) && kept) {
          for (const value of store.values(variable)) if (!kept.has(value)) store.remove(variable, value);
        }
      };
    };
    const effects = reasons.toReversed().map(({ mark }) => {
      const narrowings = store.narrowedSince(mark).map(redoing);
      store.undo(mark);
      return narrowings;
    });
    return effects.reverse();
  }

  private wordsOf({ by, phrase, about, places, isPlain }: Reason): Omit<Sighting, "drops"> {
    return { by, phrase, places, isPlain, about: about?.map((variable) => this.positionOf(variable)) };
  }

  /** Of the spot that a variable stands for, or is made from. */
  private positionOf(variable: Variable): number | undefined {
    if (!this.byVariable.has(variable)) this.byVariable.set(variable, this.sourceOf(variable));
    return this.byVariable.get(variable);
  }

  private sourceOf(variable: Variable): number | undefined {
    const start = this.lowered.termOf(variable);
    const terms = new Set(start === undefined ? [] : [start]);
    for (const term of terms) {
      const at = this.scope.findIndex((spot) => spot.term === term);
      if (at >= 0) return at;
      for (const operand of this.graph.operands(term)) terms.add(operand);
    }
    return undefined;
  }
}
