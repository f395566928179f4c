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
  /** If it took going through placements: how many. */
  ways?: number;
}

interface Reason {
  mark: number;
  phrase?: string;
  about?: readonly Variable[];
  places?: readonly Place[];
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
    this.network = new Network(this.store, propagators);
    this.standIns = new Network(
      this.store,
      propagators.filter(({ variables }) => variables.length <= 2),
    );
    this.standIns.rest();
    this.variables = scope.map(({ term }) => lowered.variableOf(term) as Variable);
    let start = 0;
    for (const { first, end } of scope) {
      this.starts.push(start);
      start += end - first;
    }
  }

  /** What the propagators find, reason by reason. */
  sight(open: Uint8Array): Sighting[] {
    const { store } = this;
    const root = store.mark();
    const isLoaded = this.load(open);
    const reasons: Reason[] = [{ mark: store.mark() }];
    store.because = (phrase, about, places) => reasons.push({ mark: store.mark(), phrase, about: [...about], places });
    const holds = isLoaded && this.run(true);
    store.because = undefined;
    const sightings = holds && store.mark() === reasons[0].mark ? [] : this.sightingsOf(reasons, open, holds);
    store.undo(root);
    return sightings;
  }

  /** Whether the propagators find a contradiction, or else rule out all of `options`, if there are any. */
  shows(open: Uint8Array, options: readonly number[]): boolean {
    const root = this.store.mark();
    const lost = this.load(open) && this.run(true) ? this.lost(open) : undefined;
    this.store.undo(root);
    return !lost || (options.length > 0 && options.every((option) => open[option] === 0 || lost.has(option)));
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
    const root = store.mark();
    const isWhole =
      !this.load(open) || !this.run(true) || (!(most > FEW && this.seemsMore(HOPELESS * most)) && extend(0));
    store.undo(root);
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

  private run(fromScratch: boolean): boolean {
    const { network } = this;
    if (fromScratch) network.wakeAll();
    const outcome = network.propagate(network.work + MOST_WORK);
    if (outcome === "paused") network.rest();
    return outcome !== "failed";
  }

  private load(open: Uint8Array): boolean {
    const { store, variables, scope, starts } = this;
    for (let at = 0; at < scope.length; at++) {
      const { raws, hasRest } = scope[at];
      const start = starts[at];
      if (hasRest && open[start + raws.length] === 0) {
        if (!store.fix(variables[at], raws[open.indexOf(1, start) - start])) return false;
        continue;
      }
      for (let offset = 0; offset < raws.length; offset++) {
        if (open[start + offset] === 0 && !store.remove(variables[at], raws[offset])) return false;
      }
    }
    return true;
  }

  /** The open options that the store has lost. Undefined if a spot has lost them all. */
  private lost(open: Uint8Array): Set<number> | undefined {
    const lost = new Set<number>();
    for (let at = 0; at < this.scope.length; at++) if (!this.addLost(at, open, lost)) return undefined;
    return lost;
  }

  private addLost(at: number, open: Uint8Array, lost: Set<number>): boolean {
    const { store } = this;
    const [{ raws, hasRest }, variable, start] = [this.scope[at], this.variables[at], this.starts[at]];
    let kept = 0;
    for (let offset = 0; offset < raws.length; offset++) {
      if (open[start + offset] === 0) continue;
      if (store.has(variable, raws[offset])) kept++;
      else lost.add(start + offset);
    }
    if (!hasRest || open[start + raws.length] === 0) return kept > 0;
    if (!store.isFixed(variable) || !raws.includes(store.min(variable))) return true;
    lost.add(start + raws.length);
    return kept > 0;
  }

  /** Gives each reason the options that it ruled out. */
  private sightingsOf(reasons: readonly Reason[], open: Uint8Array, holds: boolean): Sighting[] {
    const last = reasons[reasons.length - 1];
    const failure: Sighting = { ...(last.mark === this.store.mark() && this.wordsOf(last)), drops: [], isBroken: true };
    const all = this.lost(open);
    // What led up to a failure is worth telling only if it has reasons of its own.
    if (!all || (!holds && reasons.length === 1)) return [failure];
    const sightings: Sighting[] = [];
    const take = (reason: Reason, lost: Iterable<number> = []) => {
      const drops = [...lost].filter((option) => all.delete(option));
      if (drops.length > 0) sightings.push({ ...this.wordsOf(reason), drops });
    };
    const effects = reasons.length > 1 ? this.undoEach(reasons) : [];
    for (const [at, narrowings] of effects.entries()) {
      if (narrowings.length === 0 && at > 0) continue;
      for (const narrow of narrowings) narrow();
      // A global often narrows a stand-in for a spot, such as its negation, which tells the spot only later.
      this.standIns.propagate();
      take(reasons[at], this.lost(open));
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

  private wordsOf({ phrase, about, places }: Reason): Pick<Sighting, "phrase" | "about" | "places"> {
    return { phrase, places, about: about?.map((variable) => this.positionOf(variable)) };
  }

  /** Of the spot that a variable stands for, or is made from. */
  private positionOf(variable: Variable): number | undefined {
    const own = this.variables.indexOf(variable);
    if (own >= 0) return own;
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
