// Lists the solutions of a problem that is all digits in houses. Each guess keeps a copy of the few masks.
import { bitCount } from "../../base/counting.ts";
import { Kernel } from "../../propagate/digits/kernel.ts";
import { type Parts, partsOf } from "../../propagate/digits/parts.ts";
import type { Variable } from "../../propagate/store.ts";
import type { Space, Work } from "./space.ts";

const NONE = -1;
/** Each failure counts this much more than the one before. */
const GROWTH = 1.001;
/** The blame that a failing rule's variables share, where the variable that was guessed gets 1. */
const CULPRIT_BLAME = 3;
const MOST_WEIGHT = 1e100;
/** In failures so far. */
const RESTARTS = { first: 40, growth: 1.5, last: 1500 };
/** It looks ahead where a subtree is likely to take this many times as long as looking does. */
const WORTHWHILE = 6;
/** Down to here, a subtree of unknown size is taken to be large once the search has been long. */
const NEAR_THE_TOP = 8;
/** A subtree's size is guessed as the eighth root of the ways left to fill the variables. */
const ROOTS = Float64Array.from({ length: 32 }, (_, size) => Math.sqrt(Math.sqrt(Math.sqrt(size))));
const NARROWNESS = Float64Array.from({ length: 32 }, (_, size) => 1 / (size * size));

export class DigitSearch {
  private failures = 0;
  private readonly kernel: Kernel;
  private readonly count: number;
  /** For each guess in force: the masks before it, its variable, its digit as a bit, and the work done before it. */
  private readonly saved: Int32Array;
  private readonly guessed: Int32Array;
  private readonly digits: Int32Array;
  private readonly startedAt: Float64Array;
  private depth = 0;
  private readonly weights: Float64Array;
  private increment = 1;
  /** By depth, the work of the last subtrees that were finished there. */
  private readonly subtreeWork: Float64Array;
  private lookingCost = 100_000;
  private isDeadEnd = false;
  private isRandom = false;

  /** Undefined if the problem does not suit it. Every variable must be one that tells solutions apart. */
  static of(space: Space): DigitSearch | undefined {
    const { store, problem, contest, branching } = space;
    const shown = new Set(contest.wanted > 1 ? problem.watched : branching.deciding);
    for (let variable = 0; variable < store.variableCount; variable++) {
      if (!shown.has(variable) && !store.isFixed(variable)) return undefined;
    }
    const parts = partsOf(store, problem.propagators);
    return parts && new DigitSearch(space, parts);
  }

  private constructor(
    private readonly space: Space,
    parts: Parts,
  ) {
    const count = parts.masks.length;
    this.kernel = new Kernel(parts);
    this.count = count;
    this.saved = new Int32Array((count + 2) * count);
    this.guessed = new Int32Array(count + 1);
    this.digits = new Int32Array(count + 1);
    this.startedAt = new Float64Array(count + 1);
    this.subtreeWork = new Float64Array(count + 1);
    this.weights = Float64Array.from(parts.arcs, ({ length }) => 1 + length / 2);
    for (const { variables } of parts.rules)
      for (const variable of variables) this.weights[variable] += 4 / variables.length;
  }

  /** It starts again a few times before the first solution, since the first guesses are made knowing least. */
  *run(): Work<void> {
    const { space, kernel } = this;
    this.isRandom = Boolean(space.contest.surroundings.seed);
    let restartAt = RESTARTS.first;
    for (;;) {
      const before = kernel.work;
      const stop = this.search(before + space.untilWork - space.network.work, restartAt);
      space.network.work += kernel.work - before;
      space.tree.failures = this.failures;
      if (stop === "exhausted") return;
      if (stop === "solution") {
        this.offer();
        restartAt = Number.POSITIVE_INFINITY;
      } else if (stop === "tired") {
        if (this.depth > 0) this.restore(0);
        this.depth = 0;
        this.isRandom = true;
        restartAt = restartAt > RESTARTS.last ? Number.POSITIVE_INFINITY : restartAt * RESTARTS.growth;
      }
      if (stop === "paused" || space.contest.isOver) yield;
    }
  }

  private offer(): void {
    const { space, kernel } = this;
    const { store } = space;
    const mark = store.mark();
    for (const [variable, mask] of kernel.masks.entries()) if (!store.isFixed(variable)) store.keep(variable, mask);
    space.offer();
    store.undo(mark);
    this.isDeadEnd = true;
  }

