import type { Literal, SatSolver } from "../sat/solver.ts";

export interface Shrinking {
  /** Assumed throughout, and never dropped. */
  kept?: readonly Literal[];
  /** For each trial. A trial that runs out keeps its literal, so the result still clashes but may not be minimal. */
  conflicts?: number;
  /** Give up, with undefined, as soon as the result is sure to be larger than this. */
  most?: number;
  onSmaller?(core: readonly Literal[]): void;
  /** Called while the solver holds a model that breaks just one of `core`: others that are sure to be needed too. */
  alsoNeeded?(core: readonly Literal[]): ReadonlySet<Literal>;
}

/** The assumptions, among `candidates`, that the solver's last refutation used. */
export function coreAmong(solver: Pick<SatSolver, "core">, candidates: readonly Literal[]): Literal[] {
  const used = new Set(solver.core());
  return candidates.filter((literal) => used.has(literal));
}

/** A minimal subset of clashing assumptions, in their order. Those at the end are the first to be dropped. */
export function shrink(
  solver: Pick<SatSolver, "solve" | "core">,
  clashing: readonly Literal[],
  settings: Shrinking = {},
): Literal[] | undefined {
  const { kept = [], conflicts, most = Number.POSITIVE_INFINITY, onSmaller, alsoNeeded } = settings;
  let needed: Literal[] = [];
  let open = [...clashing];
  // Dropping a run at a time finds a small core in a large one quickly, even if the solver reports no useful cores.
  let run = 1;
  while (open.length > 0) {
    run = Math.min(run, open.length);
    const rest = open.slice(0, -run);
    const verdict = solver.solve({ assumptions: [...kept, ...needed, ...rest], conflicts });
    if (verdict === "unsatisfiable") {
      open = coreAmong(solver, rest);
      onSmaller?.([...open, ...needed]);
      run *= 2;
    } else if (run > 1) {
      run = 1;
    } else {
      needed.unshift(open.pop() as Literal);
      const sure = verdict === "satisfiable" ? alsoNeeded?.([...open, ...needed]) : undefined;
      needed = [...open.filter((literal) => sure?.has(literal)), ...needed];
      open = open.filter((literal) => !sure?.has(literal));
      if (needed.length > most) return undefined;
    }
  }
  const left = new Set(needed);
  return clashing.filter((literal) => left.has(literal));
}
