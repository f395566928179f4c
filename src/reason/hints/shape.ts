import { type Graph, Op } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { termsUnder } from "../live-values.ts";
import { Runner, type Sighting } from "./runner.ts";
import type { Spot } from "./spots.ts";
import { type Placement, Table } from "./table.ts";

/** With no more ways to fill its spots than this, a rule is taken in at a look. */
const TINY = 128;
/** Beyond this, there is no hope of listing a rule's placements in advance. */
const MOST_FILLINGS = 2 ** 17;
const MOST_FLAGS = 32;
/** In options of all the states together. */
const MOST_REMEMBERED = 1_000_000;
const MOST_LISTED = 1200;
const MOST_WEIGHED = 400;
const WEIGHABLE_GLOBALS = ["allDifferent", "table", "automaton", "runs", "lexLess"];
const ORDERS_TRIED = 12;

/** What rules share when they are alike but for their places. Options are numbered from 0, through the scope. */
export class Shape {
  readonly optionCount: number;
  readonly isTiny: boolean;
  /** A rule about the whole board says why in its own words, however small the board. */
  readonly hasOwnReasons: boolean;
  /** The value of each option. */
  readonly raws: number[];
  /** What `follow` gave, by the state's key. */
  readonly memory = new Map<number | string, readonly Sighting[]>();
  private readonly isListed: boolean;
  private readonly mayHaveTable: boolean;
  private made: { runner?: Runner } | undefined;
  private listed: { table?: Table } | undefined;
  private ignoresOrder: boolean | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly terms: readonly Term[],
    private readonly scope: readonly Spot[],
  ) {
    const fillings = scope.reduce((product, { first, end }) => product * (end - first), 1);
    this.raws = scope.flatMap(({ raws, hasRest }) => (hasRest ? [...raws, Number.NaN] : raws));
    this.optionCount = this.raws.length;
    const isGraph = (term: Term) =>
      graph.op(term) === Op.Global && !WEIGHABLE_GLOBALS.includes(graph.specOf(term).kind);
    this.hasOwnReasons = terms.some(isGraph);
    this.isListed = !this.hasOwnReasons && scope.length <= MOST_FLAGS && scope.every(({ hasRest }) => !hasRest);
    this.mayHaveTable = this.isListed && (fillings <= MOST_FILLINGS || fillings <= 2 ** scope.length);
    this.isTiny = this.isListed && fillings <= TINY;
  }

  get runner(): Runner | undefined {
    this.made ??= { runner: Runner.of(this.graph, this.terms, this.scope) };
    return this.made.runner;
  }

  get table(): Table | undefined {
    if (!this.listed) {
      const found = this.mayHaveTable ? this.runner?.placements(this.allOpen(), MOST_LISTED) : undefined;
      this.listed = { table: found?.isWhole ? new Table(found.rows, this.optionCount) : undefined };
    }
    return this.listed.table;
  }

  look(open: Uint8Array): readonly Sighting[] {
    if (!this.isTiny || !this.table) return this.runner?.sight(open) ?? [];
    const unused = this.table.unused(open);
    return unused?.length === 0 ? [] : [{ drops: unused ?? [], isBroken: !unused }];
  }

  /** As `look`, but where that shows nothing, what the placements in the table agree on. */
  follow(open: Uint8Array, table = this.table): readonly Sighting[] {
    if (!table || this.isTiny) return this.look(open);
    const unused = table.unused(open);
    if (unused?.length === 0) return [];
    const seen = this.look(open);
    return seen.length > 0 ? seen : [{ ...this.weighed(unused ?? [], table.among(open)), isBroken: !unused }];
  }

  remember(key: number | string, open: Uint8Array): readonly Sighting[] {
    const sightings = this.follow(open);
    if (this.memory.size * Math.max(50, this.optionCount) > MOST_REMEMBERED) this.memory.clear();
    this.memory.set(key, sightings);
    return sightings;
  }

  weighed(unused: number[], rows: readonly Placement[]): Sighting {
    return { drops: unused, ways: this.isCombination ? this.waysAmong(rows).length : rows.length };
  }

  /** Undefined if they are too many. */
  placements(open: Uint8Array): Placement[] | undefined {
    if (this.table || !this.isListed) return this.table?.among(open);
    const found = this.runner?.placements(open, MOST_WEIGHED);
    return found?.isWhole ? found.rows : undefined;
  }

  /** Whether no placement has any of these options or, with none, whether there is no placement. */
  excludes(open: Uint8Array, options: readonly number[]): boolean {
    const wanted = options.filter((option) => open[option] === 1);
    if (this.table) {
      const unused = this.table.unused(open);
      return !unused || (options.length > 0 && wanted.every((option) => unused.includes(option)));
    }
    const isEmpty = (state: Uint8Array) => this.runner?.placements(state, 0).isWhole ?? false;
    return options.length === 0 ? isEmpty(open) : wanted.every((option) => isEmpty(this.choosing(open, option)));
  }

  /** Whether it asks only which values its spots hold, as a cage does, and not where. A few placements are tried. */
  get isCombination(): boolean {
    this.ignoresOrder ??= this.findIgnoresOrder();
    return this.ignoresOrder;
  }

  private findIgnoresOrder(): boolean {
    const { graph, scope } = this;
    const isSumOfSpots = (term: Term) =>
      [Op.Sum, Op.Multiply].includes(graph.op(term)) && scope.some((spot) => graph.operands(term).includes(spot.term));
    const isArithmetic = () => [...termsUnder(graph, this.terms)].some(isSumOfSpots);
    const isLike = ({ raws }: Spot) => raws.length > 2 && raws.join() === scope[0].raws.join();
    const fitsTurned = (row: Placement) => {
      const size = scope[0].raws.length;
      const turned = new Uint8Array(this.optionCount);
      for (const at of row.keys()) turned[at * size + (row[(at + 1) % row.length] % size)] = 1;
      return !this.runner?.shows(turned, []);
    };
    return (
      this.isListed &&
      scope.length > 1 &&
      isArithmetic() &&
      scope.every(isLike) &&
      !!this.runner?.placements(this.allOpen(), ORDERS_TRIED).rows.every(fitsTurned)
    );
  }

  /** What a person would go through: the values of each placement, or of each combination. */
  waysAmong(rows: readonly Placement[]): number[][] {
    const ways = rows.map((row) => row.map((option) => this.raws[option]));
    if (!this.isCombination) return ways;
    return [...new Map(ways.map((way) => [way.sort((a, b) => a - b).join(), way])).values()];
  }

  allOpen(): Uint8Array {
    return new Uint8Array(this.optionCount).fill(1);
  }

  private choosing(open: Uint8Array, option: number): Uint8Array {
    const chosen = open.slice();
    let start = 0;
    for (const { raws } of this.scope) {
      if (option >= start && option < start + raws.length) chosen.fill(0, start, start + raws.length);
      start += raws.length;
    }
    chosen[option] = 1;
    return chosen;
  }
}
