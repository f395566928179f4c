// Runs the rules until none has more to say.
import {
  addTo,
  cellAt,
  changes,
  fixedLanes,
  forgetChanges,
  keep,
  MASKS,
  maskBytes,
  OPEN,
  peersOf,
  removeFrom,
  SEEN,
  SET_BYTES,
  sizeOf,
  spend,
  VECTOR,
} from "./cells";
import { confineCount } from "./counts";
import { placeLoneDigits, pointDigits, prepareHouse } from "./houses";
import { COUNT, HOUSE, MOST_CELLS, MOST_HOUSES, MOST_RULES, SETS, SUM, TABLE } from "./layout";
import { confineToSets } from "./sets";
import { confineSum } from "./sums";
import { confineToCases, confineToRows } from "./tables";

const RULES = memory.data(4 * MOST_RULES, 4);
/** A bit for each rule that should run. */
const DUE = memory.data(MOST_RULES / 8 + 8, VECTOR);
/** A bit for each house that has run since it last pointed. */
const STALE = memory.data(MOST_HOUSES / 8, VECTOR);
/** For each cell, a bit for each of its rules. */
const WATCHERS = memory.data((MOST_CELLS * MOST_RULES) / 8, VECTOR);
/** For each cell, the address of a list with a cell and a table for each of its relations. */
const ARCS = memory.data(4 * MOST_CELLS, 4);
/** Sets of cells: those with relations, those that one look found changed or fixed, and those that any look did. */
const RELATED = memory.data(SET_BYTES, VECTOR);
const NARROWED = memory.data(SET_BYTES, VECTOR);
const FIXED = memory.data(SET_BYTES, VECTOR);
const TOUCHED = memory.data(SET_BYTES, VECTOR);

export let ruleCount = 0;
export let houseCount = 0;
/** The bytes in a set of rules: a whole number of vectors. */
let ruleBytes = 0;
/** After a failure, the rule that ran last, or 0. */
export let culprit: usize = 0;
let hasFixed = false;

export function clearRules(count: i32): void {
  ruleCount = 0;
  houseCount = 0;
  ruleBytes = ((count + 8 * VECTOR - 1) >> 3) & -VECTOR;
  memory.fill(WATCHERS, 0, MOST_CELLS * ruleBytes);
  memory.fill(DUE, 0, MOST_RULES / 8);
  memory.fill(STALE, 0, MOST_HOUSES / 8);
  memory.fill(RELATED, 0, SET_BYTES);
}

export function ruleAt(index: i32): usize {
  return load<i32>(4 * index, RULES);
}

export function addRule(rule: usize): void {
  store<i32>(4 * ruleCount, rule, RULES);
  for (let slot = 0; slot < sizeOf(rule); slot++) addTo(WATCHERS + (cellAt(rule, slot) >> 1) * ruleBytes, ruleCount);
  if (load<i32>(rule) === HOUSE) prepareHouse(rule, houseCount++);
  addTo(DUE, ruleCount++);
}

/** A table has the digits that the other cell may have, for each low byte of this one's mask and then each high byte. */
export function relate(cell: i32, arcs: usize): void {
  store<i32>(2 * cell, arcs, ARCS);
  addTo(RELATED, cell >> 1);
}

/** After a failure nothing is due, and the caller must restore the state. */
export function propagate(): bool {
  culprit = 0;
  let isSound = spread();
  while (isSound && runRules()) {
    if (!v128.any_true(v128.load(STALE))) return true;
    isSound = point();
  }
  for (let at = 0; at < ruleBytes; at += VECTOR) v128.store(at, i16x8.splat(0), DUE);
  v128.store(STALE, i16x8.splat(0));
  return false;
}

/** It waits until the rules are quiet, since most states that fail do so without it. */
function point(): bool {
  for (let word = 0; word < MOST_HOUSES / 8; word += 8) {
    for (let bits = load<u64>(word, STALE); bits !== 0; bits &= bits - 1) {
      const house = 8 * word + <i32>ctz(bits);
      culprit = ruleAt(house);
      pointDigits(culprit, house);
      if (changes !== 0 && !spread()) return false;
    }
    store<u64>(word, 0, STALE);
  }
  return true;
}

/** Those that are due run in turn. */
function runRules(): bool {
  let from = 0;
  while (true) {
    let word = (from >> 6) << 3;
    let bits = load<u64>(word, DUE) & (u64.MAX_VALUE << (<u64>from));
    while (bits === 0 && word + 8 < ruleBytes) {
      word += 8;
      bits = load<u64>(word, DUE);
    }
    if (bits === 0) {
      if (from === 0) return true;
      from = 0;
      continue;
    }
    const bit = bits & -bits;
    const index = 8 * word + <i32>ctz(bits);
    from = index + 1;
    store<u64>(word, load<u64>(word, DUE) ^ bit, DUE);
    culprit = ruleAt(index);
    if (!run(culprit, index)) return false;
    if (changes === 0) continue;
    if (!spread()) return false;
    // A second pass seldom finds more, but a rule must see each cell that has been fixed.
    if (!hasFixed) store<u64>(word, load<u64>(word, DUE) & ~bit, DUE);
  }
}

