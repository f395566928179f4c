import type { Context } from "../../kit.ts";
import { geometryOf } from "../geometry.ts";
import type { Candidates, Cells, Shape } from "../puzzle.ts";
import { PlainSearcher } from "./plain.ts";

/** Reports up to `wanted` solutions that keep within the candidates. True if it proved that there are no more. */
export async function findSolutions(
  shape: Shape,
  candidates: Candidates,
  wanted: number,
  found: (solution: Cells) => void,
  context: Context,
): Promise<boolean> {
  const searcher = new PlainSearcher(geometryOf(shape));
  searcher.start(candidates);
  while (searcher.found < wanted && !searcher.finished) {
    if (searcher.advance(1, 1000) === "found") found(searcher.solution());
    context.budget.check();
  }
  return searcher.finished;
}
