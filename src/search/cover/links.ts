// Knuth's dancing links, as a search that can pause.

/** Choose options so that each primary item is covered once, and each other item at most once. */
export interface Cover {
  /** Items are numbered from 0, the primary ones first. */
  primaryCount: number;
  itemCount: number;
  /** The items of each. Every option has a primary one, and none twice. */
  options: readonly (readonly number[])[];
}

export class DancingLinks {
  work = 0;
  /** Nodes: a header for each item, the head of the list of items, then each option's nodes in a ring. */
  private readonly up: Int32Array;
  private readonly down: Int32Array;
  private readonly left: Int32Array;
  private readonly right: Int32Array;
  private readonly itemOf: Int32Array;
  private readonly optionOf: Int32Array;
  private readonly sizes: Int32Array;
  private readonly head: number;
  /** The node chosen at each depth. */
  private readonly path: number[] = [];
  private isRetreating = false;

  constructor({ primaryCount, itemCount, options }: Cover) {
    const count = options.reduce((sum, option) => sum + option.length, itemCount + 1);
    const itself = new Int32Array(count).map((_, node) => node);
    [this.up, this.down, this.left, this.right, this.itemOf, this.optionOf] = [0, 0, 0, 0, 0, 0].map(() =>
      itself.slice(),
    );
    this.sizes = new Int32Array(itemCount);
    this.head = itemCount;
    for (let item = 0; item < primaryCount; item++) insertBefore(this.head, item, this.left, this.right);
    let node = itemCount + 1;
    for (const [option, items] of options.entries()) {
      const first = node;
      for (const item of items) {
        this.itemOf[node] = item;
        this.optionOf[node] = option;
        this.sizes[item]++;
        insertBefore(item, node, this.up, this.down);
        if (node !== first) insertBefore(first, node, this.left, this.right);
        node++;
      }
    }
  }

  /** The options of the next cover. */
  next(untilWork: number): number[] | "paused" | "exhausted" {
    const { path, right, down, itemOf, head } = this;
    while (this.work < untilWork) {
      if (this.isRetreating) {
        const node = path.pop();
        if (node === undefined) return "exhausted";
        for (let other = this.left[node]; other !== node; other = this.left[other]) this.uncover(itemOf[other]);
        this.tryOption(down[node]);
      } else if (right[head] === head) {
        this.isRetreating = true;
        return path.map((node) => this.optionOf[node]);
      } else {
        const item = this.scarcestItem();
        this.cover(item);
        this.tryOption(down[item]);
      }
    }
    return "paused";
  }

  /** An item's own header means that its options have run out. */
  private tryOption(node: number): void {
    const { right, itemOf } = this;
    this.isRetreating = node < this.head;
    if (this.isRetreating) {
      this.uncover(node);
      return;
    }
    this.path.push(node);
    for (let other = right[node]; other !== node; other = right[other]) this.cover(itemOf[other]);
  }

  private scarcestItem(): number {
    const { right, sizes, head } = this;
    let best = right[head];
    let steps = 4;
    for (let item = right[best]; item !== head && sizes[best] > 0; item = right[item], steps++) {
      if (sizes[item] < sizes[best]) best = item;
    }
    this.work += steps;
    return best;
  }

  private cover(item: number): void {
    const { up, down, left, right, itemOf, sizes } = this;
    left[right[item]] = left[item];
    right[left[item]] = right[item];
    let steps = 2;
    for (let node = down[item]; node !== item; node = down[node]) {
      for (let other = right[node]; other !== node; other = right[other], steps++) {
        up[down[other]] = up[other];
        down[up[other]] = down[other];
        sizes[itemOf[other]]--;
      }
    }
    this.work += 2 * steps;
  }

  private uncover(item: number): void {
    const { up, down, left, right, itemOf, sizes } = this;
    for (let node = up[item]; node !== item; node = up[node]) {
      for (let other = left[node]; other !== node; other = left[other]) {
        up[down[other]] = other;
        down[up[other]] = other;
        sizes[itemOf[other]]++;
      }
    }
    left[right[item]] = item;
    right[left[item]] = item;
  }
}

function insertBefore(anchor: number, node: number, before: Int32Array, after: Int32Array): void {
  before[node] = before[anchor];
  after[node] = anchor;
  after[before[anchor]] = node;
  before[anchor] = node;
}
