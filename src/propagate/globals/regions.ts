import { cellAt, cellName } from "../../board/place.ts";
import type { Division } from "../../model/globals/division.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";
import { NOBODY, type Prospect, Territory } from "./territory.ts";

const FAULTS: Record<Division["shape"], string> = {
  any: "would have too little room",
  rectangle: "would have no rectangle that fits",
  symmetric: "would have no symmetric region",
};

type Setting = readonly [variable: Variable, value: number];

/** Text, and the cells that it names. */
interface Words {
  text: string;
  cells: readonly number[];
}

function said(between: TemplateStringsArray, ...parts: (Words | string)[]): Words {
  const words = parts.map((part) => (typeof part === "string" ? { text: part, cells: [] } : part));
  return { text: String.raw(between, ...words.map(({ text }) => text)), cells: words.flatMap(({ cells }) => cells) };
}

/** Works through kinds of reason from the plainest, and stops after the first that applies. It waits for the clues. */
class Regions implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly isSlow = true;
  readonly cost: number;
  private readonly land: Territory;
  private isPlain = true;
  private clues: number[] = [];
  private prospects = new Map<number, Prospect>();
  /** For each cell, the clues that can reach it. */
  private reachers: number[][] = [];

  constructor(
    private readonly store: Store,
    readonly variables: readonly Variable[],
    division: Division,
  ) {
    this.land = new Territory(store, variables, division);
    this.cost = 60 * variables.length;
  }

  propagate(): boolean {
    const { store } = this;
    const { present } = this.land.parts;
    if (!present.every((variable) => store.isFixed(variable))) return true;
    this.clues = [...present.keys()].filter((clue) => store.min(present[clue]) === 1);
    const mark = store.mark();
    const stages = [
      this.coverClues,
      this.checkPieces,
      this.keepApart,
      this.grow,
      this.shutOut,
      this.adoptNear,
      this.adopt,
    ];
    return stages.every((stage) => {
      this.isPlain = stage !== this.adopt;
      return store.mark() !== mark || stage.call(this);
    });
  }

  private coverClues(): boolean {
    const { land } = this;
    return this.clues.every((clue) =>
      this.settle(this.joining(land.seeds[clue]), () => said`${this.clue(clue)} would not be within a region`),
    );
  }

  private checkPieces(): boolean {
    const { land } = this;
    const rivals = land.survey(this.clues);
    if (rivals) return this.fail(this.faultOf(rivals, 0) as Words);
    for (const clue of this.clues) {
      const fault = this.faultOf([clue], land.regionOf(clue).length);
      if (fault) return this.fail(fault);
    }
    return [...land.cellsOf.values()].every((cells) =>
      this.settle(this.joining(cells), () => said`a border would lie inside the region of ${this.cell(cells[0])}`),
    );
  }

  /** Nothing may join two clues, or make a region too big. */
  private keepApart(): boolean {
    const { land } = this;
    const { inside, walls } = land.parts;
    const byFault = new Map<string, { fault: Words; settings: Setting[] }>();
    const forbid = (setting: Setting, cells: number[], added: number) => {
      const roots = [...new Set(cells.map((cell) => land.pieces.rootOf(cell)))];
      const clues = roots.map((root) => land.owners[root]).filter((clue) => clue !== NOBODY);
      const size = roots.reduce((sum, root) => sum + land.pieces.sizeOf(root), added);
      const fault = this.faultOf(clues, size);
      if (fault && !byFault.get(fault.text)?.settings.push(setting))
        byFault.set(fault.text, { fault, settings: [setting] });
    };
    for (const [cell, exits] of land.exits.entries()) {
      const beside = land.isOutside(cell) ? [] : exits.filter(({ to }) => land.isInside(to));
      if (land.isInside(cell)) {
        for (const { edge, to } of beside) {
          if (to > cell && !this.store.isFixed(walls[edge])) forbid([walls[edge], 1], [cell, to], 0);
        }
      } else if (beside.length > 0) {
        const joined = beside.filter(({ edge }) => land.isGap(edge)).map(({ to }) => to);
        forbid([inside[cell], 0], joined, 1);
      }
    }
    return [...byFault.values()].every(({ fault, settings }) => this.settle(settings, () => fault));
  }

  private grow(): boolean {
    const { land } = this;
    const reason = (clue: number) => said`${this.clue(clue)} ${FAULTS[land.division.shape]}`;
    this.prospects = new Map();
    for (const clue of this.clues) {
      const prospect = land.prospectOf(clue);
      if (!prospect) return this.fail(reason(clue));
      this.prospects.set(clue, prospect);
    }
    const reasonFor = (clue: number, { may, must }: Prospect) => {
      if (land.division.shape !== "rectangle") return reason(clue);
      const [from, to] = [Math.min(...must), Math.max(...must)].map((cell) => this.cell(cell));
      if (may.size > must.length)
        return must.length > 1 ? said`${reason(clue)}, since all cover ${from} to ${to}` : reason(clue);
      return said`${this.clue(clue)} would lose the one rectangle that fits it, ${from} to ${to}`;
    };
    return [...this.prospects].every(([clue, prospect]) =>
      this.settle(this.taking(prospect), () => reasonFor(clue, prospect)),
    );
  }

  /** A cell that no clue can reach is outside, and two cells that no clue can reach both of have a border. */
  private shutOut(): boolean {
    const { land } = this;
    const { inside, walls } = land.parts;
    const reachers = inside.map((): number[] => []);
    this.reachers = reachers;
    for (const [clue, { may }] of this.prospects) for (const cell of may) reachers[cell].push(clue);
    const isOut = (cell: number) =>
      reachers[cell].length > 0 || this.settle([[inside[cell], 0]], () => said`no clue could reach ${this.cell(cell)}`);
    return (
      inside.every((_, cell) => isOut(cell)) &&
      land.edges.every(([a, b], edge) => {
        if (!land.isInside(a) || !land.isInside(b) || reachers[a].some((clue) => reachers[b].includes(clue)))
          return true;
        return this.settle(
          [[walls[edge], 1]],
          () => said`no clue could reach both ${this.cell(a)} and ${this.cell(b)}`,
        );
      })
    );
  }

  /** A galaxy has no size to grow by, so its first step is to take the cells beside it that no other can reach. */
  private adoptNear(): boolean {
    const { land } = this;
    const isClaimed = (cells: readonly number[]) =>
      cells.some((cell) => land.exits[cell].some(({ edge, to }) => !land.isWall(edge) && land.owners[to] !== NOBODY));
    return land.division.shape !== "symmetric" || this.adopt(isClaimed);
  }

  /** A piece without a clue must get to one. */
  private adopt(isTried = (_: readonly number[]) => true): boolean {
    const { land, reachers } = this;
    const steps: [Setting[] | undefined, () => Words][] = [];
    for (const [root, cells] of land.cellsOf) {
      if (land.owners[root] !== NOBODY || !isTried(cells)) continue;
      const suitors = reachers[root].filter((clue) => cells.every((cell) => reachers[cell].includes(clue)));
      const ways = cells
        .flatMap((cell) => land.exits[cell])
        .filter(({ edge, to }) => !land.isWall(edge) && land.pieces.rootOf(to) !== root)
        .map(({ to }) => to)
        .filter((cell) => suitors.some((clue) => reachers[cell].includes(clue)));
      if (new Set(ways).size <= 1) {
        const settings = ways.length > 0 ? this.joining([...cells, ways[0]]) : undefined;
        steps.push([settings, () => said`${this.cell(root)} would be cut off from every clue`]);
      }
      if (suitors.length === 1) {
        const prospect = land.prospectOf(suitors[0], cells);
        const mirrored = land.division.shape === "symmetric" ? ", and must then take the cell opposite too" : "";
        const reason = () =>
          said`${this.cell(root)} would be left out, as only ${this.clue(suitors[0])} can reach it${mirrored}`;
        steps.push([prospect && this.taking(prospect), reason]);
      }
    }
    return steps.every(([settings, reason]) => (settings ? this.settle(settings, reason) : this.fail(reason())));
  }

  private faultOf([first, second]: readonly number[], size: number): Words | undefined {
    const { land } = this;
    if (second !== undefined) return said`${this.clue(first)} and ${this.clue(second)} would be in one region`;
    if (first === undefined || size <= land.sizeRange(first)[1]) return undefined;
    return said`the region of ${this.clue(first)} would be too big`;
  }

  /** What makes these cells part of one region. */
  private joining(cells: readonly number[]): Setting[] {
    const { exits, parts } = this.land;
    const among = new Set(cells);
    const settings: Setting[] = [];
    for (const cell of among) {
      settings.push([parts.inside[cell], 1]);
      for (const { edge, to } of exits[cell]) if (to > cell && among.has(to)) settings.push([parts.walls[edge], 0]);
    }
    return settings;
  }

  /** The region takes what it must, and is parted from what it cannot have. */
  private taking({ may, must }: Prospect): Setting[] {
    const { land } = this;
    const settings = this.joining(must);
    for (const cell of must) {
      for (const { edge, to } of land.exits[cell]) {
        if (may.has(to)) continue;
        if (land.isInside(to)) settings.push([land.parts.walls[edge], 1]);
        else if (land.isGap(edge)) settings.push([land.parts.inside[to], 0]);
      }
    }
    return settings;
  }

  private settle(settings: readonly Setting[], reason: () => Words): boolean {
    const { store } = this;
    if (settings.every(([variable, value]) => !store.has(variable, 1 - value))) return true;
    if (store.because) this.explain(reason());
    return settings.every(([variable, value]) => store.fix(variable, value));
  }

  private fail(reason: Words): false {
    this.explain(reason);
    return false;
  }

  private explain({ text, cells }: Words): void {
    const { parts, division } = this.land;
    const about = cells.map((cell) => parts.inside[cell]);
    const places = cells.map((cell) => cellAt(cell, division.width));
    this.store.because?.(text, about, places, this.isPlain);
  }

  private clue(clue: number): Words {
    const [least, most] = this.land.sizeRange(clue);
    const cells = this.land.seeds[clue];
    const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => this.cell(cell));
    return cells.length > 1
      ? { ...said`the clue between ${first} and ${last}`, cells }
      : said`the ${least === most ? `${least}` : "clue"} at ${first}`;
  }

  private cell(cell: number): Words {
    return { text: cellName(cell, this.land.division.width), cells: [cell] };
  }
}

export const regions: GlobalPropagators<Division> = (store, { slots }, division) => [
  new Regions(store, slots, division),
];
