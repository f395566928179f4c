import { enlarged } from "../../base/lists.ts";

const GROWTH = 1 / 0.95;
const HUGE = 1e100;

/** A heap of variables, by their part in recent conflicts. Before any, the oldest comes first. */
export class Order {
  scores = new Float64Array(0);
  private heap = new Int32Array(0);
  /** By variable. The heap starts at 1, and 0 is outside it. */
  private slots = new Int32Array(0);
  private size = 0;
  private step = 1;

  makeRoom(variables: number): void {
    this.scores = enlarged(this.scores, variables);
    this.heap = enlarged(this.heap, variables);
    this.slots = enlarged(this.slots, variables);
  }

  /** 0 if it is empty. */
  get best(): number {
    return this.size > 0 ? this.heap[1] : 0;
  }

  enter(variable: number): void {
    this.scores[variable] = -1e-9 * variable;
    this.restore(variable);
  }

  restore(variable: number): void {
    if (this.slots[variable] === 0) this.raise(variable, ++this.size);
  }

  dropBest(): void {
    const { heap, slots, scores } = this;
    const last = heap[this.size--];
    const { size } = this;
    slots[heap[1]] = 0;
    if (size === 0) return;
    const score = scores[last];
    let slot = 1;
    for (let child = 2; child <= size; child = 2 * slot) {
      if (child < size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      if (scores[heap[child]] <= score) break;
      heap[slot] = heap[child];
      slots[heap[slot]] = slot;
      slot = child;
    }
    heap[slot] = last;
    slots[last] = slot;
  }

  bump(variable: number): void {
    this.scores[variable] += this.step;
    if (this.slots[variable] > 0) this.raise(variable, this.slots[variable]);
  }

  age(): void {
    this.step *= GROWTH;
    if (this.step < HUGE) return;
    this.step /= HUGE;
    this.scores = this.scores.map((score) => score / HUGE);
  }

  private raise(variable: number, from: number): void {
    const { heap, slots, scores } = this;
    const score = scores[variable];
    let slot = from;
    for (; slot > 1 && scores[heap[slot >> 1]] < score; slot >>= 1) {
      heap[slot] = heap[slot >> 1];
      slots[heap[slot]] = slot;
    }
    heap[slot] = variable;
    slots[variable] = slot;
  }
}
