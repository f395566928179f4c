const NEGLIGIBLE = 1e-13;

/** The inverse of a basis, held whole. For a few hundred rows that is as quick as factors, and far simpler. */
export class Inverse {
  size = 0;
  work = 0;
  readonly lines: Float64Array[] = [];
  /** Each line's squared length: the weights of the dual steepest edge. */
  readonly lengths: number[] = [];
  private capacity = 16;
  private readonly nonzero: Int32Array;

  constructor(mostRows: number) {
    this.nonzero = new Int32Array(mostRows);
  }

  /** Adds a row, and a column that is 1 only there. `entries` are the row's in the older columns. */
  grow(entries: readonly (readonly [position: number, factor: number])[]): void {
    const { lines, size } = this;
    if (size === this.capacity) {
      this.capacity *= 2;
      for (const [at, old] of lines.entries()) {
        lines[at] = new Float64Array(this.capacity);
        lines[at].set(old);
      }
    }
    lines[size] ??= new Float64Array(this.capacity);
    const line = lines[size].fill(0);
    for (const [position, factor] of entries) {
      const other = lines[position];
      for (let at = 0; at < size; at++) line[at] -= factor * other[at];
    }
    line[size] = 1;
    let length = 0;
    for (let at = 0; at <= size; at++) length += line[at] * line[at];
    this.lengths[size] = length;
    this.size++;
    this.work += size * (entries.length + 1);
  }

  /** Writes the inverse times the vector into `result`, and leaves the vector as zeros. */
  solve(vector: Float64Array, result: Float64Array): void {
    const { lines, size, nonzero } = this;
    const count = this.gather(vector);
    for (let position = 0; position < size; position++) {
      const line = lines[position];
      let sum = 0;
      for (let at = 0; at < count; at++) sum += line[nonzero[at]] * vector[nonzero[at]];
      result[position] = sum;
    }
    for (let at = 0; at < count; at++) vector[nonzero[at]] = 0;
    this.work += size * (count + 2);
  }

  /** Puts a column in the basis, given as `solve` left it. */
  replace(position: number, solved: Float64Array): void {
    const { lines, lengths, size, nonzero } = this;
    const pivot = lines[position];
    const count = this.gather(pivot);
    let pivotLength = 0;
    for (let at = 0; at < count; at++) {
      pivot[nonzero[at]] /= solved[position];
      pivotLength += pivot[nonzero[at]] * pivot[nonzero[at]];
    }
    lengths[position] = pivotLength;
    for (let other = 0; other < size; other++) {
      const factor = solved[other];
      if (other === position || Math.abs(factor) < NEGLIGIBLE) continue;
      const line = lines[other];
      let length = lengths[other];
      for (let at = 0; at < count; at++) {
        const index = nonzero[at];
        const old = line[index];
        const changed = old - factor * pivot[index];
        line[index] = changed;
        length += changed * changed - old * old;
      }
      lengths[other] = Math.max(length, 1e-6);
      this.work += 2 * count;
    }
  }

  /** Lists where a vector is not zero, having made zero what is only rounding. */
  private gather(vector: Float64Array): number {
    let count = 0;
    for (let at = 0; at < this.size; at++) {
      if (Math.abs(vector[at]) < NEGLIGIBLE) vector[at] = 0;
      else this.nonzero[count++] = at;
    }
    return count;
  }
}
