import { bitCount, lowestBit } from "../../../base/counting.ts";
import { shareTooMuch } from "../slots.ts";
import { countWords, digitsInBlocks, filterBlocks, filterWords, listWords } from "./blocks.ts";
import type { Network } from "./network.ts";

/** A set of decision levels takes this many 32-bit words. Deeper levels share bits, which only shortens a jump back. */
export const LEVEL_WORDS = 4;
/** Up to this many words, reading each one's letters beats asking the index about each letter. */
const FEW_WORDS = 48;

/**
 * The words left for each slot and the digits left for each cell, kept arc-consistent. Word sets are never changed once
 * a level is pushed over them, and all else is one small array, so going back is one copy.
 */
export class Domains {
  /** By cell: a bit for each digit that is left. */
  readonly masks: Int32Array;
  /** By slot: where its words are in the arena, and how many they are. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly counts: Int32Array;
  arena: Int32Array;
  /** After a failure: the decision levels that led to it, and the slot that ran out of words. */
  readonly conflict = new Int32Array(LEVEL_WORDS);
  failedSlot = -1;
  /** Blocks visited: a measure of time that is the same on every machine. */
  work = 0;

  /** By pin: the cell's mask when the slot's words were last filtered. */
  private readonly seen: Int32Array;
  /** By slot: the decision levels that its words depend on. */
  private readonly reasons: Int32Array;
  /** The arena's top, and the point from which its sets belong to the present level. */
  private readonly bounds: Int32Array;
  private readonly state: Int32Array;
  private readonly saved: Int32Array[] = [];
  private readonly queue: Int32Array;
  private queueLength = 0;
  /** By slot: 0, or 1 if it is queued, or 2 if it has also lost words from outside. */
  private readonly queued: Uint8Array;
  private readonly listed = new Int32Array(FEW_WORDS);

  constructor(private readonly network: Network) {
    const slots = network.slots.length;
    const sizes = [network.cellCount, slots, slots, slots, network.cellOfPin.length, slots * LEVEL_WORDS, 2];
    this.state = new Int32Array(sizes.reduce((a, b) => a + b));
    let used = 0;
    [this.masks, this.starts, this.ends, this.counts, this.seen, this.reasons, this.bounds] = sizes.map((size) => {
      used += size;
      return this.state.subarray(used - size, used);
    });
    this.masks.fill(-1);
    this.seen.fill(-1);
    this.queue = new Int32Array(slots);
    this.queued = new Uint8Array(slots);
    this.arena = new Int32Array(network.words.reduce((sum, set) => sum + set.length * 8, 1024));
    network.words.forEach((set, slot) => {
      const start = this.bounds[0];
      let end = start;
      for (let block = 0; block < set.length; block++) {
        if (set[block] === 0) continue;
        this.arena[end++] = block;
        this.arena[end++] = set[block];
      }
      this.place(slot, start, end);
      this.enqueue(slot, 2);
    });
  }

  /** Remembers the present state under this number. */
  save(depth: number): void {
    if (this.saved[depth]) this.saved[depth].set(this.state);
    else this.saved[depth] = this.state.slice();
    this.bounds[1] = this.bounds[0];
  }

  /** Goes back to a saved state. If it is to be used `again`, its word sets are left as they are. */
  restore(depth: number, again = false): void {
    this.state.set(this.saved[depth]);
    if (again) this.bounds[1] = this.bounds[0];
    while (this.queueLength > 0) this.queued[this.queue[--this.queueLength]] = 0;
  }

  /** The best word left. */
  firstWord(slot: number): number {
    const start = this.starts[slot];
    return this.arena[start] * 32 + lowestBit(this.arena[start + 1]);
  }

  /** Every word left, best first. */
  wordsOf(slot: number): Int32Array {
    const words = new Int32Array(this.counts[slot]);
    listWords(this.arena, this.starts[slot], this.ends[slot], 1, words);
    return words;
  }

  /** Leaves a cell these digits, because of these decision levels. */
  narrowCell(cell: number, mask: number, levels: Int32Array): void {
    const { pinsOfCell, slotOfPin } = this.network;
    this.masks[cell] = mask;
    for (let side = cell * 2; side < cell * 2 + 2 && pinsOfCell[side] >= 0; side++) {
      const slot = slotOfPin[pinsOfCell[side]];
      for (let word = 0; word < LEVEL_WORDS; word++) this.reasons[slot * LEVEL_WORDS + word] |= levels[word];
      this.enqueue(slot, 1);
    }
  }

  /** Leaves a slot the words that `kept` gives for each block. Only before the first decision. */
  narrowSlot(slot: number, kept: (block: number) => number): void {
    const to = this.roomFor(slot);
    const { arena } = this;
    let next = to;
    for (let at = this.starts[slot]; at < this.ends[slot]; at += 2) {
      const bits = arena[at + 1] & kept(arena[at]);
      if (bits === 0) continue;
      arena[next++] = arena[at];
      arena[next++] = bits;
    }
    this.work += (this.ends[slot] - this.starts[slot]) >> 1;
    this.place(slot, to, next);
    this.enqueue(slot, 2);
  }

