import { cellName, type Size } from "../../board/place.ts";
import { distancesFrom, type Exit, exitsOf, rectangleEdges } from "../../model/globals/spec.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { ANY_CHANGE, type Store, type Variable } from "../store.ts";
import { Partition } from "./partition.ts";

/** Larger sizes are looked at one by one only if some cell has them. */
const LARGEST_COMMON = 9;

/** Cells that are joined and have one number, and the open cells beside them that may take it. */
interface Patch {
  value: number;
  cells: number[];
  frontier: Set<number>;
}

class Polyominoes implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost: number;
  private readonly exits: Exit[][];
  private readonly pieces: Partition;

  constructor(
    private readonly store: Store,
    readonly variables: readonly Variable[],
    private readonly size: Size,
  ) {
    this.exits = exitsOf(variables.length, rectangleEdges(size));
    this.pieces = new Partition(variables.length);
    this.cost = 100 * variables.length;
  }

  /** Stops after the simplest kind of reason that applies. */
  propagate(): boolean {
    const mark = this.store.mark();
    const patches = this.findPatches();
    const stages = [
      () => patches.every((patch) => this.limit(patch)),
      () => patches.every((patch) => this.extend(patch)),
      () => this.findRoom(patches),
    ];
    return stages.every((stage) => this.store.mark() !== mark || stage());
  }

  private findPatches(): Patch[] {
    const { store, variables, exits, pieces } = this;
    const numbers = variables.map((variable) => (store.isFixed(variable) ? store.min(variable) : undefined));
    this.mergeWhere((a, b) => numbers[a] !== undefined && numbers[a] === numbers[b]);
    const patches = new Map<number, Patch>();
    for (const [cell, value] of numbers.entries()) {
      if (value === undefined) continue;
      const patch = patches.get(pieces.rootOf(cell)) ?? { value, cells: [], frontier: new Set<number>() };
      patches.set(pieces.rootOf(cell), patch);
      patch.cells.push(cell);
      for (const { to } of exits[cell]) if (numbers[to] === undefined && this.mayBe(to, value)) patch.frontier.add(to);
    }
    return [...patches.values()];
  }

  private limit(patch: Patch): boolean {
    const { store, variables, pieces } = this;
    const { value, cells, frontier } = patch;
    const joinedBy = (cell: number) => {
      const beside = this.exits[cell].filter(({ to }) => store.isFixed(variables[to]) && this.mayBe(to, value));
      return [...new Set(beside.map(({ to }) => pieces.rootOf(to)))].reduce((sum, at) => sum + pieces.sizeOf(at), 1);
    };
    const barred = [...frontier].filter((cell) => this.mayBe(cell, value) && joinedBy(cell) > value);
    if (cells.length <= value && barred.length === 0) return true;
    this.explain(patch, "would be too big");
    return cells.length <= value && barred.every((cell) => store.remove(variables[cell], value));
  }

  private extend(patch: Patch): boolean {
    const { value, cells, frontier } = patch;
    if (cells.length === value) return true;
    const hasRoom = (without?: number) => this.reachOf(patch, without, value).size >= value;
    const isStuck = !hasRoom();
    const needed = [...frontier].filter((cell) => !hasRoom(cell));
    if (!isStuck && needed.length === 0) return true;
    this.explain(patch, "would be too small");
    return !isStuck && needed.every((cell) => this.store.fix(this.variables[cell], value));
  }

  /** A cell takes a number only by joining a patch of it, or in a new region for which there is room. */
  private findRoom(patches: readonly Patch[]): boolean {
    const { store, variables, pieces } = this;
    const open = [...variables.keys()].filter((cell) => !store.isFixed(variables[cell]));
    const largest = patches.reduce((most, { value }) => Math.max(most, value), LARGEST_COMMON);
    const isOpen = new Set(open);
    this.mergeWhere((a, b) => isOpen.has(a) && isOpen.has(b));
    const limits = open.map((cell) => Math.max(largest, pieces.sizeOf(cell)));
    const lacking = open.map((): number[] => []);
    for (let value = 2; value <= largest; value++) {
      const own = patches.filter((patch) => patch.value === value);
      const reached = new Set(own.flatMap((patch) => [...this.reachOf(patch).keys()]));
      const taken = new Set(own.flatMap(({ frontier }) => [...frontier]));
      const isFree = variables.map((_, cell) => isOpen.has(cell) && !taken.has(cell) && this.mayBe(cell, value));
      this.mergeWhere((a, b) => isFree[a] && isFree[b]);
      for (const [at, cell] of open.entries()) {
        if (this.mayBe(cell, value) && !reached.has(cell) && pieces.sizeOf(cell) < value) lacking[at].push(value);
      }
    }
    return open.every((cell, at) => {
      const variable = variables[cell];
      if (lacking[at].length === 0 && store.max(variable) <= limits[at]) return true;
      store.because?.(`the region at ${cellName(cell, this.size.width)} would have too little room`, [variable]);
      return store.setMax(variable, limits[at]) && lacking[at].every((value) => store.remove(variable, value));
    });
  }

  private reachOf({ value, cells }: Patch, without?: number, enough?: number): Map<number, number> {
    const leads = ({ to }: Exit) => to !== without && this.mayBe(to, value);
    return distancesFrom(cells, this.exits, value - cells.length, leads, enough);
  }

  private mergeWhere(areJoined: (a: number, b: number) => boolean): void {
    const { exits, pieces } = this;
    pieces.reset();
    for (let cell = 0; cell < exits.length; cell++) {
      for (const { to } of exits[cell]) if (to > cell && areJoined(cell, to)) pieces.merge(cell, to);
    }
  }

  private mayBe(cell: number, value: number): boolean {
    return this.store.has(this.variables[cell], value);
  }

  private explain({ value, cells }: Patch, fault: string): void {
    const about = cells.map((cell) => this.variables[cell]);
    this.store.because?.(
      `the region of the ${value} at ${cellName(cells[0], this.size.width)} ${fault}`,
      about,
      undefined,
      true,
    );
  }
}

export const polyominoes: GlobalPropagators<Size> = (store, { slots }, size) => [new Polyominoes(store, slots, size)];
