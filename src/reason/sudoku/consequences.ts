import { lowestBit } from "../../base/counting.ts";
import { isSingle } from "./bits.ts";
import { type Board, candidateAt, cellOf, digitOf } from "./board.ts";

/** A claim that a candidate is true, or that it is false, as one number. */
export const literalOf = (candidate: number, holds: boolean): number => 2 * candidate + (holds ? 1 : 0);
export const candidateIn = (literal: number): number => literal >> 1;
export const isTrue = (literal: number): boolean => (literal & 1) === 1;

const UNKNOWN = -1;
const SUPPOSED = -2;
const LAST_IN_CELL = -3;

/** Follows a supposition by singles, nearest consequences first, and remembers the reason for each. */
export class Consequences {
  /** The literals derived from the last supposition, in order. */
  readonly trail: number[] = [];
  /** For a false literal, the true one that excludes it. For a true literal, the unit in which it was the last place. */
  private readonly reasons: Int32Array;
  private readonly masks: Int32Array;
  private readonly places: Int32Array;
  private clash = -1;

  constructor(
    private readonly board: Board,
    private readonly acrossDigits: boolean,
  ) {
    this.reasons = new Int32Array(literalOf(candidateAt(board.masks.length, 0), false)).fill(UNKNOWN);
    this.masks = board.masks.slice();
    this.places = board.places.slice();
  }

  /** The first candidate that comes out both true and false, or -1 if none does. */
  suppose(literal: number): number {
    const { trail, board } = this;
    for (const earlier of trail) this.reasons[earlier] = UNKNOWN;
    trail.length = 0;
    this.masks.set(board.masks);
    this.places.set(board.places);
    this.clash = -1;
    this.derive(literal, SUPPOSED);
    for (let head = 0; head < trail.length && this.clash < 0; head++) {
      if (isTrue(trail[head])) this.excludeRivals(trail[head]);
      else this.findSingles(candidateIn(trail[head]));
    }
    return this.clash;
  }

  /** Undefined if the true literal was the last candidate of its cell. */
  unitThatForced(literal: number): number | undefined {
    return this.reasons[literal] < 0 ? undefined : this.reasons[literal];
  }

  causesOf(literal: number): number[] {
    const [reason, candidate] = [this.reasons[literal], candidateIn(literal)];
    if (reason === SUPPOSED) return [];
    if (!isTrue(literal)) return [reason];
    const options =
      reason === LAST_IN_CELL
        ? this.board.candidatesOf([cellOf(candidate)])
        : this.board.candidatesIn(reason, digitOf(candidate));
    return options.filter((other) => other !== candidate).map((other) => literalOf(other, false));
  }

  /** The literal, and all that it was derived from. */
  groundsOf(literal: number): number[] {
    const grounds = new Set([literal]);
    for (const each of grounds) for (const cause of this.causesOf(each)) grounds.add(cause);
    return [...grounds];
  }

  private derive(literal: number, reason: number): void {
    if (this.reasons[literal] !== UNKNOWN) return;
    this.reasons[literal] = reason;
    this.trail.push(literal);
    if (this.clash < 0 && this.reasons[literal ^ 1] !== UNKNOWN) this.clash = candidateIn(literal);
  }

  private excludeRivals(literal: number): void {
    const { units, size, geometry } = this.board;
    const cell = cellOf(candidateIn(literal));
    const digit = digitOf(candidateIn(literal));
    for (let rest = this.acrossDigits ? this.masks[cell] & ~(1 << digit) : 0; rest; rest &= rest - 1) {
      this.derive(literalOf(candidateAt(cell, lowestBit(rest)), false), literal);
    }
    for (const unit of geometry.unitsOf[cell]) {
      for (let rest = this.places[unit * size + digit]; rest; rest &= rest - 1) {
        const peer = units[unit][lowestBit(rest)];
        if (peer !== cell) this.derive(literalOf(candidateAt(peer, digit), false), literal);
      }
    }
  }

  private findSingles(gone: number): void {
    const { board, masks, places } = this;
    const cell = cellOf(gone);
    const digit = digitOf(gone);
    masks[cell] &= ~(1 << digit);
    if (this.acrossDigits && isSingle(masks[cell])) {
      this.derive(literalOf(candidateAt(cell, lowestBit(masks[cell])), true), LAST_IN_CELL);
    }
    for (const unit of board.geometry.unitsOf[cell]) {
      const index = unit * board.size + digit;
      places[index] &= ~(1 << board.positionIn(unit, cell));
      if (isSingle(places[index])) {
        this.derive(literalOf(candidateAt(board.units[unit][lowestBit(places[index])], digit), true), unit);
      }
    }
  }
}
