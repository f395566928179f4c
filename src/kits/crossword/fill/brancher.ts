import { bitCount, lowestBit } from "../../../base/counting.ts";
import type { Random } from "../../../base/random.ts";
import { weighDigits, weighSupported } from "./blocks.ts";
import type { Domains } from "./domains.ts";
import type { Network } from "./network.ts";

/** The share of a slot's blame that outlasts a restart. */
const BLAME_KEPT = 0.8;
/** A digit's promise is multiplied by a random number from 1 to this, and by more when fills should differ. */
const NOISE = 2;
const VARYING_NOISE = 30;

/** Chooses where to guess, and what. */
export class Brancher {
  /** By slot: how often it has run out of words. */
  readonly failures: Float64Array;
  /** As `failures`, but fading. */
  private readonly blame: Float64Array;
  /** By cell: the digit to try first, or -1. */
  private readonly hints: Int8Array;
  private noise = NOISE;
  private readonly across = new Float64Array(32);
  private readonly down = new Float64Array(32);
  /** For each open crossing of the slot being weighed: its position, and 32 sums of the words that cross there. */
  private readonly positions: Int32Array;
  private readonly support: Float64Array;

  constructor(
    private readonly network: Network,
    private readonly domains: Domains,
    private readonly random: Random,
  ) {
    const widest = network.tables.reduce((most, table) => Math.max(most, table.width), 0);
    this.failures = new Float64Array(network.slots.length);
    this.blame = Float64Array.from(network.slots, () => 1 + random.fraction() / 4);
    this.hints = new Int8Array(network.cellCount).fill(-1);
    this.positions = new Int32Array(widest);
    this.support = new Float64Array(widest * 32);
  }

  /** Makes the search try these words' letters first. Undefined leaves it free. */
  follow(words: Int32Array | undefined): void {
    const { slotOfPin, cellOfPin, positionOfPin, tables } = this.network;
    this.hints.fill(-1);
    if (!words) return;
    slotOfPin.forEach((slot, pin) => {
      this.hints[cellOfPin[pin]] = tables[slot].digits[words[slot] * tables[slot].width + positionOfPin[pin]];
    });
  }

  /** From now on, strays further from the most promising letters. */
  vary(): void {
    this.noise = VARYING_NOISE;
  }

  noteFailure(): void {
    this.blame[this.domains.failedSlot]++;
    this.failures[this.domains.failedSlot]++;
  }

  noteRestart(): void {
    for (let slot = 0; slot < this.blame.length; slot++) this.blame[slot] = 1 + (this.blame[slot] - 1) * BLAME_KEPT;
  }

  /**
   * The crossing with the fewest pairs of words that agree, favouring slots that have failed. Unchecked squares come
   * last. -1 if every cell is settled.
   */
  chooseCell(): number {
    const { pinsOfCell, slotOfPin, cellCount } = this.network;
    const { masks, counts } = this.domains;
    const { blame } = this;
    let best = -1;
    let least = Infinity;
    for (let cell = 0; cell < cellCount; cell++) {
      const mask = masks[cell];
      if ((mask & (mask - 1)) === 0) continue;
      let cost = Number.MAX_VALUE;
      if (pinsOfCell[cell * 2 + 1] >= 0) {
        const a = slotOfPin[pinsOfCell[cell * 2]];
        const b = slotOfPin[pinsOfCell[cell * 2 + 1]];
        cost = (counts[a] * counts[b]) / (bitCount(mask) * (blame[a] + blame[b]));
      }
      if (cost < least) {
        least = cost;
        best = cell;
      }
    }
    this.domains.work += cellCount >> 1;
    return best;
  }

  /** The digit that leaves the most, and the best, ways to fill both slots and all that cross them. */
  chooseDigit(cell: number): number {
    const mask = this.domains.masks[cell];
    const hint = this.hints[cell];
    if (hint >= 0 && (mask >>> hint) & 1) return hint;
    const { across, down } = this;
    this.weigh(this.network.pinsOfCell[cell * 2], across);
    this.weigh(this.network.pinsOfCell[cell * 2 + 1], down);
    let best = lowestBit(mask);
    let most = 0;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const digit = lowestBit(rest);
      const promise = across[digit] * down[digit] * (1 + (this.noise - 1) * this.random.fraction());
      if (promise > most) {
        most = promise;
        best = digit;
      }
    }
    return best;
  }

  /** Sums a slot's words by their digit at a pin. Each counts by its own weight and those of the words it lets cross it. */
  private weigh(pin: number, sums: Float64Array): void {
    sums.fill(pin < 0 ? 1 : 0);
    if (pin < 0) return;
    const { slotOfPin, positionOfPin, cellOfPin, pinsOfCell, crossingOfPin, firstPin, tables } = this.network;
    const { domains, positions, support } = this;
    const { arena, starts, ends, masks, counts } = domains;
    const slot = slotOfPin[pin];
    let open = 0;
    for (let own = firstPin[slot]; own < firstPin[slot + 1]; own++) {
      const cell = cellOfPin[own];
      const other = crossingOfPin[own];
      if (own === pin || other < 0 || (masks[cell] & (masks[cell] - 1)) === 0) continue;
      const position = positionOfPin[pinsOfCell[cell * 2] + pinsOfCell[cell * 2 + 1] - own];
      weighDigits(arena, starts[other], ends[other], tables[other], position, support, open * 32);
      positions[open++] = positionOfPin[own];
      domains.work += counts[other] >> 2;
    }
    positions[open] = positionOfPin[pin];
    weighSupported(arena, starts[slot], ends[slot], tables[slot], positions, open, support, sums);
    domains.work += (counts[slot] * (open + 1)) >> 2;
  }
}
