// Rows that follow from which two-valued columns exclude each other. They bound far better than the pairs do.
import { type Cuts, type Program, type Row, single, weighted } from "./program.ts";

/** Twice a column for its being 1, and one more for its being 0. */
type Literal = number;

const LONGEST_GROUP = 40;
const MOST_CLIQUES = 50;
const WORTHWHILE_EXCESS = 1.05;

/** `weights . literals <= room`, with positive weights. */
interface Packing {
  literals: Literal[];
  weights: number[];
  room: number;
}

export class Conflicts {
  private readonly rivals = new Map<Literal, Set<Literal>>();
  /** Without a conflict that stands alone, the program's own rows are as good as any clique. */
  private hasPairs = false;

  /** Also adds to the program what the conflicts show of its capacities. */
  constructor(private readonly program: Program) {
    const packings = program.rows.flatMap((row) => this.packingsOf(row));
    for (const packing of packings) this.noteConflicts(packing);
    if (!this.hasPairs) return;
    for (const packing of packings) if (packing.literals.length > 2) this.tieToSwitch(packing);
  }

  /** Groups of which at most one can hold, and which these values overfill. Each is grown greedily. */
  cuts(values: Float64Array): Cuts {
    if (!this.hasPairs) return { rows: [], work: 0 };
    const level = (literal: Literal) => (literal & 1 ? 1 - values[literal >> 1] : values[literal >> 1]);
    const covered = new Set<Literal>();
    const cuts: Cuts = { rows: [], work: 20 * this.rivals.size };
    for (const [seed, rivals] of this.rivals) {
      if (level(seed) < 0.1 || level(seed) > 0.9 || covered.has(seed) || cuts.rows.length >= MOST_CLIQUES) continue;
      const clique = [seed];
      for (const rival of [...rivals].sort((a, b) => level(b) - level(a))) {
        if (clique.every((member) => this.rivals.get(member)?.has(rival))) clique.push(rival);
      }
      cuts.work += rivals.size * 100;
      if (clique.reduce((sum, literal) => sum + level(literal), 0) < WORTHWHILE_EXCESS) continue;
      for (const literal of clique) covered.add(literal);
      cuts.rows.push(this.rowOf({ literals: clique, weights: clique.map(() => 1), room: 1 }));
    }
    return cuts;
  }

  private packingsOf({ columns, factors, least, most }: Row): Packing[] {
    const { lows, highs } = this.program;
    if (columns.some((column) => lows[column] < 0 || highs[column] > 1)) return [];
    const weights = Array.from(factors, Math.abs);
    const whole = weights.reduce((sum, weight) => sum + weight);
    return [1, -1].flatMap((sign) => {
      const literals = Array.from(columns, (column, at) => 2 * column + (sign * factors[at] > 0 ? 0 : 1));
      const room = weights.reduce((sum, weight, at) => sum + weight * (literals[at] & 1), sign > 0 ? most : -least);
      return room < whole ? { literals, weights, room } : [];
    });
  }

  private noteConflicts({ literals, weights, room }: Packing): void {
    if (literals.length > LONGEST_GROUP) return;
    for (const [at, literal] of literals.entries()) {
      const rivals = this.rivals.get(literal) ?? new Set();
      for (let other = 0; other < literals.length; other++) {
        if (other !== at && weights[at] + weights[other] > room) rivals.add(literals[other]);
      }
      if (rivals.size > 0) this.rivals.set(literal, rivals);
    }
    this.hasPairs ||= literals.length === 2;
  }

  /** If one literal excludes all that could be packed, as "the bin is not used" does, it takes up the whole room. */
  private tieToSwitch({ literals, weights, room }: Packing): void {
    const excludesAll = (rival: Literal) => literals.every((literal) => this.rivals.get(literal)?.has(rival));
    const off = [...(this.rivals.get(literals[0]) ?? [])].find(excludesAll);
    if (off === undefined || room < 1) return;
    this.program.rows.push(this.rowOf({ literals: [...literals, off], weights: [...weights, room], room }));
  }

  private rowOf({ literals, weights, room }: Packing): Row {
    const columns = literals.map((literal) => single(literal >> 1));
    const sum = weighted(columns, (at) => (literals[at] & 1 ? -weights[at] : weights[at]));
    const most = weights.reduce((left, weight, at) => left - weight * (literals[at] & 1), room);
    return this.program.rowOf(sum, Number.NEGATIVE_INFINITY, most);
  }
}
