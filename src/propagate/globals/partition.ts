/** Nodes in groups that can be merged. */
export class Partition {
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    this.sizes = new Int32Array(count);
  }

  /** Call it before the first use too. */
  reset(): void {
    for (let node = 0; node < this.parents.length; node++) this.parents[node] = node;
    this.sizes.fill(1);
  }

  /** The lowest node of its group. */
  rootOf(node: number): number {
    const { parents } = this;
    let root = node;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  sizeOf(node: number): number {
    return this.sizes[this.rootOf(node)];
  }

  /** False if they were together already. */
  merge(a: number, b: number): boolean {
    const [first, second] = [this.rootOf(a), this.rootOf(b)];
    if (first === second) return false;
    const root = Math.min(first, second);
    this.sizes[root] = this.sizes[first] + this.sizes[second];
    this.parents[first + second - root] = root;
    return true;
  }
}
