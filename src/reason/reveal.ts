import { PuzzleError } from "../base/errors.ts";
import type { Random } from "../base/random.ts";
import { slotIs, slotsOf, valuesOfSlot } from "../model/facts.ts";
import type { Model, Output, Rule, Scalar, Term, Values } from "../model/model.ts";
import { givenRule } from "../model/rule.ts";
import { hasValue, showScalar } from "../model/values.ts";
import type { Literal } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";
import { type Found, Search } from "../search/search.ts";
import { reach } from "./model-path.ts";
import { retryForLevel } from "./retry.ts";
import { neededClues } from "./shrink.ts";
import type { Level } from "./step.ts";

/** One slot of a solution that could be shown to the player. Its path goes by slot number, as assignments do. */
interface Clue {
  name: string;
  path: number[];
  /** Null for a hole. */
  value: Scalar | null;
  terms: Term[];
}

export interface Revealed {
  solution: Values;
  /** The clues, as an assignment. */
  assign: Record<string, unknown>;
  /** The model with the clues as givens. */
  puzzle: Model;
}

/** Random solutions tried before a request is declared out of reach. */
const MOST_ATTEMPTS = 60;
const RANDOM_CHOICES = 12;
const CHOICE_CONFLICTS = 200;

/** A few random choices, kept where they are easy to satisfy, steer the solver away from its habits. */
function randomSolution(model: Model, engine: Engine, random: Random): Found | undefined {
  return Search.using(model, { ...engine, seed: 1 + random.word() }, {}, (search) => {
    const choices = random
      .shuffle(slotsOf(model))
      .slice(0, RANDOM_CHOICES)
      .flatMap((slot) => {
        const values = valuesOfSlot(model.graph, slot);
        return values?.length ? [search.literal(slotIs(model.graph, slot, random.pick(values)))] : [];
      });
    let found = search.find();
    const kept: Literal[] = [];
    for (const choice of found ? choices : []) {
      if (search.solver.solve({ assumptions: [...kept, choice], conflicts: CHOICE_CONFLICTS }) !== "satisfiable")
        continue;
      found = search.read();
      kept.push(choice);
    }
    return found;
  });
}

/**
 * A random solution, with just enough of the named outputs revealed to make all of it unique.
 * Undefined if this solution stays ambiguous even with all of them revealed.
 */
export function revealUntilUnique(
  model: Model,
  engine: Engine,
  names: readonly string[],
  random: Random,
): Revealed | undefined {
  const found = randomSolution(model, engine, random);
  if (!found) throw new PuzzleError("the program has no solution, so no puzzle can be made from it");
  const givenTerms = new Set(model.rules.flatMap(({ role, terms }) => (role === "given" ? terms : [])));
  const all = [...model.outputs].flatMap(([name, output]) =>
    cluesIn(model, output, found, { name, path: [], terms: [] }),
  );
  const isGiven = ({ terms }: Clue) =>
    givenTerms.has(terms[terms.length - 1]) || givenTerms.has(model.graph.and(terms));
  const offered = random.shuffle(all.filter((clue) => names.includes(clue.name) && !isGiven(clue)));
  const least = Search.using(model, engine, {}, (search) =>
    neededClues(search, found, offered, ({ terms }) => search.literal(model.graph.and(terms))),
  );
  if (!least) return undefined;
  const needed = new Set(least);
  if (needed.size === 0) {
    throw new PuzzleError("the program already has exactly one solution, so there are no clues to choose", {
      fix: "take out the rules or the assigned values that act as its clues",
    });
  }
  const givens = all.filter((clue) => needed.has(clue)).map(ruleOf);
  return {
    solution: found.values,
    assign: assignmentOf(
      model,
      all.filter((clue) => needed.has(clue) || isGiven(clue)),
    ),
    puzzle: { ...model, rules: [...model.rules, ...givens] },
  };
}

/** A puzzle of the level that is wanted, whose clues are slots of the named outputs. */
export function revealForLevel(model: Model, engine: Engine, names: readonly string[], random: Random, wanted?: Level) {
  return retryForLevel(wanted, {
    makes: "puzzles from this program",
    advice: "try another --seed",
    attempts: MOST_ATTEMPTS,
    attempt() {
      const revealed = revealUntilUnique(model, engine, names, random);
      return revealed && { ...revealed, level: reach(revealed.puzzle, engine).level };
    },
    madeNothing: () =>
      new PuzzleError(`in ${MOST_ATTEMPTS} tries, revealing all of ${names.join(", ")} never made a solution unique`, {
        fix: "name more with --clues",
      }),
  });
}

function cluesIn(model: Model, output: Output, found: Found, at: Omit<Clue, "value">): Clue[] {
  const { graph } = model;
  if (output.type !== "list") {
    const raw = found.valuation(output.term);
    return [{ ...at, value: showScalar(output, raw), terms: [...at.terms, hasValue(graph, output.term, raw)] }];
  }
  return output.items.flatMap((item, slot) => {
    const present = output.present?.[slot] ?? graph.bool(true);
    const path = [...at.path, slot];
    if (found.valuation(present)) return cluesIn(model, item, found, { ...at, path, terms: [...at.terms, present] });
    return [{ ...at, path, value: null, terms: [...at.terms, graph.not(present)] }];
  });
}

function ruleOf({ name, path, value, terms }: Clue): Rule {
  return givenRule(name + path.map((slot) => `[${slot}]`).join(""), value, terms);
}

/** A fixed-length list is written whole, with null for what is hidden. Where null would mean a hole, slots are keys. */
function assignmentOf(model: Model, clues: readonly Clue[]): Record<string, unknown> {
  const written = (output: Output, inside: readonly Clue[], depth: number): unknown => {
    if (output.type !== "list" || inside[0]?.path.length === depth) return inside[0]?.value ?? null;
    const bySlot = output.items.map((): Clue[] => []);
    for (const clue of inside) bySlot[clue.path[depth]].push(clue);
    const entry = (slot: number) => written(output.items[slot], bySlot[slot], depth + 1);
    if (!output.present) return output.items.map((_, slot) => entry(slot));
    return Object.fromEntries(bySlot.flatMap((within, slot) => (within.length > 0 ? [[slot, entry(slot)]] : [])));
  };
  return Object.fromEntries(
    [...model.outputs].flatMap(([name, output]) => {
      const own = clues.filter((clue) => clue.name === name);
      return own.length > 0 ? [[name, written(output, own, 0)]] : [];
    }),
  );
}
