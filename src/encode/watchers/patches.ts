import type { Code, Progress, Watcher } from "../../sat/watcher.ts";
import type { Links } from "./links.ts";

const NONE = -1;
/** With more ways out than this, a piece is not searched for one that it cannot do without. */
const FEW_WAYS = 4;

/** Each piece of true cells has from `least` to `most` of them. It looks only around the cells that have been set. */
export class Patches implements Watcher {
  private readonly changed: number[] = [];
  /** The cells that the last flood reached. Each has its number in `floods`. */
  private readonly reached: Int32Array;
  private readonly floods: Float64Array;
  private flood = 0;

  constructor(
    readonly codes: Int32Array,
    private readonly links: Links,
    private readonly least: number,
    private readonly most: number,
  ) {
    this.reached = new Int32Array(codes.length);
    this.floods = new Float64Array(codes.length);
  }

  notice(cell: number): void {
    this.changed.push(cell);
  }

  run(progress: Progress): boolean {
    const { codes, changed } = this;
    const { starts, tos } = this.links;
    const { values } = progress;
    for (let cell = changed.pop(); cell !== undefined; cell = changed.pop()) {
      if (values[codes[cell]] > 0 && !this.settle(progress, cell)) return false;
      if (values[codes[cell]] >= 0) continue;
      for (let exit = starts[cell]; exit < starts[cell + 1]; exit++) {
        const value = values[codes[tos[exit]]];
        if (value > 0 && !this.settle(progress, tos[exit])) return false;
        if (value === 0 && !this.needRoom(progress, tos[exit], NONE)) return false;
      }
    }
    return true;
  }

  /** The piece of a true cell takes what it cannot do without, and keeps out what would make it too large. */
  private settle(progress: Progress, cell: number): boolean {
    const { codes, least, most } = this;
    const { values } = progress;
    const size = this.spread(values, cell, 1, most + 1, NONE);
    if (size > most) return this.forbidReached(progress, size);
    const frontier = this.shore(values, size, 0);
    if (size < least && !this.needRoom(progress, cell, NONE)) return false;
    for (const next of frontier) {
      if (size < least && frontier.length <= FEW_WAYS && !this.needRoom(progress, cell, next)) return false;
      if (values[codes[next]] !== 0 || most >= codes.length) continue;
      if (this.spread(values, next, 1, most + 1, NONE) > most && !this.forbidReached(progress, most + 1)) return false;
    }
    return true;
  }

  private forbidReached(progress: Progress, count: number): boolean {
    const clause: Code[] = [];
    for (let at = 0; at < count; at++) clause.push(this.codes[this.reached[at]] ^ 1);
    return progress.imply(clause[0], () => clause);
  }

  /** If the cell has too little room without the gate, the gate is true; or if there is none, the cell is false. */
  private needRoom(progress: Progress, cell: number, gate: number): boolean {
    const { codes } = this;
    const room = this.spread(progress.values, cell, 0, this.least, gate);
    if (room >= this.least) return true;
    const clause = this.shore(progress.values, room, -1).map((near) => codes[near]);
    clause.push(codes[cell] ^ 1);
    if (gate !== NONE) clause.push(codes[gate]);
    return progress.imply(clause[clause.length - 1], () => clause);
  }

  /** Floods from a cell through those of at least this value, until it has enough. Gives how many it reached. */
  private spread(values: Int8Array, from: number, value: number, enough: number, without: number): number {
    const { codes, reached, floods } = this;
    const { starts, tos } = this.links;
    const flood = ++this.flood;
    floods[from] = flood;
    reached[0] = from;
    let end = 1;
    for (let at = 0; at < end && end < enough; at++) {
      for (let exit = starts[reached[at]]; exit < starts[reached[at] + 1] && end < enough; exit++) {
        const to = tos[exit];
        if (floods[to] === flood || values[codes[to]] < value || to === without) continue;
        floods[to] = flood;
        reached[end++] = to;
      }
    }
    return end;
  }

  /** The cells of this value that are beside the last flood. */
  private shore(values: Int8Array, count: number, value: number): number[] {
    const { codes, reached, floods, flood } = this;
    const { starts, tos } = this.links;
    const cells: number[] = [];
    for (let at = 0; at < count; at++) {
      for (let exit = starts[reached[at]]; exit < starts[reached[at] + 1]; exit++) {
        const to = tos[exit];
        if (floods[to] === flood || values[codes[to]] !== value) continue;
        floods[to] = flood;
        cells.push(to);
      }
    }
    return cells;
  }
}
