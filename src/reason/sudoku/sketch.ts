import { bitsOf } from "./bits.ts";
import { type Board, candidateAt, cellOf, digitOf } from "./board.ts";
import type { Candidate, Pattern, Role } from "./pattern.ts";

function spelledOut(candidate: number): Candidate {
  return { cell: cellOf(candidate), value: digitOf(candidate) + 1 };
}

/** Collects a step's picture, and with it all that the argument rests on. */
export class Sketch {
  /** The units whose rule the argument needs. */
  readonly rules = new Set<number>();
  /** The candidates that it needs to be gone. */
  readonly absent = new Set<number>();
  private readonly cells = new Set<number>();
  private readonly units = new Set<number>();
  private readonly marks = new Map<number, Role>();
  private readonly links: Pattern["links"] = [];

  constructor(private readonly board: Board) {}

  /** A candidate keeps the first role that it is given. */
  mark(role: Role, candidates: readonly number[]): void {
    for (const candidate of candidates) {
      this.cells.add(cellOf(candidate));
      if (!this.marks.has(candidate)) this.marks.set(candidate, role);
    }
  }

  /** Points to units whose rule is needed. */
  look(...units: number[]): void {
    for (const unit of units) {
      this.units.add(unit);
      this.rules.add(unit);
    }
  }

  /** Relies on these cells having no other candidates than they have. */
  onlyCandidates(cells: readonly number[]): void {
    const { masks, geometry } = this.board;
    for (const cell of cells) {
      this.cells.add(cell);
      for (const digit of bitsOf(geometry.everyValue & ~masks[cell])) this.absent.add(candidateAt(cell, digit));
    }
  }

  /** Relies on the digit having no other places in the unit than it has. */
  onlyPlaces(unit: number, digit: number): void {
    this.rules.add(unit);
    for (const cell of this.board.units[unit]) {
      if (!this.board.has(cell, digit)) this.absent.add(candidateAt(cell, digit));
    }
  }

  /** Relies on each of some candidates excluding each of the others that has its digit and that it sees. */
  excludes(some: readonly number[], others: readonly number[]): void {
    for (const one of some) {
      for (const other of others) {
        if (one === other || digitOf(one) !== digitOf(other)) continue;
        const units = this.board.unitsHolding([cellOf(one), cellOf(other)]);
        if (units.length > 0 && !units.some((unit) => this.rules.has(unit))) this.rules.add(units[0]);
      }
    }
  }

  /** Draws a link whose grounds are given separately. */
  line(from: readonly number[], to: readonly number[], strong: boolean): void {
    this.links.push({ from: from.map(spelledOut), to: to.map(spelledOut), strong });
  }

  weak(from: readonly number[], to: readonly number[]): void {
    this.line(from, to, false);
    this.excludes(from, to);
  }

  /** The ends are all that is left of a cell, or of a digit in a unit. Returns that unit, if it is one. */
  strong(from: readonly number[], to: readonly number[]): number | undefined {
    this.line(from, to, true);
    const digit = digitOf(from[0]);
    if (digit !== digitOf(to[0])) {
      this.onlyCandidates([cellOf(from[0])]);
      return undefined;
    }
    const ends = [...from, ...to];
    const [unit] = this.board
      .unitsHolding(ends.map(cellOf))
      .filter((each) => this.board.candidatesIn(each, digit).every((candidate) => ends.includes(candidate)));
    this.onlyPlaces(unit, digit);
    return unit;
  }

  toPattern(eliminations: readonly number[], placements: readonly number[]): Pattern {
    return {
      cells: [...this.cells],
      units: [...this.units],
      marks: [...this.marks].map(([candidate, role]) => ({ ...spelledOut(candidate), role })),
      links: this.links,
      eliminations: eliminations.map(spelledOut),
      placements: placements.map(spelledOut),
    };
  }
}
