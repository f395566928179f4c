import { Stopped } from "../../base/budget.ts";
import { Random } from "../../base/random.ts";
import { type Fill, rowsOf } from "./crossword.ts";
import { Filler } from "./fill/filler.ts";
import { Improver } from "./fill/improve.ts";
import { allRules, Network, type Rules } from "./fill/network.ts";
import type { CrosswordContext } from "./puzzle.ts";
import type { Problem } from "./slots.ts";

/** Work spent on bettering every fill that was searched for afresh, and more if there are preferred words to place. */
const POLISH_WORK = 2_000_000;
const PREFERRING_WORK = 20_000_000;
const WORK_OF_A_MOVE = 10_000;
/** Up to this many fills are each searched for afresh, so that they differ in more than a corner. */
const MOST_VARIED = 100;
/** `count` stops here if it is given neither a limit nor a timeout, since an open frame has more fills than could be counted. */
const COUNTING_WORK = 200_000_000;
const NODES_BETWEEN_REPORTS = 2000;

export function fillerFor(problem: Problem, context: CrosswordContext, rules: Rules = allRules(problem)): Filler {
  return new Filler(new Network(problem, rules), new Random(context.seed), context.budget, context.stats);
}

export function fillOf({ network }: Filler, words: Int32Array): Fill {
  return rowsOf(network.problem.puzzle, network.lettersOf(words));
}

/** A budget of work, not of time, so that a seed gives the same fill everywhere. */
export function polish(improver: Improver, filler: Filler): void {
  const preferring = filler.network.tables.some((table) => table.preferred > 0);
  improve(improver, filler, preferring ? PREFERRING_WORK : POLISH_WORK);
}

/** Spends so much work on the words that score under `below`. */
export function improve(improver: Improver, { domains }: Filler, work: number, below?: number): void {
  let last = domains.work + work;
  while (domains.work < last && improver.move(below)) last -= WORK_OF_A_MOVE;
}

/** Reports the bettered fill even if it is stopped on the way. */
function better(filler: Filler, seconds: number, report: (words: Int32Array) => void, context: CrosswordContext): void {
  const words = filler.words();
  const deadline = performance.now() + seconds * 1000;
  let improver: Improver | undefined;
  try {
    improver = new Improver(filler, words);
    polish(improver, filler);
    while (performance.now() < deadline && improver.move())
      context.progress("improving the fill", 1 - (deadline - performance.now()) / 1000 / seconds);
  } catch (error) {
    if (!(error instanceof Stopped && error.reason === "timeout")) throw error;
  } finally {
    report(improver?.words ?? words);
  }
}

/** Reports up to `wanted` distinct fills. True if there are no more. */
export function searchFills(
  problem: Problem,
  wanted: number,
  found: (fill: Fill) => void,
  context: CrosswordContext,
): boolean {
  const { improve } = context.options;
  if (problem.typedTwice.length > 0) return true;
  const filler = fillerFor(problem, context);
  const reported = new Set<string>();
  let first: Int32Array | undefined;
  const report = (words: Int32Array) => {
    const fill = fillOf(filler, words);
    first ??= words;
    if (reported.has(fill.join())) return;
    reported.add(fill.join());
    found(fill);
  };
  if (wanted <= MOST_VARIED) {
    if (filler.find() === "none") return true;
    const nodes = filler.nodes * 4 + 1000;
    for (let round = 0; round < wanted; round++) {
      if (round > 0 && filler.find([], nodes) !== "filled") break;
      better(filler, (improve ?? 0) / wanted, report, context);
      if (reported.size <= round) break;
      filler.brancher.vary();
    }
    if (reported.size === wanted) return false;
  }
  filler.brancher.follow(first);
  let left = wanted - reported.size;
  for (let outcome = filler.find(); outcome === "filled"; outcome = filler.next()) {
    const fill = fillOf(filler, filler.words());
    if (reported.has(fill.join())) continue;
    found(fill);
    if (--left === 0) return false;
  }
  return true;
}

export function countFills(
  problem: Problem,
  limit: number,
  counted: (total: number) => void,
  context: CrosswordContext,
): boolean {
  if (problem.typedTwice.length > 0) return true;
  const filler = fillerFor(problem, context);
  const unbounded = limit === Infinity && context.options.timeout === undefined;
  let total = 0;
  let outcome = filler.find();
  const lastWork = unbounded ? filler.domains.work + COUNTING_WORK : Infinity;
  while (outcome !== "none") {
    if (outcome === "filled") counted(++total);
    if (total >= limit) return false;
    if (filler.domains.work > lastWork) {
      context.remark({}, "Counting stopped after a fixed amount of work. To go on, give --limit or --timeout.");
      return false;
    }
    outcome = outcome === "filled" ? filler.next(NODES_BETWEEN_REPORTS) : filler.resume(NODES_BETWEEN_REPORTS);
  }
  return true;
}