function run(rule: usize, index: i32): bool {
  const kind = load<i32>(rule);
  if (kind === HOUSE) {
    const word = (index >> 6) << 3;
    store<u64>(word, load<u64>(word, STALE) | ((<u64>1) << (<u64>index)), STALE);
    return placeLoneDigits(rule);
  }
  if (kind === SUM) return confineSum(rule);
  if (kind === SETS) return confineToSets(rule);
  if (kind === COUNT) return confineCount(rule);
  return kind === TABLE ? confineToRows(rule) : confineToCases(rule);
}

/** Tells peers and related cells of each change, and of those that follow. Then it wakes the rules. */
function spread(): bool {
  const end = maskBytes >> 4;
  hasFixed = false;
  v128.store(TOUCHED, i16x8.splat(0));
  v128.store(TOUCHED, i16x8.splat(0), VECTOR);
  do {
    forgetChanges();
    if (!look()) return false;
    for (let word = 0; word < end; word += 8) {
      const narrowed = load<u64>(word, NARROWED);
      store<u64>(word, load<u64>(word, TOUCHED) | narrowed, TOUCHED);
      for (let bits = load<u64>(word, FIXED); bits !== 0; bits &= bits - 1) {
        const cell = lowestIn(word, bits);
        removeFrom(peersOf(cell), load<u16>(cell, SEEN));
        hasFixed = true;
      }
      for (let bits = narrowed & load<u64>(word, RELATED); bits !== 0; bits &= bits - 1) follow(lowestIn(word, bits));
    }
  } while (changes !== 0);
  for (let at = 0; at < ruleBytes; at += VECTOR) {
    let due = v128.load(at, DUE);
    for (let word = 0; word < end; word += 8) {
      for (let bits = load<u64>(word, TOUCHED); bits !== 0; bits &= bits - 1) {
        due = v128.or(due, v128.load((lowestIn(word, bits) >> 1) * ruleBytes + at, WATCHERS));
      }
    }
    v128.store(at, due, DUE);
  }
  spend(60);
  return true;
}

function lowestIn(word: i32, bits: u64): i32 {
  return 16 * word + 2 * <i32>ctz(bits);
}

/** Compares the masks with those last seen. False if one is empty. */
function look(): bool {
  const end = maskBytes;
  let least = i16x8.splat(-1);
  let narrowed: u64 = 0;
  let fixed: u64 = 0;
  for (let at = 0; at < end; at += 2 * VECTOR) {
    const first = v128.load(at, MASKS);
    const second = v128.load(at, MASKS + VECTOR);
    const isFirstFixed = fixedLanes(first);
    const isSecondFixed = fixedLanes(second);
    const same = bitsOf(i16x8.eq(first, v128.load(at, SEEN)), i16x8.eq(second, v128.load(at, SEEN + VECTOR)));
    const shift = (at >> 1) & 63;
    const before = -(<u64>(shift !== 0));
    narrowed = (narrowed & before) | ((same ^ 0xffff) << (<u64>shift));
    fixed = (fixed & before) | ((bitsOf(isFirstFixed, isSecondFixed) & ~same) << (<u64>shift));
    store<u64>((at >> 7) << 3, narrowed, NARROWED);
    store<u64>((at >> 7) << 3, fixed, FIXED);
    least = i16x8.min_u(least, i16x8.min_u(first, second));
    v128.store(at, first, SEEN);
    v128.store(at, second, SEEN + VECTOR);
    v128.store(at, v128.andnot(first, isFirstFixed), OPEN);
    v128.store(at, v128.andnot(second, isSecondFixed), OPEN + VECTOR);
  }
  spend(30 + (end >> 2));
  return i16x8.all_true(least);
}

function bitsOf(first: v128, second: v128): u64 {
  return <u64>i8x16.bitmask(i8x16.narrow_i16x8_s(first, second));
}

function follow(cell: i32): void {
  const low = 2 * <i32>load<u8>(cell, SEEN);
  const high = 2 * (256 + <i32>load<u8>(cell, SEEN + 1));
  const arcs = load<i32>(2 * cell, ARCS);
  const end = arcs + 4 * load<i32>(arcs);
  for (let at = arcs; at < end; at += 8) {
    const table = load<i32>(at, 8);
    keep(load<i32>(at, 4), load<u16>(table + low) | load<u16>(table + high));
  }
  spend(15 + ((end - arcs) >> 1));
}
