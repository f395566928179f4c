// Whatever binds no more than two open cells is found out by trying each of their digits.
import { lowestBit } from "../../base/counting.ts";
import { fileUnder } from "../../base/lists.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import { MOST_CELLS, MOST_DIGITS } from "./assembly/layout.ts";
import type { Cell, Cells } from "./cells.ts";

/** For each digit of one cell, the digits that another may have. */
export interface Relation {
  from: Cell;
  to: Cell;
  partners: number[];
}

/**
 * All the propagators on a pair become one relation each way, and a pair that must differ joins the distincts.
 * Undefined if one fails as it stands.
 */
export function relationsOf(
  cells: Cells,
  propagators: readonly Propagator[],
  distincts: Cell[][],
): Relation[] | undefined {
  const { masks, bases } = cells;
  const pairs = new Map<number, Propagator[]>();
  for (const propagator of propagators) {
    const [a, b] = cells.openAmong(propagator.variables);
    if (a === undefined) {
      if (!cells.accepts([propagator], [], [])) return undefined;
    } else if (b === undefined) masks[a] = cells.digitsOf(a, (digit) => cells.accepts([propagator], [a], [digit]));
    else fileUnder(pairs, Math.min(a, b) * MOST_CELLS + Math.max(a, b), propagator);
  }
  const around = new Map<Cell, Cell[][]>();
  for (const distinct of pairs.size > 0 ? distincts : [])
    for (const cell of distinct) fileUnder(around, cell, distinct);

  return [...pairs].flatMap(([key, between]) => {
    const pair = [Math.floor(key / MOST_CELLS), key % MOST_CELLS];
    const [a, b] = pair;
    const arePeers = around.get(a)?.some((distinct) => distinct.includes(b));
    const forth = new Array<number>(MOST_DIGITS).fill(0);
    const back = [...forth];
    const canMatch = (digit: number) => (masks[b] >> digit) & 1 && cells.accepts(between, pair, [digit, digit]);
    const areApart =
      arePeers || (bases[a] === bases[b] && cells.digitsOf(a, (digit) => Boolean(canMatch(digit))) === 0);
    if (areApart && !arePeers) distincts.push(pair);
    let saysMore = false;
    for (let rest = masks[a]; rest !== 0; rest &= rest - 1) {
      const digit = lowestBit(rest);
      const free = areApart ? masks[b] & ~(1 << digit) : masks[b];
      forth[digit] = free & cells.digitsOf(b, (other) => cells.accepts(between, pair, [digit, other]));
      for (let others = forth[digit]; others !== 0; others &= others - 1) back[lowestBit(others)] |= 1 << digit;
      saysMore ||= forth[digit] !== free;
    }
    const forward = { from: a, to: b, partners: forth };
    return saysMore ? [forward, { from: b, to: a, partners: back }] : [];
  });
}
