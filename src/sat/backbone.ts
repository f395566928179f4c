import type { Literal, SatSolver } from "./solver.ts";

/** Solves made before the first lures are laid, and the fewest literals that are worth them. */
const PLAIN_ROUNDS = 4;
const FEWEST_LURED = 32;
const LURED_CONFLICTS = 500;

/**
 * Left alone, the solver changes as little as it can, so each model frees one literal. A lure is a new variable that
 * makes a literal fail. New variables are decided first, so one model then frees all that it can.
 * They work only while `on` is assumed.
 */
function layLures(solver: SatSolver, literals: readonly Literal[]): { on: Literal; lures: Map<Literal, Literal> } {
  const on = solver.newVariable();
  const lures = new Map(literals.map((literal) => [literal, solver.newVariable()]));
  for (const [literal, lure] of lures) solver.addClause([-on, -lure, -literal]);
  for (const lure of [on, ...lures.values()]) {
    solver.prefer(lure);
    solver.freeze(lure);
  }
  return { on, lures };
}

/** Those of the literals that hold in every model under the assumptions: ask for one to fail until none can. */
export function backbone(solver: SatSolver, literals: readonly Literal[], assumptions: readonly Literal[] = []) {
  let left = [...new Set(literals)];
  let laid: ReturnType<typeof layLures> | undefined;
  const takeUp = () => {
    if (laid) solver.addClause([-laid.on]);
    laid = undefined;
  };
  for (let round = 0, layAt = PLAIN_ROUNDS; left.length > 0; round++) {
    // Conflicts move other variables ahead of the lures, so they are laid afresh, ever more seldom.
    if (round === layAt && left.length >= FEWEST_LURED && solver.isIncremental) {
      takeUp();
      laid = layLures(solver, left);
      layAt *= 2;
    }
    const verdict = solver.solve({
      assumptions: laid ? [...assumptions, laid.on] : assumptions,
      constraint: left.map((literal) => -literal),
      conflicts: laid && LURED_CONFLICTS + left.length,
    });
    if (verdict === "unsatisfiable") break;
    if (verdict === "unknown") {
      // In a hard puzzle, a model near the last is far easier to find.
      takeUp();
      continue;
    }
    const freed = new Set(left.filter((literal) => !solver.value(literal)));
    left = left.filter((literal) => !freed.has(literal));
    if (laid) for (const literal of freed) solver.addClause([-(laid.lures.get(literal) as Literal)]);
  }
  takeUp();
  const always = new Set(left);
  return literals.filter((literal) => always.has(literal));
}