  /** False if a slot is left with no word. The slot with the fewest words goes first, as it fails soonest. */
  propagate(): boolean {
    const { queue, queued, counts } = this;
    while (this.queueLength > 0) {
      let best = 0;
      for (let at = 1; at < this.queueLength; at++) if (counts[queue[at]] < counts[queue[best]]) best = at;
      const slot = queue[best];
      queue[best] = queue[--this.queueLength];
      const forced = queued[slot] === 2;
      queued[slot] = 0;
      if (!this.revise(slot, forced)) return false;
    }
    return true;
  }

  private enqueue(slot: number, urgency: number): void {
    if (this.queued[slot] === 0) this.queue[this.queueLength++] = slot;
    if (this.queued[slot] < urgency) this.queued[slot] = urgency;
  }

  /** Where a slot's next set may be written: over its present one, if no saved state needs that. */
  private roomFor(slot: number): number {
    if (this.starts[slot] >= this.bounds[1]) return this.starts[slot];
    const needed = this.bounds[0] + this.ends[slot] - this.starts[slot];
    if (needed > this.arena.length) {
      const larger = new Int32Array(needed * 2);
      larger.set(this.arena);
      this.arena = larger;
    }
    return this.bounds[0];
  }

  private place(slot: number, start: number, end: number): void {
    this.starts[slot] = start;
    this.ends[slot] = end;
    this.counts[slot] = countWords(this.arena, start, end);
    if (end > this.bounds[0]) this.bounds[0] = end;
  }

  private revise(slot: number, forced: boolean): boolean {
    const { firstPin, cellOfPin, positionOfPin, tables } = this.network;
    const { masks, seen } = this;
    const table = tables[slot];
    const before = this.counts[slot];
    const to = this.roomFor(slot);
    const { arena } = this;
    let start = this.starts[slot];
    let end = this.ends[slot];
    let changes = 0;
    let changedPin = -1;
    for (let pin = firstPin[slot]; pin < firstPin[slot + 1]; pin++) {
      const mask = masks[cellOfPin[pin]];
      if (mask === seen[pin]) continue;
      const lost = seen[pin] & ~mask;
      const keeping = bitCount(mask);
      const losing = bitCount(lost);
      const position = positionOfPin[pin];
      this.work += 8 + ((end - start) >> 1);
      if (before * 4 < (end - start) * Math.min(keeping, losing))
        end = filterWords(arena, start, end, to, table, position, mask);
      else if (keeping <= losing) end = filterBlocks(arena, start, end, to, table, position, mask, 0);
      else end = filterBlocks(arena, start, end, to, table, position, lost, -1);
      start = to;
      seen[pin] = mask;
      changedPin = pin;
      changes++;
    }
    if (end === start) return this.fail(slot, slot);
    this.place(slot, start, end);
    if (this.counts[slot] === before && !forced) return true;
    // Every digit that is left in the one cell that changed still has the words it had.
    this.narrowCrossings(slot, changes === 1 && !forced ? changedPin : -1);
    return this.counts[slot] > 1 || this.differsFromRivals(slot);
  }

  private narrowCrossings(slot: number, skippedPin: number): void {
    const { firstPin, cellOfPin, positionOfPin, crossingOfPin, tables } = this.network;
    const { masks, seen, reasons, arena, listed } = this;
    const table = tables[slot];
    const { digits } = table;
    const start = this.starts[slot];
    const end = this.ends[slot];
    const count = this.counts[slot];
    if (count <= FEW_WORDS) listWords(arena, start, end, table.width, listed);
    for (let pin = firstPin[slot]; pin < firstPin[slot + 1]; pin++) {
      const mask = seen[pin];
      if (pin === skippedPin || (mask & (mask - 1)) === 0) continue;
      const position = positionOfPin[pin];
      let found = 0;
      if (count > FEW_WORDS) found = digitsInBlocks(arena, start, end, table, position, mask);
      else for (let at = 0; at < count; at++) found |= 1 << digits[listed[at] + position];
      this.work += 4 + ((end - start) >> 1);
      if (found === mask) continue;
      masks[cellOfPin[pin]] = found;
      seen[pin] = found;
      const other = crossingOfPin[pin];
      if (other < 0) continue;
      for (let word = 0; word < LEVEL_WORDS; word++)
        reasons[other * LEVEL_WORDS + word] |= reasons[slot * LEVEL_WORDS + word];
      this.enqueue(other, 1);
    }
  }

  /** For a slot that is down to one word. */
  private differsFromRivals(slot: number): boolean {
    const { tables, rivals, rules } = this.network;
    const word = this.firstWord(slot);
    const others = rivals[slot];
    const text = rules.maxShared === undefined ? "" : tables[slot].text(word);
    if (rules.editor?.refuses(tables[slot], word)) return this.fail(slot, slot);
    for (let at = 0; at < others.length; at++) {
      const other = others[at];
      if (this.counts[other] !== 1) continue;
      const otherWord = this.firstWord(other);
      if (otherWord === word && tables[other] === tables[slot]) return this.fail(slot, other);
      if (rules.maxShared !== undefined && shareTooMuch(text, tables[other].text(otherWord), rules.maxShared))
        return this.fail(slot, other);
      if (rules.editor?.refusesPair(tables[slot], word, tables[other], otherWord)) return this.fail(slot, other);
    }
    return true;
  }

  private fail(slot: number, other: number): false {
    for (let word = 0; word < LEVEL_WORDS; word++)
      this.conflict[word] = this.reasons[slot * LEVEL_WORDS + word] | this.reasons[other * LEVEL_WORDS + word];
    this.failedSlot = slot;
    return false;
  }
}
