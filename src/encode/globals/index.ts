import type { Globals } from "../../model/globals/catalogue.ts";
import { type GlobalSpec, splitHoles } from "../../model/globals/spec.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Target, type Use } from "../target.ts";
import { allDifferent } from "./all-different.ts";
import { automaton } from "./automaton.ts";
import { circuit } from "./circuit.ts";
import { connected } from "./connected.ts";
import type { Constraint } from "./constraint.ts";
import { cumulative } from "./cumulative.ts";
import { keepsApart } from "./keeps-apart.ts";
import { lexLess } from "./lex-less.ts";
import { joins, loop, noLoop } from "./networks.ts";
import { polyominoes } from "./polyominoes.ts";
import { regions } from "./regions.ts";
import { runs } from "./runs.ts";
import { integerSlots, type ListTerms } from "./slots.ts";
import { table } from "./table.ts";

type Encoding<Data> = (target: Target, args: ListTerms, data: Data) => Constraint;

/** A declared constraint without an encoding is a type error. */
type Encodings = {
  [Global in Globals[keyof Globals] as Global["kind"]]: Encoding<NonNullable<ReturnType<Global["specIn"]>>["data"]>;
};

const ENCODINGS: Encodings = {
  acyclic: (target, { slots }, network) => noLoop(target, slots, network),
  allDifferent,
  automaton: (target, args, machine) => automaton(target, machine, integerSlots(target, args)),
  circuit: (target, { slots }) => circuit(target, slots),
  connected: (target, { slots }, { edges }) =>
    connected(target, { cells: slots.map((cell) => target.literal(cell)), edges }),
  cumulative: (target, { slots }) => cumulative(target, slots),
  joins: (target, { slots }, network) => joins(target, slots, network),
  keepsApart: (target, { slots }, network) => keepsApart(target, slots, network),
  lexLess: (target, { slots }, orEqual) =>
    lexLess(target, slots.slice(0, slots.length / 2), slots.slice(slots.length / 2), orEqual),
  loop: (target, { slots }, network) => loop(target, slots, network),
  polyominoes: (target, { slots }, size) => polyominoes(target, slots, size),
  regions: (target, { slots }, division) => regions(target, slots, division),
  runs: (target, args, lengths) => runs(target, lengths, args),
  table: (target, args, { rows }) => table(target, rows, integerSlots(target, args)),
};

/** Adds the clauses for one use of a global constraint. When it is reified, the result is its literal. */
export function encodeGlobal(target: Target, spec: GlobalSpec, args: readonly Term[], use: Use): Literal {
  const encoding = ENCODINGS[spec.kind as keyof Encodings] as Encoding<unknown>;
  const constraint = encoding(target, splitHoles(spec, args), spec.data);
  if (use.kind === "reified") return constraint.reify();
  if (use.kind === "asserted") constraint.assert(use.guard);
  else if (constraint.deny) constraint.deny(use.guard);
  else target.clause([-use.guard, -constraint.reify()]);
  return ALWAYS;
}
