function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The seed of the `index`th thing made from `seed`. The first is `seed` itself, so a printed seed remakes its puzzle. */
export function deriveSeed(seed: number, index: number): number {
  if (index === 0) return seed;
  const high = scramble(scramble(seed) + Math.imul(index, 0x9e3779b9));
  const low = scramble(high ^ scramble(index + Math.floor(seed / 2 ** 32)) ^ seed);
  // 48 bits, so that a million puzzles do not share a seed.
  return (low & 0xffff) * 2 ** 32 + high;
}

/** A small fast chaotic generator (sfc32) in 32-bit arithmetic, so that a seed means the same on every machine. */
export class Random {
  private a: number;
  private b: number;
  private c = 0x2545f491;
  private counter = 1;

  constructor(seed: number) {
    this.a = scramble(seed) | 0;
    this.b = scramble(Math.floor(seed / 2 ** 32) + 0x9e3779b9) | 0;
    for (let round = 0; round < 12; round++) this.word();
  }

  /** 32 random bits, unsigned. */
  word(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place, and returns the same list. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
    return items;
  }
}
