import type { Random } from "../../../base/random.ts";
import { bitCount, lowestBit, weighDigits } from "./blocks.ts";
import type { Domains } from "./domains.ts";
import type { Network } from "./network.ts";

export const T: Record<string, number> = { decay: 1.002, noise: 1, mode: 0, pow: 1, keep: 0, wp: 1 };

/** Chooses where to guess, and what. */
export class Brancher {
  /** By slot: how often it has run out of words. */
  readonly failures: Float64Array;
  private readonly blame: Float64Array;
  /** By cell: the digit to try first, or -1. */
  readonly hints: Int8Array;
  private bump = 1;
  private readonly across = new Float64Array(32);
  private readonly down = new Float64Array(32);

  constructor(
    private readonly network: Network,
    private readonly domains: Domains,
    private readonly random: Random,
  ) {
    this.blame = Float64Array.from(network.slots, () => 1 + random.fraction() / 4);
    this.failures = new Float64Array(network.slots.length);
    this.hints = new Int8Array(network.cellCount).fill(-1);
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

  noteFailure(): void {
    this.blame[this.domains.failedSlot] += this.bump;
    this.failures[this.domains.failedSlot]++;
  }

  vary(): void {}

  noteRestart(): void {
    for (let slot = 0; slot < this.blame.length; slot++) this.blame[slot] = 1 + (this.blame[slot] - 1) * 0.8;
  }

  /** -1 if every cell is settled. */
  chooseCell(): number {
    const { pinsOfCell, slotOfPin, cellCount } = this.network;
    const { masks, counts } = this.domains;
    const { blame } = this;
    let best = -1;
    let least = Infinity;
    for (let cell = 0; cell < cellCount; cell++) {
      const mask = masks[cell];
      if ((mask & (mask - 1)) === 0) continue;
      const a = slotOfPin[pinsOfCell[cell * 2]];
      let cost = 1e30;
      if (pinsOfCell[cell * 2 + 1] >= 0) {
        const b = slotOfPin[pinsOfCell[cell * 2 + 1]];
        const weight = blame[a] + blame[b];
        cost = (counts[a] * counts[b]) / (bitCount(mask) * weight * weight);
      }
      if (cost < least) {
        least = cost;
        best = cell;
      }
    }
    return best;
  }

  chooseDigit(cell: number): number {
    const mask = this.domains.masks[cell];
    const hint = this.hints[cell];
    if (hint >= 0 && (mask >>> hint) & 1) return hint;
    const { across, down } = this;
    this.weigh(this.network.pinsOfCell[cell * 2], across);
    this.weigh(this.network.pinsOfCell[cell * 2 + 1], down);
    let best = -1;
    let most = -1;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const digit = lowestBit(rest);
      const promise = across[digit] * down[digit] * (1 + T.noise * this.random.fraction());
      if (promise > most) {
        most = promise;
        best = digit;
      }
    }
    return best;
  }

  private weigh(pin: number, sums: Float64Array): void {
    const { slotOfPin, positionOfPin, tables } = this.network;
    const { arena, starts, ends } = this.domains;
    if (pin < 0) sums.fill(1);
    else
      weighDigits(
        arena,
        starts[slotOfPin[pin]],
        ends[slotOfPin[pin]],
        tables[slotOfPin[pin]],
        positionOfPin[pin],
        sums,
      );
  }
}
