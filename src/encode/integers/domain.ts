import * as int from "../../base/integer.ts";

type Int = int.Int;

/** Beyond these, a domain is widened to even steps, which cost nothing to keep. */
const LONGEST_LIST = 4096;
const MOST_PAIRS = 20_000;

/** Small ranges are made once, as a large model has millions of integers with the same few. */
const SHARED_BOUND = 32;
const sharedRanges = new Array<Domain | undefined>((SHARED_BOUND * 2) ** 2);
const MOST_KEPT_VALUES = 64;

/** A set that holds every value an integer can take, and perhaps some that it cannot. It is never empty. */
export class Domain {
  readonly size: number;
  private keptValues: readonly Int[] | undefined = undefined;

  /** From `min` to `max` by `step`, or only those of them that are listed. A single value has a step of 0. */
  private constructor(
    readonly min: Int,
    readonly max: Int,
    readonly step: Int,
    private readonly list?: readonly Int[],
  ) {
    this.size = list?.length ?? (step === 0 ? 1 : Number(int.divide(int.subtract(max, min), step)) + 1);
  }

  static range(min: Int, max: Int, step: Int = 1): Domain {
    if (min < -SHARED_BOUND || max >= SHARED_BOUND || (step !== 1 && min !== max)) {
      return new Domain(min, max, min === max ? 0 : step);
    }
    const key = (Number(min) + SHARED_BOUND) * SHARED_BOUND * 2 + Number(max) + SHARED_BOUND;
    sharedRanges[key] ??= new Domain(min, max, min === max ? 0 : 1);
    return sharedRanges[key];
  }

  static of(values: Iterable<Int>): Domain {
    const list = [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
    let step: Int = 0;
    for (let at = 1; at < list.length && step !== 1; at++) step = int.gcd(step, int.subtract(list[at], list[0]));
    const even = Domain.range(list[0], list[list.length - 1], step);
    return even.size === list.length || list.length > LONGEST_LIST ? even : new Domain(even.min, even.max, step, list);
  }

  static union(domains: readonly Domain[], exact: boolean): Domain {
    let { min, max, step } = domains[0];
    let total = 0;
    for (const domain of domains) {
      step = int.gcd(int.gcd(step, domain.step), int.subtract(domain.min, min));
      min = int.min(min, domain.min);
      max = int.max(max, domain.max);
      total += domain.size;
    }
    const even = Domain.range(min, max, step);
    const worthListing = total <= MOST_KEPT_VALUES || (total <= LONGEST_LIST && total * 2 < even.size);
    if (!exact || !worthListing || domains.some(({ size }) => size >= even.size - 1 && even.size > 3)) return even;
    return even.size <= 2 ? even : Domain.of(domains.flatMap((domain) => domain.values()));
  }

  /** How many values are kept one by one. */
  get listed(): number {
    return this.list?.length ?? 0;
  }

  get span(): Int {
    return int.subtract(this.max, this.min);
  }

  at(index: number): Int {
    return this.list ? this.list[index] : int.add(this.min, int.multiply(this.step, index));
  }

  /** How many values are below this one. Only for domains small enough to count exactly. */
  rank(value: Int): number {
    if (value <= this.min) return 0;
    if (value > this.max) return this.size;
    if (!this.list) return Number(int.negate(int.divide(int.subtract(this.min, value), this.step)));
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.list[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The least member that is not below a value within the bounds. */
  roundUp(value: Int): Int {
    if (this.list) return this.list[this.rank(value)];
    return this.step <= 1 ? value : int.add(value, int.modulo(int.subtract(this.min, value), this.step));
  }

  roundDown(value: Int): Int {
    if (this.has(value)) return value;
    return this.list ? this.list[this.rank(value) - 1] : int.subtract(this.roundUp(value), this.step);
  }

  has(value: Int): boolean {
    return value >= this.min && value <= this.max && this.roundUp(value) === value;
  }

  values(): readonly Int[] {
    const known = this.list ?? this.keptValues;
    if (known) return known;
    const values = [this.min];
    for (let index = 1; index < this.size; index++) values.push(int.add(values[index - 1], this.step));
    if (this.size <= MOST_KEPT_VALUES) this.keptValues = values;
    return values;
  }

  /** Times a factor that is not 0, plus an offset. */
  transformed(factor: Int, offset: Int, exact: boolean): Domain {
    const map = (value: Int) => int.add(int.multiply(value, factor), offset);
    const step = int.multiply(this.step, int.abs(factor));
    const list = exact ? this.list?.map(map) : undefined;
    if (!list) return Domain.range(map(factor > 0 ? this.min : this.max), map(factor > 0 ? this.max : this.min), step);
    if (factor > 0) return new Domain(map(this.min), map(this.max), step, list);
    return new Domain(map(this.max), map(this.min), step, list.reverse());
  }

  plus(other: Domain, exact: boolean): Domain {
    const even = Domain.range(
      int.add(this.min, other.min),
      int.add(this.max, other.max),
      int.gcd(this.step, other.step),
    );
    if (!exact || this.size * other.size > MOST_PAIRS || this.fillsGapsOf(other) || other.fillsGapsOf(this))
      return even;
    const others = other.values();
    return Domain.of(this.values().flatMap((a) => others.map((b) => int.add(a, b))));
  }

  /** Nothing if no value is left. */
  within(min: Int, max: Int): Domain | undefined {
    if (min > this.max || max < this.min) return undefined;
    const least = this.roundUp(int.max(min, this.min));
    const greatest = this.roundDown(int.min(max, this.max));
    if (least > greatest) return undefined;
    if (!this.list) return Domain.range(least, greatest, this.step);
    return Domain.of(this.list.slice(this.rank(least), this.rank(greatest) + 1));
  }

  /** Whether sums with the other leave so few gaps that listing them would gain little. */
  private fillsGapsOf(other: Domain): boolean {
    if (this.step === 0 || int.modulo(other.step, this.step) !== 0) return false;
    const dense = this.size >= 0.9 * (Number(this.span) / Number(this.step) + 1);
    return dense && (other.list ? other.span : other.step) <= int.add(this.span, this.step);
  }
}
