import { listed } from "../../base/english.ts";
import { bitsOf } from "./bits.ts";
import { cellOf, digitOf } from "./board.ts";
import type { Geometry } from "./geometry.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** The parts of a sentence, in one puzzle's symbols. */
export class Words {
  constructor(
    private readonly geometry: Geometry,
    private readonly symbols: ArrayLike<string>,
  ) {}

  number(count: number): string {
    return NUMBERS[count] ?? String(count);
  }

  /** "both", "all three" and so on. */
  all(count: number): string {
    return count === 2 ? "both" : `all ${this.number(count)}`;
  }

  cell(cell: number): string {
    return this.geometry.cellName(cell);
  }

  cells(cells: readonly number[], joiner = "and"): string {
    return listed(
      cells.map((cell) => this.cell(cell)),
      joiner,
    );
  }

  /** The cells of these candidates. */
  places(candidates: readonly number[], joiner = "and"): string {
    return this.cells(candidates.map(cellOf), joiner);
  }

  digit(digit: number): string {
    return this.symbols[digit];
  }

  digits(mask: number, joiner = "and"): string {
    return listed(
      bitsOf(mask).map((digit) => this.digit(digit)),
      joiner,
    );
  }

  unit(unit: number): string {
    return this.geometry.unitName(unit);
  }

  /** Units of one kind, like "rows 1, 4 and 7". */
  units(units: readonly number[]): string {
    if (units.length === 1) return this.unit(units[0]);
    const { size } = this.geometry;
    const kind = ["rows", "columns", "boxes"][Math.floor(units[0] / size)];
    return `${kind} ${listed(units.map((unit) => String((unit % size) + 1)))}`;
  }

  /** That one of these candidates, all of one digit, is true. */
  holds(group: readonly number[]): string {
    return `${this.places(group, "or")} is ${this.digit(digitOf(group[0]))}`;
  }

  /** That none of them is. */
  fails(group: readonly number[]): string {
    return `${this.places(group)} ${group.length > 1 ? "are" : "is"} not ${this.digit(digitOf(group[0]))}`;
  }

  /** That one of two groups is true. */
  either(one: readonly number[], other: readonly number[]): string {
    if (digitOf(one[0]) === digitOf(other[0])) return this.holds([...new Set([...one, ...other])]);
    return `${this.holds(one)} or ${this.holds(other)}`;
  }

  /** Why a value is forced: into its last place in a unit or, without a unit, as the last candidate of its cell. */
  because(unit: number | undefined): string {
    return unit === undefined ? "(its last candidate)" : `(the last place in ${this.unit(unit)})`;
  }

  /** Gathers the cells that lose the same digits. */
  ruledOut(candidates: readonly number[]): string {
    const lost = new Map<number, number>();
    for (const each of candidates.toSorted((a, b) => a - b)) {
      lost.set(cellOf(each), (lost.get(cellOf(each)) ?? 0) | (1 << digitOf(each)));
    }
    const clauses = [...new Set(lost.values())].map((mask) => {
      const cells = [...lost.keys()].filter((cell) => lost.get(cell) === mask);
      return `${this.cells(cells)} cannot be ${this.digits(mask, "or")}`;
    });
    return clauses.join("; ");
  }
}
