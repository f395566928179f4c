import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import type { Layout } from "./layout.ts";
import { oddSides, type Plan, type Style } from "./plan.ts";
import { scarcityOf } from "./scarcity.ts";

/** Costs, in the annealer's units. A fault makes a pattern unusable; the rest are matters of taste and of ease. */
const FAULT = 24;
const WRONG_COUNT = { exact: 8, guide: 4 };
const BLOCK = { american: 11, british: 4 };
/** For each square, times the lengths of its two entries: long entries that cross are what makes a frame hard to fill. */
const OPENNESS = { american: 0.1, british: 0.01 };
/** By length: short entries are dull. */
const SHORTNESS: Record<Style, number[]> = { american: [0, 0, 0, 1.5], british: [0, 0, 0, 14, 2, 0.5] };
const MOVES_FOR_A_SQUARE = 120;
const HOTTEST = 30;
/** Faults and a wrong count start cheap, so that blocks can move through them, and end this many times as dear. */
const LAST_PRESSURE = 5;

/** A symmetric pattern of blocks around some theme letters, found by annealing. */
export class Pattern {
  readonly blocks: Uint8Array;
  /** By square: how much more its openness costs, because fills failed there. */
  readonly heat: Float64Array;
  private readonly fixed: Uint8Array;
  /** By direction, first square and length: the cost of the theme letters in that run, or NaN until it is needed. */
  private readonly scarcities: Float32Array;
  /** By direction, then square: the length of its run. */
  private readonly runs: [Uint8Array, Uint8Array];
  /** By length: what a run costs. Theme entries need no list. */
  private readonly runCosts: number[];
  private entries = 0;
  private faults = 0;
  private pressure = 1;

  constructor(
    private readonly plan: Plan,
    private readonly layout: Layout,
  ) {
    const { width, height, style, fitting } = plan;
    const size = width * height;
    this.blocks = new Uint8Array(size);
    this.fixed = new Uint8Array(size);
    this.heat = new Float64Array(size).fill(1);
    this.runs = [new Uint8Array(size), new Uint8Array(size)];
    this.runCosts = Array.from({ length: Math.max(width, height) + 1 }, (_, length) => {
      if (length === 1 && style === "british") return 0;
      return length < 3 || fitting(Array(length).fill("")) === 0 ? FAULT : (SHORTNESS[style][length] ?? 0);
    });
    this.scarcities = new Float32Array(2 * size * this.runCosts.length).fill(layout.letters.size > 0 ? Number.NaN : 0);
    for (const [square, isBlock] of layout.fixed) {
      this.fixed[square] = 1;
      this.blocks[square] = Number(isBlock);
    }
  }

  /** Moves blocks about, less and less freely. True if the pattern that it ends on is sound. */
  anneal(random: Random, budget: Budget, warmth = 1): boolean {
    const { width, height, entries, exact, mostEntries } = this.plan;
    const free = [...this.fixed.keys()].filter((square) => !this.fixed[square]);
    this.survey();
    const moves = Math.ceil(free.length * MOVES_FOR_A_SQUARE * warmth);
    for (let move = 0; move < moves; move++) {
      budget.tick();
      this.pressure = 1 + ((LAST_PRESSURE - 1) * move) / moves;
      const square = random.pick(free);
      const beside = square + random.pick([1, -1, width, -width, 0, 0]) * (this.plan.style === "british" ? 2 : 1);
      const sliding =
        beside >= 0 && beside < width * height && !this.fixed[beside] && this.blocks[beside] !== this.blocks[square];
      const change = this.flipPair(square) + (sliding ? this.flipPair(beside) : 0);
      const temperature = HOTTEST * warmth * (1 - move / moves);
      if (change <= temperature * random.fraction() * random.fraction() * 2) continue;
      if (sliding) this.flipPair(beside);
      this.flipPair(square);
    }
    this.survey();
    return this.faults === 0 && (exact ? this.entries === entries : this.entries <= mostEntries) && this.isConnected();
  }

