import { PuzzleError } from "../../base/errors.ts";
import type { Entrant } from "../contest.ts";
import type { Engine } from "../engine.ts";

/** Our own SAT solver, which watches graphs and regions as it searches. */
export const learning = (share: number): Entrant => ({
  name: "learning",
  async enter(contest) {
    const [{ SatContender }, { Learner }] = await Promise.all([
      import("./contender.ts"),
      import("../../sat/learner/learner.ts"),
    ]);
    const { budget, stats, seed, options } = contest.surroundings;
    const { maxClauses } = options ?? {};
    const engine: Engine = { newSolver: (settings) => new Learner(settings), budget, stats, seed, maxClauses };
    try {
      return Object.assign(new SatContender(contest, engine), { share });
    } catch (error) {
      // Too many clauses: another engine may do without them, and SAT will report it if none does.
      if (error instanceof PuzzleError) return undefined;
      throw error;
    }
  },
});
