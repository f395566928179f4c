// Bounds on how many cells hold one of some digits, as at a quadruple.
import { cellAt, dataOf, isOpen, keep, maskOf, sizeOf, spend } from "./cells";
import { CELLS, claim, DOMAINS } from "./sets";

export function confineCount(rule: usize): bool {
  const size = sizeOf(rule);
  const data = dataOf(rule);
  const least = load<i32>(data + 4 * size);
  const most = load<i32>(data + 4 * size, 4);
  let sure = 0;
  let possible = 0;
  let digits = 0;
  for (let slot = 0; slot < size; slot++) {
    const mask = maskOf(cellAt(rule, slot));
    const counted = mask & load<i32>(data + 4 * slot);
    store<i32>(4 * slot, cellAt(rule, slot), CELLS);
    store<i32>(4 * slot, counted, DOMAINS);
    sure += <i32>(counted === mask);
    possible += <i32>(counted !== 0);
    digits |= counted;
  }
  spend(30 + 8 * size);
  if (possible < least || sure > most || least > most) return false;
  if (sure === possible) return true;
  if (possible === least || sure === most) {
    for (let slot = 0; slot < size; slot++) {
      const counted = load<i32>(4 * slot, DOMAINS);
      const cell = cellAt(rule, slot);
      if (counted !== 0 && (maskOf(cell) & ~counted) !== 0) keep(cell, select(counted, ~counted, possible === least));
    }
  } else if (sure < least && !isOpen(digits)) claim(0, size, digits);
  return true;
}
