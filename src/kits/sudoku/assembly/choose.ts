// A set of cells is one vector, laid out like the grid, with bit `place + 1` of a field for each cell of that box.
// A spot is the number of such a bit.
import { EVERY_DIGIT, FIELD_BITS, GRID_BYTES, occupied, ones, spareBits } from "./grid";

const SPOTS = 96;
/** For each spot, the set of its peers. */
const PEERS = memory.data(SPOTS * 16, 16);
/** For each spot, a vector with every digit of its field. */
const FIELDS = memory.data(SPOTS * 16, 16);
const PLACES = memory.data(SPOTS);
const SCRATCH = memory.data(GRID_BYTES, 16);

function spotOf(cell: i32): i32 {
  return (cell / 27) * 32 + ((cell % 9) / 3) * FIELD_BITS + ((cell / 9) % 3) * 3 + (cell % 3) + 1;
}

function seeEachOther(a: i32, b: i32): bool {
  return a / 9 === b / 9 || a % 9 === b % 9 || (a / 27 === b / 27 && (a % 9) / 3 === (b % 9) / 3);
}

for (let cell = 0; cell < 81; cell++) {
  const spot = spotOf(cell);
  const field = EVERY_DIGIT << (((cell % 9) / 3) * FIELD_BITS);
  store<u8>(PLACES + spot, ((cell / 9) % 3) * 3 + (cell % 3));
  store<i32>(FIELDS + spot * 16 + (cell / 27) * 4, field);
  if (cell < 27) store<i32>(FIELDS + spot * 16 + 12, field);
  for (let other = 0; other < 81; other++) {
    const at = PEERS + spot * 16 + (spotOf(other) >> 3);
    const bit = 1 << (spotOf(other) & 7);
    if (other !== cell && seeEachOther(cell, other)) store<u8>(at, bit | load<u8>(at));
  }
}

/** The offset, within a grid, of the vector that holds a spot. */
export function offsetOf(spot: i32): usize {
  return (<usize>load<u8>(spot, PLACES)) << 4;
}

export function fieldOf(spot: i32): v128 {
  return v128.load(spot << 4, FIELDS);
}

export function withoutLowest(fields: v128): v128 {
  return v128.and(fields, i32x4.sub(v128.or(fields, spareBits()), ones()));
}

/** Takes one candidate from every cell of `grid`, into `SCRATCH`. Returns the set of cells that have some left. */
function strip(grid: usize): v128 {
  let cells = i32x4.splat(0);
  for (let offset: usize = 0; offset < <usize>GRID_BYTES; offset += 16) {
    const rest = withoutLowest(v128.load(grid + offset));
    v128.store(offset, rest, SCRATCH);
    cells = v128.or(i32x4.shr_u(cells, 1), occupied(rest));
  }
  return cells;
}

/** The best of `spots`, which count from `first`, as its number of open peers and then its spot. */
function mostConnected(spots: u64, first: i32, openLow: u64, openHigh: u64): i32 {
  let best = 0;
  for (let rest = spots; rest; rest &= rest - 1) {
    const spot = first + <i32>ctz(rest);
    const peers = popcnt(load<u64>(spot << 4, PEERS) & openLow) + popcnt(load<u64>(spot << 4, PEERS + 8) & openHigh);
    best = max(best, ((<i32>peers) << 7) | spot);
  }
  return best;
}

/**
 * Of the open cells with the fewest candidates, the one with the most open peers: that halves the guesses on hard
 * puzzles. 0 if the grid is full.
 */
export function chooseSpot(grid: usize): i32 {
  const open = strip(grid);
  if (!v128.any_true(open)) return 0;
  let tightest: v128;
  do tightest = v128.andnot(open, strip(SCRATCH));
  while (!v128.any_true(tightest));
  const openLow = i64x2.extract_lane(open, 0);
  const openHigh = i64x2.extract_lane(open, 1);
  const low = mostConnected(i64x2.extract_lane(tightest, 0), 0, openLow, openHigh);
  const high = mostConnected(<u32>i32x4.extract_lane(tightest, 2), 64, openLow, openHigh);
  return max(low, high) & 127;
}
