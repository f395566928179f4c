import type { Table } from "../words/table.ts";
import type { Filler, Restriction } from "./filler.ts";

const NODES_FOR_A_MOVE = 150;
const FEWEST_FREED = 6;

export const onlyWord = (slot: number, word: number): Restriction => ({
  slot,
  kept: (block) => (block === word >> 5 ? 1 << word : 0),
});

/** The preferred words, and those that score at least `least`. */
function scoringAtLeast(slot: number, table: Table, least: number): Restriction {
  let [low, high] = [table.preferred, table.count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (table.scores[middle] >= least) low = middle + 1;
    else high = middle;
  }
  return { slot, kept: (block) => (block < low >> 5 ? -1 : block === low >> 5 ? ~(-1 << low) : 0) };
}

/**
 * Betters a fill by refilling one patch at a time while the rest stands. A change is kept only if it adds a preferred
 * word, or else leaves neither the weakest score nor the mean below where they began.
 */
export class Improver {
  private readonly chosen: number[];
  /** By slot: the best word that the crossings allow at all. */
  private readonly ideals: number[];
  private readonly neighbours: number[][];
  /** By slot: moves that failed since its word changed. Each makes the next patch larger. */
  private readonly failures: number[];
  private leastTotal: number;

  constructor(
    private readonly filler: Filler,
    public words: Int32Array,
    private readonly standing: readonly Restriction[] = [],
  ) {
    const { network, domains } = filler;
    const slots = [...network.slots.keys()];
    this.chosen = slots.filter((slot) => !network.slots[slot].loose);
    this.neighbours = slots.map((slot) => network.neighbours(slot));
    this.failures = slots.map(() => 0);
    filler.begin(standing);
    this.ideals = slots.map((slot) => domains.firstWord(slot));
    this.leastTotal = this.measure(words).total;
  }

  /** Tries one change, of a word that scores under `below`. False if none of those could be better. */
  move(below = Infinity): boolean {
    const { network, random } = this.filler;
    const { tables } = network;
    const open = this.chosen.filter((slot) => this.canRise(slot) && tables[slot].scores[this.words[slot]] < below);
    if (open.length === 0) return false;
    const urgency = (slot: number) => (1 + this.shortfall(slot, this.words)) / (1 + this.failures[slot]);
    const [target] = [random.pick(open), random.pick(open), random.pick(open)].sort((a, b) => urgency(b) - urgency(a));
    const table = tables[target];
    const seeksPreferred = this.ideals[target] < table.preferred && random.below(2) === 0;
    const before = this.measure(this.words);
    const freed = this.patchAround(target, FEWEST_FREED * (seeksPreferred ? 4 : 1) + 3 * this.failures[target]);
    const restrictions = this.chosen.flatMap((slot) => {
      if (!freed.has(slot)) return onlyWord(slot, this.words[slot]);
      if (seeksPreferred) return slot === target ? this.unusedPreferred(slot) : [];
      return scoringAtLeast(slot, tables[slot], slot === target ? table.scores[this.words[slot]] + 1 : before.weakest);
    });
    this.failures[target] = (this.failures[target] + 1) % 16;
    this.filler.brancher.follow(undefined);
    if (this.filler.find([...this.standing, ...restrictions], NODES_FOR_A_MOVE) !== "filled") return true;
    const words = this.filler.words();
    const after = this.measure(words);
    if (after.preferred > before.preferred) this.leastTotal = Math.min(this.leastTotal, after.total);
    else if (after.preferred < before.preferred || after.cost > before.cost) return true;
    else if (after.total < this.leastTotal || after.weakest < before.weakest) return true;
    for (const slot of freed) if (words[slot] !== this.words[slot]) this.failures[slot] = 0;
    this.words = words;
    return true;
  }

  private canRise(slot: number): boolean {
    const { preferred } = this.filler.network.tables[slot];
    return this.words[slot] >= preferred && (this.ideals[slot] < preferred || this.shortfall(slot, this.words) > 0);
  }

  private shortfall(slot: number, words: Int32Array): number {
    const { scores, preferred } = this.filler.network.tables[slot];
    return words[slot] < preferred ? 0 : scores[Math.max(preferred, this.ideals[slot])] - scores[words[slot]];
  }

  private unusedPreferred(slot: number): Restriction {
    const table = this.filler.network.tables[slot];
    const { kept } = scoringAtLeast(slot, table, Infinity);
    const used = this.chosen.filter((other) => this.filler.network.tables[other] === table);
    const without = (bits: number, block: number) =>
      used.reduce((left, other) => (this.words[other] >> 5 === block ? left & ~(1 << this.words[other]) : left), bits);
    return { slot, kept: (block) => kept(block) && without(kept(block), block) };
  }

  /** The cost is in squares, so that one poor word weighs more than several middling ones. */
  private measure(words: Int32Array) {
    const measure = { preferred: 0, total: 0, weakest: Infinity, cost: 0 };
    for (const slot of this.chosen) {
      const { scores, preferred } = this.filler.network.tables[slot];
      const shortfall = this.shortfall(slot, words);
      if (words[slot] < preferred) measure.preferred++;
      else measure.weakest = Math.min(measure.weakest, scores[words[slot]]);
      measure.total += scores[words[slot]];
      measure.cost += shortfall * shortfall;
    }
    return measure;
  }

  /** The target and all that cross it, then more, favouring those that cross the patch most. */
  private patchAround(target: number, more: number): Set<number> {
    const patch = new Set([target, ...this.neighbours[target]]);
    const size = patch.size + more;
    const border = this.neighbours[target].flatMap((slot) => this.neighbours[slot]);
    while (patch.size < size && border.length > 0) {
      const [slot] = border.splice(this.filler.random.below(border.length), 1);
      if (patch.has(slot)) continue;
      patch.add(slot);
      border.push(...this.neighbours[slot]);
    }
    return patch;
  }
}
