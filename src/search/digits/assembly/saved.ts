// A copy of the state for each guess in force. Only a state that has been propagated is saved.
import { COUNTS, MASK_BYTES, MASKS, maskBytes, SEEN, spend, VECTOR } from "./cells";
import { MOST_CELLS, MOST_HOUSES } from "./layout";
import { houseCount } from "./propagate";

const SAVED = memory.data((MOST_CELLS + 1) * (MASK_BYTES + MOST_HOUSES * VECTOR), VECTOR);

function stateAt(depth: i32): usize {
  return SAVED + depth * (maskBytes + houseCount * VECTOR);
}

/** `memory.copy` would call out of WebAssembly. */
function copy(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR) v128.store(to + at, v128.load(from + at));
}

export function save(depth: i32): void {
  copy(stateAt(depth), MASKS, maskBytes);
  copy(stateAt(depth) + maskBytes, COUNTS, houseCount * VECTOR);
}

export function restore(depth: i32): void {
  copy(MASKS, stateAt(depth), maskBytes);
  copy(SEEN, stateAt(depth), maskBytes);
  copy(COUNTS, stateAt(depth) + maskBytes, houseCount * VECTOR);
  spend(maskBytes >> 1);
}
