import { Stopped } from "../../../base/budget.ts";
import type { Claim } from "../../../board/layer.ts";
import type { Fact } from "../../../model/model.ts";
import type { Filler } from "../fill/filler.ts";
import type { CrosswordContext } from "../puzzle.ts";
import type { Problem } from "../slots.ts";
import {
  allPremises,
  labelsOf,
  leastOf,
  leastPremises,
  type Premises,
  restrictionsOf,
  slotsAround,
  sortFacts,
  suppose,
} from "./trial.ts";

/** Each smaller set gets a few times the nodes that the first proof took, until this much work has gone. */
const SHRINKING_WORK = 400_000_000;
const LEAST_NODES = 20_000;
const NODES_AT_A_TIME = 500;

/** The slots that ran out of words most often, and then outwards from them. */
function suspects(filler: Filler) {
  const { failures } = filler.brancher;
  const failed = [...failures.keys()].filter((slot) => failures[slot] > 0).sort((a, b) => failures[b] - failures[a]);
  return slotsAround(filler, failed.length > 0 ? failed : [filler.domains.failedSlot]);
}

/** A minimal set of premises that allow no fill. Undefined if there is a fill. */
function clashAmong(
  problem: Problem,
  claims: readonly Claim<string>[],
  context: CrosswordContext,
): Premises | undefined {
  const { filler, possible } = suppose(problem, allPremises(problem, claims), context);
  if (possible && filler.resume() === "filled") return undefined;
  const nodes = LEAST_NODES + filler.nodes * 10;
  let workLeft = SHRINKING_WORK + filler.domains.work * 4;
  let minimal = true;
  let least: Premises = { ...allPremises(problem, claims), slots: suspects(filler) };
  const clashes = (premises: Premises) => {
    const { filler: trial, possible } = suppose(problem, premises, context);
    let outcome = possible ? trial.resume(NODES_AT_A_TIME) : "none";
    while (outcome === "unknown" && trial.nodes < nodes && trial.domains.work < workLeft)
      outcome = trial.resume(NODES_AT_A_TIME);
    workLeft -= trial.domains.work;
    if (outcome === "unknown") minimal = false;
    if (outcome === "none") least = premises;
    return outcome === "none";
  };
  try {
    leastPremises(least, clashes);
    const involved = new Set(least.slots.flatMap(({ squares }) => squares));
    least = { ...least, claims: claims.filter(({ cell }) => involved.has(cell)) };
    leastOf(least.claims, (part) => clashes({ ...least, claims: part }));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    context.remark({ status: error.reason });
    minimal = false;
  }
  if (!minimal) context.remark({ minimal: false });
  return least;
}

/** For a frame that has no fill. */
export function conflictIn(problem: Problem, context: CrosswordContext): string[] {
  const [repeat] = problem.typedTwice;
  if (repeat) {
    context.remark({ clashingEntries: repeat.names });
    return [repeat.label];
  }
  const clash = clashAmong(problem, [], context);
  if (!clash) throw new Error("the frame has a fill, yet none was found");
  const slots = problem.slots.filter((slot) => clash.slots.includes(slot));
  context.remark({ clashingEntries: slots.map(({ entry }) => entry.name) });
  return labelsOf(clash, problem);
}

/** The rules that refute an answer, and the part of it that they refute. Undefined if some fill agrees with it. */
export function refute(problem: Problem, facts: readonly Fact[], context: CrosswordContext) {
  const { claims, againstFrame, factsOf } = sortFacts(problem, facts, context);
  if (againstFrame.length > 0) return { conflict: [againstFrame[0].label], facts: [againstFrame[0].fact] };
  if (problem.typedTwice.length > 0) return { conflict: [problem.typedTwice[0].label], facts: [] };
  const clash = clashAmong(problem, claims, context);
  return clash && { conflict: labelsOf(clash, problem), facts: factsOf(clash.claims) };
}

/** The facts that hold in no fill; or, if each holds in some fill but they cannot hold together, a few that clash. */
export function falseAmong(problem: Problem, facts: readonly Fact[], context: CrosswordContext): Fact[] {
  const { claims, againstFrame, factsOf } = sortFacts(problem, facts, context);
  const { filler, possible } = suppose(problem, allPremises(problem, claims), context);
  const wrong = againstFrame.map(({ fact }) => fact);
  if (possible && filler.resume() === "filled") return wrong;
  const witnesses: string[][] = [];
  const holdsSomewhere = (claim: Claim<string>) => {
    if (witnesses.some((letters) => (letters[claim.cell] === claim.value) === claim.holds)) return true;
    if (filler.find(restrictionsOf(filler, [claim])) === "none") return false;
    witnesses.push(filler.network.lettersOf(filler.words()));
    filler.brancher.follow(filler.words());
    return true;
  };
  wrong.push(...factsOf(claims.filter((claim) => !holdsSomewhere(claim))));
  return wrong.length > 0 ? wrong : factsOf(clashAmong(problem, claims, context)?.claims ?? []);
}
