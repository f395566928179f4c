// Lists solutions depth first. A guess puts a digit in a cell, and is taken back by ruling that out.
import { keep, maskOf, NO_CELL, work } from "./cells";
import { digitsWithTwoPlaces } from "./houses";
import { EXHAUSTED, FOUND, MOST_CELLS, PAUSED } from "./layout";
import { chooseBySize, chosenCell, chosenDigit, tryAll } from "./lookahead";
import { houseCount, propagate } from "./propagate";
import { restore, save } from "./saved";
import { blame, heaviestCell } from "./weights";

/** In failures so far. */
const FIRST_RESTART: f64 = 40;
const RESTART_GROWTH: f64 = 1.5;
const LAST_RESTART: f64 = 1500;
/** It looks ahead where a subtree is likely to take this many times as long as looking does. */
const WORTHWHILE = 12;
const FIRST_LOOKING_COST = 300_000;
/** Down to here, a subtree of unknown size is taken to be large once the search has been long. */
const NEAR_THE_TOP = 8;

/** For each guess in force: its cell, its digit, and the work done before it. */
const GUESSED = memory.data(4 * MOST_CELLS, 4);
const DIGITS = memory.data(4 * MOST_CELLS, 4);
const STARTED_AT = memory.data(8 * MOST_CELLS, 8);
/** By depth, the work of the last subtrees that were finished there. */
const SUBTREE_WORK = memory.data(8 * (MOST_CELLS + 2), 8);

export let failures: f64 = 0;
let depth = 0;
let restartAt: f64 = 0;
let lookingCost: i64 = 0;
let isDeadEnd = false;
let isRandom = false;
let chance: u32 = 0;

export function clearSearch(seed: u32, startsAtRandom: bool): void {
  failures = 0;
  depth = 0;
  restartAt = FIRST_RESTART;
  lookingCost = FIRST_LOOKING_COST;
  isDeadEnd = false;
  isRandom = startsAtRandom;
  chance = seed | 1;
  memory.fill(SUBTREE_WORK, 0, 8 * (MOST_CELLS + 2));
}

/** Searches for about this much work. After `FOUND`, the masks hold a solution. */
export function advance(allowed: f64): i32 {
  const until = work + <i64>allowed;
  do {
    if (isDeadEnd) {
      if (depth === 0) return EXHAUSTED;
      takeBack();
    }
    if (!propagate()) {
      failures++;
      isDeadEnd = true;
      blame(depth > 0 ? load<i32>(4 * (depth - 1), GUESSED) : NO_CELL);
      continue;
    }
    if (failures >= restartAt) restart();
    const isLooking = isWorthLooking();
    if (isLooking) lookAhead();
    if (isDeadEnd) continue;
    const cell = isLooking ? chosenCell : heaviestCell();
    if (cell === NO_CELL) {
      isDeadEnd = true;
      restartAt = Infinity;
      return FOUND;
    }
    guess(cell, isLooking ? chosenDigit : digitFor(cell));
  } while (work < until);
  return PAUSED;
}

/** It starts again a few times before the first solution, since the first guesses are made knowing least. */
function restart(): void {
  if (depth > 0) restore(0);
  depth = 0;
  isRandom = true;
  restartAt = restartAt > LAST_RESTART ? Infinity : restartAt * RESTART_GROWTH;
}

function isWorthLooking(): bool {
  let expected = load<i64>(8 * depth, SUBTREE_WORK);
  if (expected === 0 && (load<i64>(8 * depth, SUBTREE_WORK + 8) > 0 || depth < NEAR_THE_TOP)) expected = work >> 2;
  return expected > lookingCost * WORTHWHILE;
}

function lookAhead(): void {
  const started = work;
  isDeadEnd = !tryAll(depth);
  lookingCost = (lookingCost + work - started) >> 1;
  if (!isDeadEnd) chooseBySize();
}

/** Ruling out a digit with two places in a house places it too. */
function digitFor(cell: i32): i32 {
  let digits = maskOf(cell);
  const paired = popcnt(digits) > 2 ? digits & digitsWithTwoPlaces(cell, houseCount) : 0;
  if (paired !== 0) digits = paired;
  for (let skips = isRandom ? below(popcnt(digits)) : 0; skips > 0; skips--) digits &= digits - 1;
  return digits & -digits;
}

function below(count: i32): i32 {
  chance ^= chance << 13;
  chance ^= chance >> 17;
  chance ^= chance << 5;
  return <i32>(((chance >> 16) * count) >> 16);
}

function guess(cell: i32, digit: i32): void {
  save(depth);
  store<i32>(4 * depth, cell, GUESSED);
  store<i32>(4 * depth, digit, DIGITS);
  store<i64>(8 * depth, work, STARTED_AT);
  depth++;
  keep(cell, digit);
}

function takeBack(): void {
  depth--;
  const spent = work - load<i64>(8 * depth, STARTED_AT);
  const before = load<i64>(8 * depth, SUBTREE_WORK);
  store<i64>(8 * depth, before === 0 ? spent : (spent + before) >> 1, SUBTREE_WORK);
  restore(depth);
  keep(load<i32>(4 * depth, GUESSED), ~load<i32>(4 * depth, DIGITS));
  isDeadEnd = false;
}
