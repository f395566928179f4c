import { bitCount, lowestBit } from "../../base/counting.ts";

export function isSingle(mask: number): boolean {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** Some of a list of masks: a bit for the index of each, and all their bits together. */
export interface Choice {
  chosen: number;
  union: number;
}

/** Every way to choose `count` of the masks, none of them empty, with at most `most` bits between them. */
export function choices(masks: ArrayLike<number>, count: number, most = count): Choice[] {
  const found: Choice[] = [];
  let usable = 0;
  for (let index = 0; index < masks.length; index++) {
    if (masks[index] !== 0 && bitCount(masks[index]) <= most) usable |= 1 << index;
  }
  if (bitCount(usable) >= count) extend(masks, usable, count, most, 0, 0, found);
  return found;
}

function extend(
  masks: ArrayLike<number>,
  usable: number,
  count: number,
  most: number,
  chosen: number,
  union: number,
  found: Choice[],
): void {
  for (let rest = usable; rest; ) {
    const bit = rest & -rest;
    rest ^= bit;
    const wider = union | masks[lowestBit(bit)];
    if (bitCount(wider) > most) continue;
    if (count === 1) found.push({ chosen: chosen | bit, union: wider });
    else extend(masks, rest, count - 1, most, chosen | bit, wider, found);
  }
}
