import {
  cellsAt,
  type Division,
  type DivisionParts,
  mirrorOf,
  OFF_BOARD,
  rectanglesOver,
  splitDivision,
} from "../../model/globals/division.ts";
import { distancesFrom, type Edge, type Exit, exitsOf, rectangleEdges } from "../../model/globals/spec.ts";
import type { Store, Variable } from "../store.ts";
import { Partition } from "./partition.ts";

export const NOBODY = -1;
const SEVERAL = -2;
/** With more ways out than this, a region is not searched for one that it cannot do without. */
const FEW_WAYS = 4;

/** What may become of one clue's region. */
export interface Prospect {
  may: Set<number>;
  must: number[];
}

/** What is known of a division into regions: the cells that are surely joined, whose they are, and how they may grow. */
export class Territory {
  readonly parts: DivisionParts<Variable>;
  readonly edges: Edge[];
  readonly exits: Exit[][];
  /** For each clue, the cells that it touches. */
  readonly seeds: number[][];
  readonly pieces: Partition;
  /** By the root of each piece that is inside. */
  readonly cellsOf = new Map<number, number[]>();
  /** For each cell, the clue whose region it is in. */
  readonly owners: Int32Array;
  /** The same, if the cell were inside. */
  private readonly claimants: Int32Array;

  constructor(
    private readonly store: Store,
    args: readonly Variable[],
    readonly division: Division,
  ) {
    this.parts = splitDivision(args, division);
    const count = this.parts.inside.length;
    this.edges = rectangleEdges(division);
    this.exits = exitsOf(count, this.edges);
    this.seeds = division.points.map((point) => cellsAt(point, division));
    this.pieces = new Partition(count);
    this.owners = new Int32Array(count);
    this.claimants = new Int32Array(count);
  }

  isInside = (cell: number) => this.store.min(this.parts.inside[cell]) === 1;
  isOutside = (cell: number) => this.store.max(this.parts.inside[cell]) === 0;
  isWall = (edge: number) => this.store.min(this.parts.walls[edge]) === 1;
  isGap = (edge: number) => this.store.max(this.parts.walls[edge]) === 0;

  /** Reads the store. Gives two clues that are in one piece, if there are any. */
  survey(clues: readonly number[]): [number, number] | undefined {
    const { pieces, cellsOf, owners, claimants } = this;
    pieces.reset();
    for (const [edge, [a, b]] of this.edges.entries()) {
      if (this.isGap(edge) && this.isInside(a) && this.isInside(b)) pieces.merge(a, b);
    }
    cellsOf.clear();
    for (let cell = 0; cell < owners.length; cell++) {
      if (this.isInside(cell) && !cellsOf.get(pieces.rootOf(cell))?.push(cell)) cellsOf.set(cell, [cell]);
    }
    owners.fill(NOBODY);
    claimants.fill(NOBODY);
    for (const clue of clues) {
      const rival = owners[this.seeds[clue][0]];
      if (rival !== NOBODY) return [rival, clue];
      for (const cell of this.regionOf(clue)) {
        owners[cell] = claimants[cell] = clue;
        for (const { edge, to } of this.exits[cell]) {
          if (this.isGap(edge)) claimants[to] = claimants[to] === NOBODY || claimants[to] === clue ? clue : SEVERAL;
        }
      }
    }
    return undefined;
  }

  /** The cells that are joined to the clue so far. */
  regionOf(clue: number): number[] {
    return this.cellsOf.get(this.pieces.rootOf(this.seeds[clue][0])) as number[];
  }

  sizeRange(clue: number): [least: number, most: number] {
    const size = this.parts.sizes[clue];
    return size === undefined ? [1, this.owners.length] : [this.store.min(size), this.store.max(size)];
  }

  /** Undefined if the region cannot be finished so that it covers these cells too. */
  prospectOf(clue: number, covering: readonly number[] = []): Prospect | undefined {
    const own = this.regionOf(clue);
    const walledOff = new Set<number>();
    for (const cell of own) for (const { edge, to } of this.exits[cell]) if (this.isWall(edge)) walledOff.add(to);
    const isFree = (cell: number) =>
      (this.claimants[cell] === NOBODY || this.claimants[cell] === clue) &&
      !this.isOutside(cell) &&
      !walledOff.has(cell);
    const needed = [...own, ...covering];
    return this.division.shape === "rectangle" ? this.placed(clue, needed, isFree) : this.grown(clue, needed, isFree);
  }

  private placed(clue: number, needed: readonly number[], isFree: (cell: number) => boolean): Prospect | undefined {
    const { division, exits } = this;
    const fitting = rectanglesOver(division.points[clue], division, isFree, this.sizeRange(clue))
      .map((cells) => new Set(cells))
      .filter((cells) => {
        const agrees = ({ edge, to }: Exit) =>
          cells.has(to) ? !this.isWall(edge) : !(this.isGap(edge) && this.isInside(to));
        return needed.every((cell) => cells.has(cell)) && [...cells].every((cell) => exits[cell].every(agrees));
      });
    if (fitting.length === 0) return undefined;
    return {
      may: new Set(fitting.flatMap((cells) => [...cells])),
      must: [...fitting[0]].filter((cell) => fitting.every((cells) => cells.has(cell))),
    };
  }

  private grown(clue: number, needed: readonly number[], isFree: (cell: number) => boolean): Prospect | undefined {
    const { division, exits } = this;
    const own = this.regionOf(clue);
    const [least, most] = this.sizeRange(clue);
    const twin = (cell: number) =>
      division.shape === "symmetric" ? mirrorOf(cell, division.points[clue], division) : cell;
    const isOpen = (cell: number) => isFree(cell) && twin(cell) !== OFF_BOARD && isFree(twin(cell));
    const reach = (without?: number, enough?: number) => {
      const leads = ({ edge, to }: Exit) => to !== without && !this.isWall(edge) && isOpen(to);
      return distancesFrom(own, exits, most - own.length, leads, enough);
    };
    const distances = reach();
    const may = new Set([...distances.keys()].filter((cell) => distances.has(twin(cell))));
    if (may.size < least || !needed.every((cell) => may.has(cell))) return undefined;
    if (may.size === least) return { may, must: [...may] };
    const frontier = [...may].filter((cell) => distances.get(cell) === 1);
    const isShort = own.length < least && frontier.length <= FEW_WAYS;
    const gates = isShort ? frontier.filter((cell) => reach(cell, least).size < least) : [];
    return { may, must: [...needed, ...gates].flatMap((cell) => [cell, twin(cell)]) };
  }
}
