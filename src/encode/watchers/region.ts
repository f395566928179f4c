import type { Code, Progress, Reason, Watcher } from "../../sat/watcher.ts";
import type { Links } from "./links.ts";

const UNREACHED = 1 << 20;
const FAR_SHARE = 1 / 16;

/** So many cells are true, and they are in one piece with the first, which is true. */
export class Region implements Watcher {
  /** By cell, as in `Progress.values`. */
  private readonly states: Int8Array;
  /** The fewest open cells on a way to each. */
  private readonly distances: Int32Array;
  /** The cells that the last look reached, nearest first. */
  private readonly reached: Int32Array;
  private readonly changed: number[] = [];
  private farChanges = 0;

  constructor(
    readonly codes: Int32Array,
    private readonly links: Links,
    private readonly size: number,
  ) {
    this.states = new Int8Array(codes.length);
    this.distances = new Int32Array(codes.length);
    this.reached = new Int32Array(codes.length);
  }

  notice(cell: number): void {
    this.changed.push(cell);
  }

  run(progress: Progress): boolean {
    const { codes, states, distances, reached } = this;
    const { values } = progress;
    if (!this.isDue(values) && !progress.isUrgent) return true;
    this.farChanges = 0;
    let spare = this.size;
    for (let cell = 0; cell < codes.length; cell++) {
      states[cell] = values[codes[cell]];
      if (states[cell] > 0) spare--;
    }
    if (spare < 0) return progress.imply(codes[0] ^ 1, this.tooFar(0));
    const count = this.reach(0, spare);
    for (let cell = 0; cell < codes.length; cell++) {
      if (states[cell] > 0 && distances[cell] > spare) return progress.imply(codes[cell] ^ 1, this.tooFar(cell));
    }
    if (count < this.size) return progress.imply(codes[0] ^ 1, this.hemmedIn(codes[0] ^ 1));
    for (let cell = 0; cell < codes.length; cell++) {
      if (states[cell] !== 0 || distances[cell] <= spare) continue;
      if (!progress.imply(codes[cell] ^ 1, this.tooFar(cell))) return false;
      this.farChanges--;
    }
    let ways = 0;
    let gate = 0;
    for (let at = 0; at < count && distances[reached[at]] <= 1; at++) {
      if (states[reached[at]] !== 0) continue;
      gate = codes[reached[at]];
      ways++;
    }
    return ways !== 1 || progress.imply(gate, this.hemmedIn(gate));
  }

  /** Cells that are lost far from the true ones seldom matter, so they wait until there are many. */
  private isDue(values: Int8Array): boolean {
    const { codes, changed } = this;
    const { starts, tos } = this.links;
    let isNear = false;
    this.farChanges += changed.length;
    for (let cell = changed.pop(); cell !== undefined; cell = changed.pop()) {
      isNear ||= values[codes[cell]] > 0;
      for (let exit = starts[cell]; !isNear && exit < starts[cell + 1]; exit++) isNear = values[codes[tos[exit]]] > 0;
    }
    return isNear || this.farChanges > FAR_SHARE * codes.length;
  }

  /** Gives how many cells can be reached through at most so many open ones. */
  private reach(from: number, spare: number): number {
    const { states, distances, reached } = this;
    const { starts, tos } = this.links;
    distances.fill(UNREACHED);
    let end = this.enter(from, states[from] > 0 ? 0 : 1, 0);
    for (let at = 0; at < end && distances[reached[at]] < spare; at++) {
      const cell = reached[at];
      for (let exit = starts[cell]; exit < starts[cell + 1]; exit++) {
        const to = tos[exit];
        if (states[to] === 0 && distances[to] === UNREACHED) end = this.enter(to, distances[cell] + 1, end);
      }
    }
    return end;
  }

  /** Lists the cell, and the true ones that are joined to it. Gives the list's new length. */
  private enter(cell: number, distance: number, start: number): number {
    const { states, distances, reached } = this;
    const { starts, tos } = this.links;
    distances[cell] = distance;
    reached[start] = cell;
    let end = start + 1;
    for (let at = start; at < end; at++) {
      for (let exit = starts[reached[at]]; exit < starts[reached[at] + 1]; exit++) {
        const to = tos[exit];
        if (states[to] <= 0 || distances[to] !== UNREACHED) continue;
        distances[to] = distance;
        reached[end++] = to;
      }
    }
    return end;
  }

  /** With the cells that are taken, each way to this one that is short enough has a false cell. */
  private tooFar(target: number): Reason {
    return (wasFalse) => {
      const { codes, states } = this;
      const clause = [codes[target] ^ 1];
      let spare = this.size;
      for (let cell = 0; cell < codes.length; cell++) {
        states[cell] = wasFalse(codes[cell] ^ 1) ? 1 : 0;
        if (states[cell] === 0) continue;
        clause.push(codes[cell] ^ 1);
        spare--;
      }
      this.reach(target, spare);
      const onward = this.distances.slice();
      for (let cell = 0; cell < codes.length; cell++) if (wasFalse(codes[cell])) states[cell] = -1;
      return this.addShore(clause, spare, (cell, to) => this.distances[cell] + onward[to] <= spare);
    };
  }

  /** Too few cells lie within the false ones and this one. */
  private hemmedIn(code: Code): Reason {
    return (wasFalse) => {
      const { codes, states } = this;
      for (let cell = 1; cell < codes.length; cell++)
        states[cell] = codes[cell] === code || wasFalse(codes[cell]) ? -1 : 0;
      return this.addShore([codes[0] ^ 1], codes.length, () => true);
    };
  }

  private addShore(clause: Code[], spare: number, matters: (cell: number, to: number) => boolean): Code[] {
    const { codes, states, reached } = this;
    const { starts, tos } = this.links;
    for (const cell of reached.subarray(0, this.reach(0, spare))) {
      for (let exit = starts[cell]; exit < starts[cell + 1]; exit++) {
        if (states[tos[exit]] < 0 && matters(cell, tos[exit])) clause.push(codes[tos[exit]]);
      }
    }
    return clause;
  }
}
