// A program as one file that needs no options: its params and assigned values, and so its imports, are written into it.
import type { Source } from "../../base/intake.ts";
import { stringifyJson } from "../../base/json.ts";
import { applyAssignment } from "../../language/assignment.ts";
import { compile } from "../../language/compile.ts";
import { type Edit, rewrite, untilOutside, withImports } from "../../language/rewrite.ts";
import { List, Symbolic, Text, type Value } from "../../language/values/value.ts";
import type { Graph } from "../../model/graph.ts";
import type { Context, Written } from "../kit.ts";
import { readAssignment, readParams } from "./inputs.ts";
import { invariantsFor, quoted } from "./invariants.ts";
import type { ProgramOptions } from "./options.ts";

type Program = Pick<Source, "name" | "text">;
type Spelling = (line: string) => string;

/** `in` matches a file's lines in either case, and written strings in one. */
const SPELLINGS: Spelling[] = [(line) => line, (line) => line.toUpperCase(), (line) => line.toLowerCase()];

function withParams(text: string, literals: ReadonlyMap<string, string>): string {
  return rewrite(text, "param", (tokens) => {
    const edits: Edit[] = [];
    for (let at = 0; at < tokens.length; ) {
      const declared = untilOutside(tokens, at, [",", ";"]);
      const literal = literals.get(declared[0].text);
      if (literal !== undefined) edits.push([declared[0].end, declared[declared.length - 1].start, ` = ${literal}`]);
      at += declared.length;
    }
    return edits;
  });
}

/** Each goes straight after its `expose`, since the name may hold something else later. */
function withInvariants(text: string, invariantsOf: (name: string) => string[]): string {
  return rewrite(text, "expose", (tokens) => {
    const lines = tokens.flatMap((token) => (token.kind === "name" ? invariantsOf(token.text) : []));
    const { end } = tokens[tokens.length - 1];
    return [[end, end, lines.map((line) => `\n${line}`).join("")]];
  });
}

function literalOf(value: Value, graph: Graph, spell: Spelling): string {
  if (value instanceof Text) return quoted(value.origin === "lines" ? spell(value.text) : value.text, '"');
  if (value instanceof List) return `[${value.items.map((item) => literalOf(item, graph, spell)).join(", ")}]`;
  if (value instanceof Symbolic && typeof value.sort === "object")
    return value.sort.list[Number(graph.min(value.term))];
  return typeof value === "string" ? quoted(value, "'") : String(value);
}

/** `values` are a solution or a part of one, and take the place of `--assign`, which they agree with. */
export async function writeProgram(
  program: Program,
  values: object | undefined,
  { options, resources, budget }: Context<ProgramOptions>,
  mustStandAlone = false,
): Promise<Written> {
  const [params, assignment] = await Promise.all([readParams(options), readAssignment(options)]);
  if (!mustStandAlone && params.size === 0 && !assignment && !values) return { data: program.text };

  const limits = { maxOperations: options.maxOperations, budget };
  const taken = new Map<string, Value>();
  for (const [name, param] of params) param.onValue = (value) => taken.set(name, value);
  const readImport = resources.readImport?.bind(resources);
  const { model } = compile(program.text, { ...limits, name: program.name, params, readImport });

  const whole = withImports(program, readImport);
  const spelt = (spell: Spelling) =>
    withParams(whole, new Map(Array.from(taken, ([name, value]) => [name, literalOf(value, model.graph, spell)])));
  const meansTheSame = (text: string) =>
    stringifyJson(compile(text, limits).model.graph.pack()) === stringifyJson(model.graph.pack());
  const hasLines = [...params.values()].some(({ isLines }) => isLines);
  const spelling = SPELLINGS.find((spell) => !hasLines || meansTheSame(spelt(spell)));

  if (assignment) applyAssignment(model, assignment.data, { nullIsFree: true, file: assignment.file });
  const given = new Map(Object.entries(values ?? assignment?.data ?? {}));
  const data = withInvariants(spelt(spelling ?? SPELLINGS[0]), (name) => {
    const output = model.outputs.get(name);
    return output ? invariantsFor(output, given.get(name), name, values !== undefined) : [];
  });
  return { data, losses: spelling ? [] : ["that `in` matches the lines of a --param file in either case"] };
}