  private search(untilWork: number, untilFailures: number): "solution" | "exhausted" | "tired" | "paused" {
    const { kernel } = this;
    while (kernel.work < untilWork) {
      if (this.isDeadEnd) {
        if (this.depth === 0) return "exhausted";
        this.takeBack();
      }
      if (!kernel.propagate()) {
        this.blame();
        continue;
      }
      if (this.failures >= untilFailures) return "tired";
      const variable = this.isWorthLooking() ? this.lookAhead() : this.choose();
      if (this.isDeadEnd) continue;
      if (variable === NONE) return "solution";
      this.guess(variable);
    }
    return "paused";
  }

  private save(depth: number): void {
    const { saved, count } = this;
    const { masks } = this.kernel;
    for (let at = 0, to = depth * count; at < count; at++) saved[to + at] = masks[at];
  }

  private restore(depth: number): void {
    const { saved, count } = this;
    const { masks } = this.kernel;
    for (let at = 0, from = depth * count; at < count; at++) masks[at] = saved[from + at];
    this.kernel.work += count >> 1;
  }

  private guess(variable: Variable): void {
    const { kernel, depth } = this;
    let rest = kernel.masks[variable];
    for (let skips = this.isRandom ? this.space.random.below(bitCount(rest)) : 0; skips > 0; skips--) rest &= rest - 1;
    this.save(depth);
    this.guessed[depth] = variable;
    this.digits[depth] = rest & -rest;
    this.startedAt[depth] = kernel.work;
    this.depth++;
    kernel.keep(variable, rest & -rest);
  }

  private takeBack(): void {
    const { kernel, subtreeWork } = this;
    const depth = --this.depth;
    const work = kernel.work - this.startedAt[depth];
    subtreeWork[depth] = (work + (subtreeWork[depth] || work)) / 2;
    this.restore(depth);
    kernel.keep(this.guessed[depth], ~this.digits[depth]);
    this.isDeadEnd = false;
  }

  private blame(): void {
    const { weights, increment } = this;
    const { culprits } = this.kernel;
    const share = (increment * CULPRIT_BLAME) / culprits.length;
    this.failures++;
    this.isDeadEnd = true;
    for (let at = 0; at < culprits.length; at++) weights[culprits[at]] += share;
    if (this.depth > 0) weights[this.guessed[this.depth - 1]] += increment;
    this.increment *= GROWTH;
    if (this.increment < MOST_WEIGHT) return;
    for (let variable = 0; variable < weights.length; variable++) weights[variable] /= MOST_WEIGHT;
    this.increment /= MOST_WEIGHT;
  }

  /** The variable with the fewest digits for its part in recent failures. */
  private choose(): Variable {
    const { weights, count } = this;
    const { masks } = this.kernel;
    let best = NONE;
    let bestScore = -1;
    for (let variable = 0; variable < count; variable++) {
      const mask = masks[variable];
      if ((mask & (mask - 1)) === 0) continue;
      const score = weights[variable] * NARROWNESS[bitCount(mask)];
      if (score <= bestScore) continue;
      best = variable;
      bestScore = score;
    }
    this.kernel.work += count;
    return best;
  }

  private isWorthLooking(): boolean {
    const { subtreeWork, depth } = this;
    const expected =
      subtreeWork[depth] || (subtreeWork[depth + 1] > 0 || depth < NEAR_THE_TOP ? this.kernel.work / 4 : 0);
    return expected > WORTHWHILE * this.lookingCost;
  }

  /** Tries every digit of each variable, drops those that fail, and gives the one that leaves the least to search. */
  private lookAhead(): Variable {
    const { kernel, depth, count } = this;
    const { masks } = kernel;
    const started = kernel.work;
    let best = NONE;
    let least = Number.POSITIVE_INFINITY;
    this.save(depth);
    for (let variable = 0; variable < count && !this.isDeadEnd; variable++) {
      const mask = masks[variable];
      if ((mask & (mask - 1)) === 0) continue;
      let size = 0;
      let possible = mask;
      for (let rest = mask; rest !== 0 && size < least; rest &= rest - 1) {
        kernel.keep(variable, rest & -rest);
        if (kernel.propagate()) size += this.sizeLeft();
        else possible ^= rest & -rest;
        this.restore(depth);
      }
      if (possible !== mask) {
        this.isDeadEnd = !kernel.keep(variable, possible) || !kernel.propagate();
        this.save(depth);
      }
      if (size >= least || (possible & (possible - 1)) === 0) continue;
      least = size;
      best = variable;
    }
    this.lookingCost = (this.lookingCost + kernel.work - started) / 2;
    return best !== NONE && bitCount(masks[best]) > 1 ? best : this.choose();
  }

  private sizeLeft(): number {
    const { masks } = this.kernel;
    let size = 1;
    for (let variable = 0; variable < masks.length; variable++) size *= ROOTS[bitCount(masks[variable])];
    this.kernel.work += masks.length;
    return size;
  }
}
