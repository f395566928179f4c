// The search and the path that any kit gets from its model. Each loads its code only when it is called.
import { placeName } from "../../board/place.ts";
import type { Clash, Search } from "../../kits/kit.ts";
import type { Fact, Model, Rule } from "../../model/model.ts";
import type { Course } from "../../reason/model-path.ts";
import type { Move, Path } from "../../reason/path.ts";
import type { Subject } from "./subject.ts";

/** In conflicts. SAT can take hours over sums that propagation has refuted in a second, and the verdict must not wait. */
const PATIENCE_WITH_SUDOKU = 3000;

function clashOf(rules: readonly Rule[]): Clash {
  const places = rules.flatMap(({ label, spans = [] }) => spans.map((span) => ({ label, ...span })));
  const clashing = rules.map((rule) => rule.places.map(placeName)).filter((names) => names.length > 0);
  const conflict = rules.map(({ label }) => label);
  return { conflict, ...(places.length > 0 && { places }), ...(clashing.length > 0 && { clashing }) };
}

export function generalSearch(subject: Subject): Omit<Search, "count"> {
  let isKnownToClash = false;
  const refute: Search["refute"] = async (_, supposed, context, onSmaller) => {
    const { minimalConflict } = await import("../../reason/conflict.ts");
    const { withFaultPlaces } = await import("../../reason/fault-places.ts");
    const { gridOf } = await import("../../reason/sudoku/grid.ts");
    const model = { ...(await subject.model()), objectives: [] };
    const conflict = minimalConflict(model, await context.engine(), {
      supposed,
      patience: isKnownToClash && gridOf(model) ? PATIENCE_WITH_SUDOKU : undefined,
      onSmaller: (rules) => onSmaller(clashOf(rules)),
    });
    if (!conflict) return undefined;
    const clash = { ...clashOf(withFaultPlaces(model, conflict.rules)), facts: conflict.facts };
    return conflict.minimal ? clash : { ...clash, minimal: false };
  };
  return {
    async find(_, wanted, found, context) {
      const [{ listSolutions }, model] = await Promise.all([import("./general.ts"), subject.decidedModel()]);
      return listSolutions(model, context, wanted, ({ values, valuation }) => {
        subject.solved = valuation;
        found(subject.solutionOf(values));
      });
    },
    refute,
    async conflict(puzzle, context, onSmaller) {
      isKnownToClash = true;
      const refutation = await refute(puzzle, [], context, onSmaller);
      if (!refutation) throw new Error("the rules agree, yet no solution was found");
      const { facts: _, ...clash } = refutation;
      return clash;
    },
    async forced(_, context, onMore) {
      const { findForced } = await import("../../search/forced.ts");
      const batches: Fact[][] = [];
      const isSolvable = await findForced(await subject.decidedModel(), context, (facts) => {
        batches.push(facts);
        onMore(facts);
      });
      return isSolvable ? batches.flat() : undefined;
    },
    async falseAmong(_, facts, context) {
      const { falseFacts } = await import("../../reason/conflict.ts");
      return falseFacts(await modelToJudge(subject, facts), await context.engine(), facts);
    },
  };
}

/** A board's notes may be defined only by the rules for hints, without which a false one would pass. */
async function modelToJudge(subject: Subject, facts: readonly Fact[]): Promise<Model> {
  const model = await subject.decidedModel();
  const notes = model.board?.layers.flatMap(({ layer, slots }) => (layer.role === "note" ? slots : []));
  const names = new Set(notes?.map(({ name }) => name));
  if (!facts.some(({ name }) => names.has(name))) return model;
  return { ...model, rules: [...model.rules, ...(model.hintRules ?? [])] };
}

async function courseOf(subject: Subject, known: readonly Fact[]): Promise<Course> {
  const { kit, puzzle, context } = subject;
  if (kit.tutor?.course) return { known, ...(await kit.tutor.course(puzzle, known, context)) };
  // The solution at hand may not be one that agrees with what is known.
  return { known, model: await subject.decidedModel(), solution: known.length === 0 ? subject.solved : undefined };
}

export async function generalPath(subject: Subject, known: readonly Fact[]): Promise<Path> {
  const [{ modelPath }, course] = await Promise.all([import("../../reason/model-path.ts"), courseOf(subject, known)]);
  return modelPath(course.model, await subject.context.engine(), course);
}

export async function generalGradingPath(subject: Subject): Promise<Path<Move>> {
  const [{ gradingPath }, course] = await Promise.all([import("../../reason/model-path.ts"), courseOf(subject, [])]);
  return gradingPath(course.model, await subject.context.engine(), course);
}
