// Finds out whether a result rests on the ranges that integers were declared with, by widening them and looking outside.
import { Stopped } from "../../base/budget.ts";
import { PuzzleError } from "../../base/errors.ts";
import * as Integer from "../../base/integer.ts";
import type { Graph } from "../../model/graph.ts";
import type { DeclaredRange, Model, Term } from "../../model/model.ts";
import { makeRule } from "../../model/rule.ts";
import { Search } from "../../search/search.ts";
import type { Context, Remarks } from "../kit.ts";
import { compileProgram, type Program } from "./model.ts";
import type { ProgramOptions } from "./options.ts";

/** The look outside is a courtesy, so it is kept small. Past these, a bare `int` is reported as if it mattered. */
const MOST_TERMS = 20_000;
const MOST_CLAUSES = 200_000;
const MOST_CONFLICTS = 2_000;
const MOST_TRIED_SINGLY = 6;
const MOST_NAMED = 8;
/** Nobody chose a bare int's range, so the value wanted may be far from it. */
const LEAST_BARE_MARGIN = 2 ** 24;

/** The fields of a result that say what was proved. */
interface Verdict extends Remarks {
  conflict?: string[];
  objective?: Integer.Int | Integer.Int[];
}

/** The ranges that a solution of the widened program leaves: none if it has no such solution, undefined if not known. */
type Look = (widened: readonly DeclaredRange[]) => Promise<DeclaredRange[] | undefined>;

export async function remarkOnRanges(
  program: Program,
  model: Model,
  result: Verdict,
  context: Context<ProgramOptions>,
): Promise<Remarks> {
  const { ranges = [] } = model;
  const look: Look = async (widened) => {
    if (widened.length === 0) return [];
    try {
      return model.graph.size > MOST_TERMS ? undefined : await lookOutside(program, model, widened, result, context);
    } catch (error) {
      if (error instanceof PuzzleError || error instanceof Stopped) return undefined;
      throw error;
    }
  };
  const bare = ranges.filter(({ isBare }) => isBare);
  if (result.status === "none" || (result.status === "exact" && result.count === 0)) {
    const blamed = await fewestToBlame(ranges, look);
    if (blamed) return remarks(blamed, "Outside of that, these rules can hold.");
  } else if ((await look(bare))?.length === 0) return {};
  return remarks(bare, "This result holds only within that. To choose a range, write int<low..high>.");
}

async function fewestToBlame(ranges: readonly DeclaredRange[], look: Look): Promise<DeclaredRange[] | undefined> {
  let blamed = await look(ranges);
  // A bare int is the likeliest mistake, so it is the last to be let off.
  const suspects = (blamed ?? []).toSorted((a, b) => Number(a.isBare) - Number(b.isBare));
  for (const suspect of suspects.slice(0, MOST_TRIED_SINGLY)) {
    const fewer = blamed?.includes(suspect) && (await look(blamed.filter((range) => range !== suspect)));
    if (fewer && fewer.length > 0) blamed = fewer;
  }
  return blamed;
}

async function lookOutside(
  program: Program,
  original: Model,
  ranges: readonly DeclaredRange[],
  { conflict, objective = original.optimum }: Verdict,
  context: Context<ProgramOptions>,
): Promise<DeclaredRange[] | undefined> {
  const margin = marginFor(original.graph);
  const widening = new Map(ranges.map(({ id, isBare }) => [id, Integer.max(margin, isBare ? LEAST_BARE_MARGIN : 0)]));
  const { model } = await compileProgram(program, context, widening);
  const { graph } = model;
  const widened = new Map(model.ranges?.map((range) => [range.id, range.terms]));
  const leaves = ({ id, min, max }: DeclaredRange): Term => {
    const terms = widened.get(id) ?? [];
    return graph.or(terms.flatMap((term) => [graph.less(term, graph.int(min)), graph.less(graph.int(max), term)]));
  };
  const terms = [graph.or(ranges.map(leaves))];
  if (objective !== undefined) {
    const [{ direction, term }] = model.objectives;
    const best = graph.int([objective].flat()[0]);
    terms.push(direction === "minimize" ? graph.lessOrEqual(term, best) : graph.lessOrEqual(best, term));
  }
  const clashing = new Set(conflict);
  const rules = model.rules.filter(({ label }) => clashing.size === 0 || clashing.has(label));
  const outside = {
    graph,
    rules: [...rules, makeRule({ id: "outside", label: "a range is left" }, terms)],
    outputs: new Map(),
    objectives: [],
  };
  const engine = { ...(await context.engine()), stats: {}, maxClauses: MOST_CLAUSES };
  return Search.using(outside, engine, {}, (search) => {
    const verdict = search.solver.solve({ conflicts: MOST_CONFLICTS });
    if (verdict !== "satisfiable") return verdict === "unknown" ? undefined : [];
    const { valuation } = search.read();
    return ranges.filter((range) => valuation(leaves(range)));
  });
}

/** Enough for the product of any two of the program's values. */
function marginFor(graph: Graph): Integer.Int {
  let largest: Integer.Int = 2;
  for (let term = 0; term < graph.size; term++) {
    largest = Integer.max(largest, Integer.max(Integer.negate(graph.min(term)), graph.max(term)));
  }
  return Integer.multiply(largest, largest);
}

function remarks(ranges: readonly DeclaredRange[], consequence: string): Remarks {
  if (ranges.length === 0) return {};
  const named = ranges
    .slice(0, MOST_NAMED)
    .map(
      ({ name, min, max, isBare, line }) =>
        `${name} (${isBare ? "a bare int, " : ""}line ${line}) is from ${min} to ${max}`,
    );
  if (ranges.length > MOST_NAMED) named.push(`${ranges.length - MOST_NAMED} more have ranges too`);
  return {
    ranges: ranges.map(({ name, min, max, file, line }) => ({ name, min, max, ...(file && { file }), line })),
    notes: [`As declared, ${named.join("; ")}. ${consequence}`],
  };
}
