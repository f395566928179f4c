import type { Graph } from "../graph.ts";
import type { Term } from "../term.ts";
import type { AnyGlobal, Offer } from "./declare.ts";
import * as graphs from "./graphs.ts";
import * as networks from "./networks.ts";
import * as regions from "./regions.ts";
import * as schedules from "./schedules.ts";
import * as sequences from "./sequences.ts";
import type { GlobalSpec } from "./spec.ts";
import * as values from "./values.ts";

/** Whatever these files export is a global constraint. */
const GLOBALS = { ...values, ...sequences, ...graphs, ...networks, ...regions, ...schedules };

export type Globals = typeof GLOBALS;

const BY_KIND = new Map<string, AnyGlobal>(Object.values(GLOBALS).map((global) => [global.kind, global]));

export function globalOf(spec: GlobalSpec): AnyGlobal {
  return BY_KIND.get(spec.kind) as AnyGlobal;
}

type Make = (graph: Graph, ...parameters: unknown[]) => Term;

/** Those that the language and the builder offer straight from their declarations. */
export const OFFERED: readonly (Offer & { name: string; make: Make })[] = Object.entries(GLOBALS).flatMap(
  ([name, global]) => (global.offer ? [{ ...global.offer, name, make: global as Make }] : []),
);
