// Propagation for a problem that is all digits in houses. With no bounds to keep and no trail, a state is one short array.
import { bitCount } from "../../base/counting.ts";
import type { Masks, Variable } from "../store.ts";
import { HALF, type Parts } from "./parts.ts";

const NONE = -1;

/** Lists of numbers, end to end. */
class Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;

  constructor(lists: readonly (readonly number[])[]) {
    this.starts = new Int32Array(lists.length + 1);
    for (const [at, list] of lists.entries()) this.starts[at + 1] = this.starts[at] + list.length;
    this.items = Int32Array.from(lists.flat());
  }
}

export class Kernel implements Masks {
  readonly masks: Int32Array;
  /** In steps of an inner loop. */
  work = 0;
  /** The variables of the rule that failed last. */
  culprits: readonly Variable[] = [];
  private readonly peers: Lists;
  /** By variable: another variable and then the start of a table, for each relation. */
  private readonly arcs: Lists;
  private readonly houses: Lists;
  private readonly supports: Int32Array;
  private readonly houseCount: number;
  /** Houses and then the other rules each have a bit, and those that are due run in turn. */
  private readonly words: number;
  private readonly watchers: Int32Array;
  private readonly due: Int32Array;
  private readonly costs: Int32Array;
  /** Variables whose peers or relations have yet to hear of a change. */
  private readonly pending: Int32Array;
  private pendingCount = 0;
  private hasFixed = false;
  private readonly pair = [NONE, NONE];

  constructor(private readonly parts: Parts) {
    const { masks, houses, rules } = parts;
    this.masks = Int32Array.from(masks);
    this.peers = new Lists(parts.peers);
    this.arcs = new Lists(parts.arcs);
    this.houses = new Lists(houses);
    this.supports = Int32Array.from(parts.supports);
    this.houseCount = houses.length;
    const scopes = [...houses, ...rules.map(({ variables }) => variables)];
    this.words = Math.ceil(scopes.length / 32);
    this.watchers = new Int32Array(masks.length * this.words);
    this.due = new Int32Array(this.words);
    this.costs = Int32Array.from(rules, ({ cost, variables }) => cost ?? variables.length);
    this.pending = new Int32Array(32 * masks.length);
    for (const [index, scope] of scopes.entries()) {
      for (const variable of scope) this.watchers[variable * this.words + (index >> 5)] |= 1 << index;
    }
    for (const [variable, mask] of masks.entries()) this.narrow(variable, mask);
  }

  mask(variable: Variable): number {
    return this.masks[variable];
  }

  keep(variable: Variable, allowed: number): boolean {
    const old = this.masks[variable];
    const mask = old & allowed;
    if (mask === old) return true;
    if (mask === 0) return false;
    this.narrow(variable, mask);
    return true;
  }

  /** After a failure nothing is due, and the caller must restore the masks. */
  propagate(): boolean {
    if (this.settle()) return true;
    this.pendingCount = 0;
    for (let word = 0; word < this.words; word++) this.due[word] = 0;
    return false;
  }

  private narrow(variable: Variable, mask: number): void {
    const { words, watchers, due } = this;
    this.masks[variable] = mask;
    for (let word = 0, at = variable * words; word < words; word++) due[word] |= watchers[at + word];
    if ((mask & (mask - 1)) === 0) this.hasFixed = true;
    else if (this.arcs.starts[variable] === this.arcs.starts[variable + 1]) return;
    this.pending[this.pendingCount++] = variable;
  }

  private settle(): boolean {
    const { due, words, houseCount } = this;
    const { rules } = this.parts;
    let cursor = 0;
    for (;;) {
      while (this.pendingCount > 0) if (!this.spread(this.pending[--this.pendingCount])) return false;
      let word = cursor >> 5;
      let bits = word < words ? due[word] & (-1 << cursor) : 0;
      while (bits === 0 && ++word < words) bits = due[word];
      if (bits === 0) {
        if (cursor === 0) return true;
        cursor = 0;
        continue;
      }
      const bit = bits & -bits;
      const index = (word << 5) | (31 - Math.clz32(bit));
      cursor = index + 1;
      due[word] ^= bit;
      if (index < houseCount) {
        if (this.placeLoneDigits(index)) continue;
        this.culprits = this.parts.houses[index];
        return false;
      }
      const rule = rules[index - houseCount];
      this.work += this.costs[index - houseCount];
      this.hasFixed = false;
      if (!rule.propagate(this)) {
        this.culprits = rule.variables;
        return false;
      }
      // A second pass seldom finds more, but a rule must see each variable that it has fixed.
      if (!this.hasFixed || rule.isIdempotent) due[word] &= ~bit;
    }
  }

  private spread(variable: Variable): boolean {
    const { masks, peers, arcs, supports } = this;
    const mask = masks[variable];
    if ((mask & (mask - 1)) === 0) {
      const { items } = peers;
      const end = peers.starts[variable + 1];
      this.work += end - peers.starts[variable];
      for (let at = peers.starts[variable]; at < end; at++) {
        const other = masks[items[at]];
        if ((other & mask) === 0) continue;
        if (other === mask) return this.blame(variable, items[at]);
        this.narrow(items[at], other ^ mask);
      }
    }
    const low = mask & (HALF - 1);
    const high = HALF + ((mask / HALF) | 0);
    for (let at = arcs.starts[variable], end = arcs.starts[variable + 1]; at < end; at += 2) {
      const table = arcs.items[at + 1];
      this.work += 2;
      if (!this.keep(arcs.items[at], supports[table + low] | supports[table + high]))
        return this.blame(variable, arcs.items[at]);
    }
    return true;
  }

  private blame(a: Variable, b: Variable): false {
    this.pair[0] = a;
    this.pair[1] = b;
    this.culprits = this.pair;
    return false;
  }

  /** In a house with no digit to spare, one that has a single place left goes there. */
  private placeLoneDigits(house: number): boolean {
    const { masks } = this;
    const { items, starts } = this.houses;
    const start = starts[house];
    const end = starts[house + 1];
    let once = 0;
    let twice = 0;
    let fixed = 0;
    for (let at = start; at < end; at++) {
      const mask = masks[items[at]];
      twice |= once & mask;
      once |= mask;
      fixed |= mask & (((mask & (mask - 1)) - 1) >> 31);
    }
    this.work += end - start;
    const spare = bitCount(once) - (end - start);
    const lone = once & ~twice & ~fixed;
    if (spare !== 0 || lone === 0) return spare >= 0;
    for (let at = start; at < end; at++) {
      const own = masks[items[at]] & lone;
      if (own === 0) continue;
      if ((own & (own - 1)) !== 0) return false;
      this.narrow(items[at], own);
    }
    return true;
  }
}
