import type { Literal, SatSolver, Verdict } from "../sat/solver.ts";
import type { Found, Search } from "../search/search.ts";
import { type Minimising, minimise } from "./minimise.ts";

export interface Shrinking extends Minimising<Literal> {
  /** Assumed throughout, and never dropped. */
  kept?: readonly Literal[];
  /** For each trial. A trial that runs out keeps its literal, so the result still clashes but may not be minimal. */
  conflicts?: number;
  /** Drop in order alone. The solver's cores favour the clues that tell most at sight, and so leave an easy puzzle. */
  ignoreCores?: boolean;
}

/** The assumptions, among `candidates`, that the solver's last refutation used. */
export function coreAmong(solver: Pick<SatSolver, "core">, candidates: readonly Literal[]): Literal[] {
  const used = new Set(solver.core());
  return candidates.filter((literal) => used.has(literal));
}

/** `minimise` for assumptions that clash. `alsoNeeded` is called only while the solver holds a model. */
export function shrink(
  solver: Pick<SatSolver, "solve" | "core">,
  clashing: readonly Literal[],
  { kept = [], conflicts, ignoreCores = false, alsoNeeded, ...settings }: Shrinking = {},
): Literal[] {
  let verdict: Verdict | undefined;
  const trial = (part: Literal[], sure: number) => {
    // What does not change goes first, where the solver can reuse it.
    const needed = part.splice(part.length - sure);
    verdict = solver.solve({ assumptions: [...kept, ...needed, ...part], conflicts });
    return verdict === "unsatisfiable" && (ignoreCores || new Set(solver.core()));
  };
  return minimise(clashing, trial, {
    ...settings,
    alsoNeeded: (part) => (verdict === "satisfiable" ? alsoNeeded?.(part) : undefined),
  });
}

/** The clues that `solution` needs to be the only one. Undefined if all of them are not enough. It uses the search up. */
export function neededClues<Clue>(
  search: Search,
  solution: Found,
  clues: readonly Clue[],
  literalOf: (clue: Clue, index: number) => Literal,
  settings?: Shrinking,
): Clue[] | undefined {
  search.require(search.model.graph.not(search.showsAlike(solution)));
  const byLiteral = new Map(clues.map((clue, index) => [literalOf(clue, index), clue]));
  const assumptions = [...byLiteral.keys()];
  for (const literal of assumptions) search.solver.freeze(literal);
  if (search.find({ assumptions })) return undefined;
  return shrink(search.solver, assumptions, settings).map((literal) => byLiteral.get(literal) as Clue);
}
