import type * as Integer from "../../base/integer.ts";
import { table } from "../../model/globals/index.ts";
import { FALSE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { precedes } from "../values/compare.ts";
import { asTerms, constantKey, perList, Range, withoutKnownHoles } from "../values/lists.ts";
import { Runs } from "../values/runs.ts";
import { Symbols } from "../values/symbols.ts";
import { describe, isInteger, List, type Sort, type Symbolic, shapeOf, Text, type Value } from "../values/value.ts";
import { slotsHolding } from "./arrays.ts";
import { constantKeys } from "./distinct.ts";

type Row = (Integer.Int | boolean)[];

/** A table's cells are cheap next to other operations: they are only copied and hashed. */
const CELLS_PER_OPERATION = 16;
/** Below this, comparing with each element is as good as a table, and simplifies further. */
const SMALLEST_TABLE = 4;
/** A list of numbers this short is quicker to read through than to index. */
const LONGEST_SCANNED = 16;

export function contains(run: Elaboration, list: List, value: Value): Term {
  const { graph } = run;
  if (!list.element.join(shapeOf(value))) {
    run.fail(`${run.subject} cannot look for ${describe(value)} in ${describe(list)}`);
  }
  if (list instanceof Range)
    return graph.and([precedes(run, list.low, value, true), precedes(run, value, list.high, true)]);
  if (typeof value === "number" && !list.holes && list.length <= LONGEST_SCANNED && list.items.every(isInteger)) {
    return graph.bool(list.items.includes(value));
  }
  const constants = value instanceof Runs ? undefined : constantsOf(run, list);
  return constants?.lookFor(run, value) ?? graph.or(slotsHolding(run, list, value));
}

const constantsOf = perList((run, whole) => {
  const list = withoutKnownHoles(run, whole);
  const isConstant = (item: Value) => item instanceof Text || constantKey(run, item) !== undefined;
  run.spend(list.length);
  return !list.holes && list.items.every(isConstant) ? new Constants(list) : undefined;
});

/** A list of constants, indexed on demand, since a word list is searched once for each slot of a grid. */
class Constants {
  private keys?: Set<string>;
  private byLength?: Map<number, List[]>;
  private readonly columns = new Map<Sort, Row[]>();
  private readonly tables = new Map<Sort, Map<number, Row[]>>();

  constructor(private readonly list: List) {}

  /** Undefined if a table cannot say it. */
  lookFor(run: Elaboration, value: Value): Term | undefined {
    const key = constantKey(run, value);
    if (key !== undefined) return run.graph.bool(this.has(run, key));
    if (!(value instanceof List)) return this.list.length < SMALLEST_TABLE ? undefined : this.scalar(run, value);
    const row = withoutKnownHoles(run, value);
    if (row.holes || row.shape.depth > 1) return undefined;
    const { sort, terms } = asTerms(run, row.items);
    const rows = this.rows(run, sort, terms.length);
    run.spend((rows.length * terms.length) / CELLS_PER_OPERATION);
    return table(run.graph, terms, rows);
  }

  private has(run: Elaboration, key: string): boolean {
    this.keys ??= constantKeys(run, this.list) ?? new Set();
    const { keys } = this;
    return keys.has(key) || (this.ignoresCase && (keys.has(key.toLowerCase()) || keys.has(key.toUpperCase())));
  }

  /** Word lists come in either case, and a program should not have to care which. */
  private get ignoresCase(): boolean {
    const first = this.list.length > 0 && this.list.at(0);
    return first instanceof Text && first.origin === "lines";
  }

  private scalar(run: Elaboration, value: Value): Term {
    const { sort, term } = value as Symbolic;
    const rows =
      this.columns.get(sort) ??
      this.list.items.map((item) => this.rowOf(run, sort, [item])).filter((row) => row !== undefined);
    run.spend(this.columns.has(sort) ? rows.length / 4 : this.list.length * 4);
    this.columns.set(sort, rows);
    return rows.length === 0 ? FALSE : table(run.graph, [term], rows);
  }

  private rows(run: Elaboration, sort: Sort, length: number): Row[] {
    const tables = this.tables.get(sort) ?? new Map<number, Row[]>();
    this.tables.set(sort, tables);
    const known = tables.get(length);
    if (known) return known;
    const candidates = this.ofLength(run, length);
    run.spend(candidates.length * (1 + length / 8));
    const rows = candidates
      .map((row) => this.rowOf(run, sort, row instanceof Text ? row.text : row.items))
      .filter((row) => row !== undefined);
    if (rows.length === 0 && candidates.length > 0 && sort instanceof Symbols) {
      run.warn(`none of these strings can be spelled in the alphabet "${sort.list.join("")}"`);
    }
    tables.set(length, rows);
    return rows;
  }

  private ofLength(run: Elaboration, length: number): List[] {
    if (!this.byLength) {
      this.byLength = new Map();
      run.spend(this.list.length);
      for (const item of this.list.items) {
        const row = withoutKnownHoles(run, item as List);
        const group = this.byLength.get(row.length);
        if (group) group.push(row);
        else this.byLength.set(row.length, [row]);
      }
    }
    return this.byLength.get(length) ?? [];
  }

  /** Undefined if a character is not in the alphabet. */
  private rowOf(run: Elaboration, sort: Sort, cells: Iterable<Value>): Row | undefined {
    const row: Row = [];
    for (const cell of cells) {
      const code = typeof cell === "string" ? this.positionOf(sort as Symbols, cell) : cell;
      if (code === undefined) return undefined;
      row.push(typeof code === "object" ? run.graph.min((code as Symbolic).term) : code);
    }
    return row;
  }

  private positionOf({ positions }: Symbols, character: string): number | undefined {
    const exact = positions.get(character);
    if (exact !== undefined || !this.ignoresCase) return exact;
    return positions.get(character.toUpperCase()) ?? positions.get(character.toLowerCase());
  }
}
