import { orError, PuzzleError } from "../../base/errors.ts";
import { PROGRAM_LOOKS, parseLook } from "../../board/look.ts";
import { FALSE } from "../../model/graph.ts";
import type { Output, Value as Shown, Term } from "../../model/model.ts";
import { showOutput } from "../../model/values.ts";
import {
  alphabetOf,
  asTerms,
  charactersIn,
  characterTerm,
  constantKey,
  usualAlphabet,
  withoutKnownHoles,
} from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import type { Symbols } from "../values/symbols.ts";
import { List, type Sort, Symbolic, shapeOf, type Value } from "../values/value.ts";
import type { Elaboration } from "./elaboration.ts";

const OUTPUT_COST = 4;

export function outputOf(run: Elaboration, value: Value): Output {
  // One alphabet for the whole value, so that the slots that can show in one place are numbered alike.
  const isText = shapeOf(value).leaf === "character";
  const alphabet = isText ? usualAlphabet(run, alphabetOf(run, [...charactersIn(run, value, new Set())])) : undefined;
  return convert(run, value, alphabet);
}

function convert(run: Elaboration, value: Value, alphabet: Symbols | undefined): Output {
  run.spend(OUTPUT_COST);
  if (!(value instanceof List)) {
    if (alphabet) return scalarOutput(alphabet, characterTerm(run, value, alphabet));
    const { sort, terms } = asTerms(run, [value]);
    return scalarOutput(sort, terms[0]);
  }
  if (alphabet && value.length === 0 && value.element === Shape.CHARACTER) {
    // A list shows as a string only if it has a slot for a character.
    return { type: "list", items: [scalarOutput(alphabet, run.graph.int(0))], present: [FALSE] };
  }
  const items = value.items.map((item) => convert(run, item, alphabet));
  return value.holes ? { type: "list", items, present: [...value.holes.present] } : { type: "list", items };
}

function scalarOutput(sort: Sort, term: Term): Output {
  if (typeof sort === "string") return { type: sort === "boolean" ? "bool" : "int", term };
  return { type: sort.name === undefined ? "char" : "enum", term, symbols: sort.list };
}

/** A constant as a solution would show it. */
export function constantData(run: Elaboration, value: Value): Shown {
  if (constantKey(run, value) === undefined) run.fail("this must be a constant, but it depends on unknowns");
  return showOutput(outputOf(run, value), (term) => run.graph.constantOf(term) ?? 0);
}

/** A constant as it reads in a label. */
export function showConstant(run: Elaboration, value: Value): string {
  const key = constantKey(run, value);
  if (key === undefined) run.fail("a label can only show constants, but this value depends on unknowns");
  run.spend(key.length / 8);
  if (value instanceof Symbolic) return (value.sort as Symbols).list[Number(key)];
  if (!(value instanceof List) || value.element === Shape.CHARACTER) return key;
  const shown = withoutKnownHoles(run, value).items.map((item) => showConstant(run, item));
  return `[${shown.join(", ")}]`;
}

export function checkLook(run: Elaboration, look: string): void {
  const parsed = (PROGRAM_LOOKS as readonly string[]).includes(look) || orError(() => parseLook(look));
  if (parsed instanceof PuzzleError) run.fail(parsed.message, `${parsed.problem.fix}; or ${PROGRAM_LOOKS.join(", ")}`);
}