  /** Measures every line afresh. */
  private survey(): void {
    const { width, height } = this.plan;
    for (let pass = 0; pass < 2; pass++) {
      this.entries = this.faults = 0;
      for (let row = 0; row < height; row++) this.measure(0, row * width, 1, width, 1);
      for (let column = 0; column < width; column++) this.measure(1, column, width, height, 1);
    }
  }

  private flipPair(square: number): number {
    const partner = this.plan.partner(square);
    return this.flip(square) + (partner === square ? 0 : this.flip(partner));
  }

  /** Returns the change in cost. */
  private flip(square: number): number {
    const before = this.costThrough(square, -1);
    this.blocks[square] ^= 1;
    return this.costThrough(square, 1) - before;
  }

  /** All the cost that depends on one square. Its row's and column's entries are added to the count, or taken from it. */
  private costThrough(square: number, sign: number): number {
    const { width, height, style, entries, exact, mostEntries } = this.plan;
    const column = square % width;
    const countBefore = this.entries;
    // The square itself is left to the column, which is measured once the row's runs are up to date.
    const lines =
      this.measure(0, square - column, 1, width, sign, square) + this.measure(1, column, width, height, sign);
    const count = sign < 0 ? countBefore : this.entries;
    const miscount = Math.abs(count - entries) * WRONG_COUNT[exact || count > mostEntries ? "exact" : "guide"];
    return lines + this.blocks[square] * BLOCK[style] + miscount * this.pressure;
  }

  private measure(direction: 0 | 1, first: number, step: number, size: number, sign: number, skipped = -1): number {
    const { blocks, fixed, heat, runCosts } = this;
    const { style } = this.plan;
    const along = this.runs[direction];
    const crossing = this.runs[1 - direction];
    const openness = OPENNESS[style];
    const end = first + step * size;
    let cost = 0;
    for (let start = first; start < end; start += step) {
      if (blocks[start]) continue;
      let length = 0;
      let loose = 0;
      for (let at = start; at < end && !blocks[at]; at += step, length++) loose |= fixed[at] ^ 1;
      if (length > 1) this.entries += sign;
      if (loose || length < 3) cost += runCosts[length] === FAULT ? this.fault() : runCosts[length];
      const scarcity = length < 3 ? 0 : this.scarcityAt(direction, start, step, length);
      cost += scarcity === Infinity ? this.fault() + FAULT : scarcity * heat[start];
      for (let left = length; left > 0; left--, start += step) {
        along[start] = length;
        if (start === skipped) continue;
        cost += openness * heat[start] * length * crossing[start];
        if (style === "british" && this.isStranded(start, length, crossing[start])) cost += this.fault();
      }
    }
    return cost;
  }

  private scarcityAt(direction: 0 | 1, start: number, step: number, length: number): number {
    const key = (start * 2 + direction) * this.runCosts.length + length;
    if (Number.isNaN(this.scarcities[key])) {
      const squares = Array.from({ length }, (_, at) => start + at * step);
      this.scarcities[key] = scarcityOf(squares, this.layout.letters, this.plan);
    }
    return this.scarcities[key];
  }

  private fault(): number {
    this.faults++;
    return FAULT * this.pressure;
  }

  /** On a lattice, a junction must be in two entries, or there would be unchecked squares in a row; others in one. */
  private isStranded(square: number, along: number, across: number): boolean {
    return oddSides(square, this.plan) === 0 ? along === 1 || across === 1 : along === 1 && across === 1;
  }

  /** Also false if a whole edge is blocks, which would make the frame smaller than was asked. */
  private isConnected(): boolean {
    const { width, height } = this.plan;
    const reached = new Set([this.blocks.indexOf(0)]);
    for (const at of reached) {
      const beside = [at - width, at + width, at % width > 0 ? at - 1 : -1, at % width < width - 1 ? at + 1 : -1];
      for (const next of beside) if (this.blocks[next] === 0) reached.add(next);
    }
    const [rows, columns] = [[...reached].map((at) => Math.floor(at / width)), [...reached].map((at) => at % width)];
    const spans = new Set(rows).size === height && new Set(columns).size === width;
    return spans && reached.size === this.blocks.filter((block) => block === 0).length;
  }
}
