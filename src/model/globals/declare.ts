import type { Int } from "../../base/integer.ts";
import { FALSE, type Graph, Op, TRUE } from "../graph.ts";
import type { Range } from "../ranges.ts";
import type { Term } from "../term.ts";
import { fingerprint } from "./fingerprint.ts";
import { type GlobalSpec, splitHoles } from "./spec.ts";

export type Terms = readonly Term[];

/**
 * What a user passes. Each becomes one parameter of the constraint: a list of terms, a number or a list of numbers.
 * A "graph" becomes two: its boolean cells, and the edges between them. So does a "rectangle": its integers, row
 * by row, and its size.
 */
export type Parameter = "integers" | "booleans" | "constant" | "constants" | "edges" | "graph" | "rectangle";

/** Makes it a function of the language, and a method of the builder under the name that it is exported with. */
export interface Offer {
  /** As written in the language, such as `next.circuit?`. */
  signature: string;
  help: string;
  takes: readonly Parameter[];
}

/** One use of a constraint. */
interface Instance<Data> {
  args: Terms;
  /** Whether each argument is present. The rest of a declaration sees only those that are. */
  present?: Terms;
  /** Equal for two uses exactly when their data is. */
  identity?: readonly (readonly (Int | boolean)[])[];
  /** Made once for each identity in a graph, so that a large table is sorted, sent to a worker and compiled once. */
  data(): Data;
}

interface Declaration<Kind, Parameters extends unknown[], Data, Offered> {
  kind: Kind;
  offer?: Offered;
  of(graph: Graph, ...parameters: Parameters): Instance<Data>;
  /** Its plain meaning, with booleans as 0 and 1. It checks every solution, so it shares no code with any engine. */
  holds(values: readonly Int[], data: Data): boolean;
  /** Something simpler that says the same, where the arguments allow. */
  fold?(graph: Graph, args: Terms, data: Data): Term | undefined;
  /** The range that each argument is in whenever it holds. */
  ranges?(count: number, data: Data): readonly Range[];
}

/** A constraint, for code that serves them all. */
export interface AnyGlobal {
  readonly kind: string;
  readonly offer: Offer | undefined;
  evaluate(spec: GlobalSpec, values: readonly (Int | boolean)[]): boolean;
  /** Its boolean term over these arguments, folded to something simpler where they allow. */
  over(graph: Graph, spec: GlobalSpec, args: Terms): Term;
  rangesOf(spec: GlobalSpec, count: number): readonly Range[];
}

/** Called, it makes the constraint's boolean term. */
export interface Global<Kind extends string, Parameters extends unknown[], Data, Offered extends Offer | undefined>
  extends AnyGlobal {
  (graph: Graph, ...parameters: Parameters): Term;
  readonly kind: Kind;
  readonly offer: Offered;
  /** Undefined unless the term is this constraint. */
  specIn(graph: Graph, term: Term): GlobalSpec<Data> | undefined;
}

const HOLES_MARK = "?";
const specsByGraph = new WeakMap<Graph, Map<string, GlobalSpec>>();

export function declareGlobal<
  const Kind extends string,
  Parameters extends unknown[],
  Data,
  const Offered extends Offer | undefined = undefined,
>(declared: Declaration<Kind, Parameters, Data, Offered>): Global<Kind, Parameters, Data, Offered> {
  const { kind } = declared;

  function evaluate(spec: GlobalSpec<Data>, values: readonly (Int | boolean)[]): boolean {
    const { slots, present } = splitHoles(spec, values);
    const kept = present ? slots.filter((_, at) => present[at]) : slots;
    const integers = kept.map((value) => (typeof value === "boolean" ? Number(value) : value));
    return declared.holds(integers, spec.data);
  }

  function over(graph: Graph, spec: GlobalSpec<Data>, args: Terms): Term {
    const values = args.map((term) => graph.constantOf(term));
    if (values.every((value) => value !== undefined)) return graph.bool(evaluate(spec, values));
    const { slots, present } = splitHoles(spec, args);
    if (!present) return declared.fold?.(graph, args, spec.data) ?? graph.global(spec, args);
    const kept = slots.filter((_, at) => present[at] !== FALSE);
    const presence = present.filter((term) => term !== FALSE);
    if (presence.some((term) => term !== TRUE)) return graph.global(spec, [...kept, ...presence]);
    return over(graph, { ...spec, holes: false, key: spec.key.slice(HOLES_MARK.length) }, kept);
  }

  function make(graph: Graph, ...parameters: Parameters): Term {
    const { args, present, identity, data } = declared.of(graph, ...parameters);
    const key = identity ? `${kind} ${fingerprint(identity)}` : kind;
    const specs = specsByGraph.get(graph) ?? new Map<string, GlobalSpec>();
    const spec = (specs.get(key) ?? { kind, key, holes: false, data: data() }) as GlobalSpec<Data>;
    specsByGraph.set(graph, specs.set(key, spec));
    if (!present) return over(graph, spec, args);
    return over(graph, { ...spec, holes: true, key: HOLES_MARK + key }, [...args, ...present]);
  }

  return Object.assign(make, {
    kind,
    offer: declared.offer as Offered,
    evaluate,
    over,
    rangesOf: (spec: GlobalSpec<Data>, count: number) =>
      spec.holes ? [] : (declared.ranges?.(count, spec.data) ?? []),
    specIn(graph: Graph, term: Term) {
      const spec = graph.op(term) === Op.Global ? graph.specOf(term) : undefined;
      return spec?.kind === kind ? (spec as GlobalSpec<Data>) : undefined;
    },
  });
}

export function asIntegers(graph: Graph, terms: Terms): Term[] {
  return terms.map((term) => (graph.isBool(term) ? graph.toInt(term) : term));
}

export const noData = (): undefined => undefined;
