import { addStat } from "../../../base/stats.ts";
import { type Geometry, geometryOf } from "../../../reason/sudoku/geometry.ts";
import type { Context } from "../../kit.ts";
import { type Candidates, type Cells, cellsToText, DIGITS, type Shape } from "../puzzle.ts";
import { Deduction } from "./deduction.ts";
import { KernelSearcher, loadKernel } from "./kernel.ts";
import { patienceFor } from "./patience.ts";
import { PlainSearcher } from "./plain.ts";
import type { Searcher } from "./searcher.ts";

const searchers = new Map<Geometry, Searcher>();

/** The fastest searcher for the shape. It is shared, so a search must not be left standing across an `await`. */
export function searcherFor(shape: Shape): Searcher {
  const geometry = geometryOf(shape);
  let searcher = searchers.get(geometry);
  if (!searcher) {
    const kernel = shape.size === 9 ? loadKernel() : undefined;
    searcher = kernel ? new KernelSearcher(kernel) : new PlainSearcher(geometry);
    searchers.set(geometry, searcher);
  }
  return searcher;
}

/** With more solutions than this behind it, backtracking is doing well, and SAT would have to find them all again. */
const MOST_SOLUTIONS_REPEATED = 10_000;
/** After each solution from SAT, backtracking finds all that differ from it in only this many last rows. */
const FREED_ROWS = 3;

interface Listener {
  found?(solution: Cells): void;
  counted?(total: number): void;
}

/** Deduction and backtracking first; SAT if they stall. */
class Exploration {
  private readonly searcher: Searcher;
  private total = 0;
  private readonly reported = new Set<string>();
  private isRepeating = false;

  constructor(
    private readonly shape: Shape,
    private readonly wanted: number,
    private readonly listener: Listener,
    private readonly context: Context,
  ) {
    this.searcher = searcherFor(shape);
  }

  async run(candidates: Candidates): Promise<boolean> {
    const outcome = this.backtrack(candidates, patienceFor(this.shape));
    if (outcome !== "stalled") return outcome === "complete";

    const [{ GridClauses }, engine] = await Promise.all([import("./clauses.ts"), this.context.engine()]);
    const geometry = geometryOf(this.shape);
    const narrowed = candidates.slice();
    if (!new Deduction(geometry).start(narrowed, true)) return true;
    const clauses = new GridClauses(geometry, narrowed, engine);
    this.isRepeating = true;
    if (!this.listener.found) this.total = 0;
    try {
      for (let solution = clauses.find(); solution; solution = clauses.find()) {
        const held = solution.subarray(0, -FREED_ROWS * geometry.size);
        const nearby = narrowed.map((mask, cell) => (cell < held.length ? 1 << (held[cell] - 1) : mask));
        this.backtrack(nearby, Number.POSITIVE_INFINITY);
        if (this.total >= this.wanted) return false;
        clauses.solver.addClause(Array.from(held, (value, cell) => -clauses.literal(cell, value)).filter(Boolean));
      }
      return true;
    } finally {
      clauses.solver.dispose();
    }
  }

  private backtrack(candidates: Candidates, patience: number): "complete" | "enough" | "stalled" {
    const { searcher, listener, wanted } = this;
    const { budget, stats } = this.context;
    const stretch = Math.ceil(patienceFor(this.shape) / 4);
    let lastFoundAt = 0;
    searcher.start(candidates);
    try {
      while (this.total < wanted) {
        const before = searcher.found;
        const progress = searcher.advance(listener.found ? 1 : wanted - this.total, stretch);
        if (searcher.found > before) {
          lastFoundAt = searcher.guesses;
          this.accept(searcher.found - before);
        }
        if (searcher.finished) return "complete";
        if (progress === "paused") budget.check();
        else budget.tick(16);
        if (searcher.guesses - lastFoundAt >= patience && this.total <= MOST_SOLUTIONS_REPEATED) return "stalled";
      }
      return this.shape.size <= 9 && listener.found && searcher.advance(1, stretch) === "exhausted"
        ? "complete"
        : "enough";
    } finally {
      addStat(stats, "guesses", searcher.guesses);
      stats.depth = Math.max(stats.depth ?? 0, searcher.depth);
    }
  }

  private accept(count: number): void {
    const { found, counted } = this.listener;
    if (found) {
      const solution = this.searcher.solution();
      if (!this.isRepeating && this.total <= MOST_SOLUTIONS_REPEATED) this.reported.add(cellsToText(solution, DIGITS));
      else if (this.isRepeating && this.reported.has(cellsToText(solution, DIGITS))) return;
      found(solution);
    }
    this.total += count;
    counted?.(this.total);
  }
}

/** Reports up to `wanted` solutions that keep within the candidates. True if it proved that there are no more. */
export function findSolutions(
  shape: Shape,
  candidates: Candidates,
  wanted: number,
  found: (solution: Cells) => void,
  context: Context,
): Promise<boolean> {
  return new Exploration(shape, wanted, { found }, context).run(candidates);
}

/** True if the count is exact, and short of the limit. */
export async function countSolutions(
  shape: Shape,
  candidates: Candidates,
  limit: number,
  onTotal: (total: number) => void,
  context: Context,
): Promise<boolean> {
  let most = 0;
  const counted = (total: number) => {
    // SAT starts the count afresh.
    if (total <= most) return;
    most = total;
    onTotal(most);
  };
  return (await new Exploration(shape, limit, { counted }, context).run(candidates)) && most < limit;
}
