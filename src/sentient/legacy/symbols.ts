import * as Integer from "../../base/integer.ts";
import { Graph, TRUE } from "../../model/graph.ts";
import type { Model, Output, Term } from "../../model/model.ts";
import { makeRule } from "../../model/rule.ts";
import { damaged } from "./formula.ts";

interface Variable {
  type: string;
  symbols: string[];
  supporting?: boolean;
  /** Names a boolean that is true when this slot is a hole. */
  nilDecider?: string;
}

/** A program that Sentient compiled. */
export interface LegacyProgram {
  source?: string;
  level3Variables: Record<string, Variable>;
  level2Variables: Record<string, Variable>;
  level1Variables: Record<string, number>;
  dimacs: string;
}

const DEEPEST = 256;
const MOST_SLOTS = 1_000_000;

function entry<T>(table: Record<string, T>, key: string): T {
  if (!Object.hasOwn(table, key)) throw damaged(`it does not define the symbol ${JSON.stringify(key)}`);
  return table[key];
}

function variableIn(table: Record<string, Variable>, key: string): Variable {
  const found = entry(table, key);
  if (!Array.isArray(found?.symbols)) throw damaged(`${JSON.stringify(key)} has no list of symbols`);
  return found;
}

/**
 * The exposed names as a model over one unknown for each DIMACS variable that they use.
 * Assigning, printing and telling results apart then work as they do for our own programs.
 */
export function readSymbols(program: LegacyProgram): { model: Model; bits: Map<number, Term> } {
  const graph = new Graph();
  const bits = new Map<number, Term>();
  const spelling = makeRule({ id: "bits", label: "integers equal their bits", role: "background" }, []);
  let slots = 0;

  function bit(key: string): Term {
    const variable = entry(program.level1Variables, key);
    if (!Number.isInteger(variable) || variable < 1) throw damaged(`${JSON.stringify(key)} is not a variable's number`);
    const term = bits.get(variable) ?? graph.newBool();
    bits.set(variable, term);
    return term;
  }

  function integer([sign, ...rest]: Term[]): Term {
    const weighted = (term: Term, weight: bigint) =>
      graph.multiply(graph.int(Integer.fromBigInt(weight)), graph.toInt(term));
    const digits = rest.reverse().map((term, place) => weighted(term, 1n << BigInt(place)));
    const half = 1n << BigInt(rest.length);
    // An unknown of its own has the declared width, which an assignment is checked against.
    const value = graph.newInt(Integer.fromBigInt(-half), Integer.fromBigInt(half - 1n));
    spelling.terms.push(graph.equal(value, graph.sum([...digits, weighted(sign, -half)])));
    return value;
  }

  function presence(key: string, depth: number): Term {
    const { nilDecider } = variableIn(program.level3Variables, key);
    if (nilDecider === undefined) return TRUE;
    const hole = output(nilDecider, depth);
    if (hole.type !== "bool") throw damaged(`${JSON.stringify(nilDecider)} is not a boolean`);
    return graph.not(hole.term);
  }

  function output(key: string, depth: number): Output {
    if (depth > DEEPEST || ++slots > MOST_SLOTS) throw damaged("its arrays contain themselves, or are too large");
    const { type, symbols } = variableIn(program.level3Variables, key);
    if (type === "array") {
      const items = symbols.map((slot) => output(slot, depth + 1));
      const present = symbols.map((slot) => presence(slot, depth + 1));
      return { type: "list", items, ...(present.some((term) => term !== TRUE) && { present }) };
    }
    const terms = variableIn(program.level2Variables, symbols[0]).symbols.map(bit);
    if (type === "boolean" && terms.length === 1) return { type: "bool", term: terms[0] };
    if (type === "integer" && terms.length > 0) return { type: "int", term: integer(terms) };
    throw damaged(`${JSON.stringify(key)} is not a boolean, an integer or an array`);
  }

  const names = Object.keys(program.level3Variables).filter(
    (key) => !variableIn(program.level3Variables, key).supporting,
  );
  const exposed = names.map((name) => [name, output(name, 0)] as const);
  const outputs = new Map(exposed.sort(([, a], [, b]) => Number(a.type === "list") - Number(b.type === "list")));
  return { model: { graph, rules: [spelling], outputs, objectives: [] }, bits };
}
