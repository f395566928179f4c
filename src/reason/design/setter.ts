// Makes a puzzle of any genre from its rules alone.
import type { Random } from "../../base/random.ts";
import { addStat } from "../../base/stats.ts";
import { Lattice } from "../../board/lattice.ts";
import { indexOf, type Place, type Position, parsePlace, type Size } from "../../board/place.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import type { Symmetry } from "../../board/symmetry.ts";
import type { Model, ModelBoard } from "../../model/model.ts";
import type { Engine } from "../../search/engine.ts";
import type { Shapes } from "../hints/checks.ts";
import { EFFORTS } from "../hints/efforts.ts";
import { minimise } from "../minimise.ts";
import { type Reach, reach } from "../model-path.ts";
import { LEVELS, type Level } from "../step.ts";
import { cluesShown } from "./clues.ts";
import { type Layout, Layouts } from "./layout.ts";
import type { Manner } from "./manner.ts";
import { Planter, type Planting, type Showing, type Site } from "./planter.ts";

type Clues = BoardPuzzle["clues"];

export interface Commission {
  size: Size;
  symmetry: Symmetry;
  /** The clue layers to use. */
  manners: readonly Manner[];
  /** The level wanted, if any, and the most that a step may cost. */
  level: Level | undefined;
  most: number;
  /** Runs the rules. The layers named in `open` have their clues unknown; with none, the model is the one for hints. */
  compile(clues: Clues, open?: string[]): Model & { board: ModelBoard };
}

interface Draft {
  layout: Layout;
  planter: Planter;
  planting: Planting;
  reached: Reach;
}

/** Changes in a row that may bring nothing, before a draft is given up. */
const PATIENCE = 60;
/** With more of its clues to spare than this, a puzzle is sooner made harder by taking them away than by changing it. */
const SPARE_SHARE = 0.5;
const LAYOUTS_FOR_AN_ATTEMPT = 20;

const everything: Showing = () => "told";
/** Above 0 if hints finish it, and then more for a harder one. */
const meritOf = ({ open, rating }: Reach) => (open.length > 0 ? -open.length : rating);

export class Setter {
  /** How many times the rules have been run, which is most of the time spent. */
  runs = 0;
  hasPlanted = false;
  private readonly layouts: Layouts;
  private readonly lattice: Lattice;
  private readonly shapes: Shapes = new Map();
  private planters: Planter[] = [];

  constructor(
    private readonly order: Commission,
    private readonly engine: Engine,
    private readonly random: Random,
    private readonly mostRuns: number,
  ) {
    this.layouts = new Layouts(order.manners, order.size, order.symmetry, random);
    this.lattice = new Lattice(order.size);
  }

  /** Plants a solution, changes it until hints finish the puzzle, and takes away the clues that they can do without. */
  attempt(): { clues: Clues; level: Level } | undefined {
    try {
      let draft = this.firstDraft();
      draft &&= this.climbed(draft, ({ open }) => open.length === 0);
      if (!draft || draft.reached.open.length > 0) return undefined;
      let made = this.thinned(draft);
      if (this.isTooEasy(made.reached) && made.spared < SPARE_SHARE) {
        const harder = this.climbed(draft, (reached) => !this.isTooEasy(reached));
        if (harder !== draft) made = this.thinned(harder);
      }
      const isGraded = this.order.most <= EFFORTS.followable;
      return { clues: made.clues, level: (isGraded ? made.reached : this.reachOf(made.clues)).level };
    } finally {
      this.keepOnly(undefined);
    }
  }

  private isTooEasy({ level }: Reach): boolean {
    return LEVELS.indexOf(level) < LEVELS.indexOf(this.order.level ?? level);
  }

  private keepOnly(kept: Planter | undefined): void {
    for (const planter of this.planters) if (planter !== kept) planter.close();
    this.planters = kept ? [kept] : [];
  }

  private planterFor(layout: Layout): Planter {
    const { compile, manners, symmetry } = this.order;
    this.runs++;
    const model = compile(
      this.layouts.clues(layout),
      manners.map(({ layer }) => layer.name),
    );
    const planter = new Planter(model, manners, symmetry, this.engine, this.random);
    this.planters.push(planter);
    return planter;
  }

  private firstDraft(): Draft | undefined {
    for (let tries = 0; tries < LAYOUTS_FOR_AN_ATTEMPT; tries++) {
      const layout = this.layouts.fresh();
      const planter = this.planterFor(layout);
      const planting = planter.plant();
      this.hasPlanted ||= planting !== undefined;
      if (planting) return { layout, planter, planting, reached: this.judge(planter, planting, everything) };
      this.keepOnly(undefined);
      if (layout.size === 0) break;
    }
    return undefined;
  }

  private climbed(start: Draft, isDone: (reached: Reach) => boolean): Draft {
    let draft = start;
    for (let idle = 0; idle < PATIENCE && this.runs < this.mostRuns && !isDone(draft.reached); idle++) {
      const next = this.changed(draft);
      if (next && meritOf(next.reached) > meritOf(draft.reached)) idle = 0;
      if (next && meritOf(next.reached) >= meritOf(draft.reached)) draft = next;
      this.keepOnly(draft.planter);
    }
    return draft;
  }

  /** The draft with another layout, solution or clues around a place that hints do not settle. */
  private changed(draft: Draft): Draft | undefined {
    const { random, lattice, order } = this;
    const { open } = draft.reached;
    const hasOwnClues = draft.planter.sites.some(({ values, manner }) => values.length > 0 || !manner.isLaid);
    const movesLayout = draft.layout.size > 0 && (!hasOwnClues || random.below(2) === 0);
    let [layout, focus]: [Layout | undefined, number] = [undefined, 0];
    for (let tries = 0; !layout && tries < PATIENCE; tries++) {
      const doubt = open.length > 0 && tries < PATIENCE / 2 ? parsePlace(random.pick(open), order.size) : undefined;
      focus = random.pick(doubt ? lattice.touching(lattice.idOf(doubt), "cells") : lattice.all.cells);
      const cell = indexOf(lattice.placeOf(focus) as Position, order.size.width);
      layout = movesLayout ? this.layouts.changed(draft.layout, cell) : draft.layout;
    }
    if (!layout) return undefined;
    const radius = 2 + random.below(3);
    const isNear = (place: Place) => {
      const id = lattice.idOf(place);
      return Math.max(Math.abs(lattice.x(id) - lattice.x(focus)), Math.abs(lattice.y(id) - lattice.y(focus))) <= radius;
    };
    const planter = movesLayout ? this.planterFor(layout) : draft.planter;
    const planting = planter.plant({ from: draft.planting, isNear, nudges: movesLayout ? 0 : random.below(3) });
    return planting && { layout, planter, planting, reached: this.judge(planter, planting, everything) };
  }

  private thinned({ planter, planting, reached: whole }: Draft) {
    const lessOf = ({ manner: { isLaid, says } }: Site) => (isLaid || says("may be untold") ? "untold" : "absent");
    const mayGo = ({ key, values, manner: { says, isLaid, layer } }: Site) =>
      planting.clues.has(key) &&
      !says("all told") &&
      !says("everywhere") &&
      (!isLaid || values.length > 0) &&
      // An easy puzzle keeps its full rows of counts.
      !(this.order.level === "easy" && layer.on === "outside");
    const shown = planter.sites.filter(({ key }) => planting.clues.has(key));
    const without =
      (orbits: ReadonlySet<string>): Showing =>
      (site) =>
        orbits.has(site.orbit) ? lessOf(site) : "told";
    // Those at the end go first: part of the answer is the dullest clue, and counts outside are expected.
    const rank = ({ manner: { layer } }: Site) => (layer.gives !== undefined ? 2 : layer.on === "outside" ? 0 : 1);
    const sites = this.random.shuffle(shown.filter(mayGo)).sort((a, b) => rank(a) - rank(b));
    const orbits = [...new Set(sites.map(({ orbit }) => orbit))];
    let [showing, reached] = [everything, whole];
    const needed = minimise(orbits, (part) => {
      const fewer = without(new Set(orbits.filter((orbit) => !part.includes(orbit))));
      if (!planter.holds(planting, fewer) || planter.doubts(planting, fewer).length > 0) return false;
      const now = this.judge(planter, planting, fewer);
      if (now.open.length === 0) [showing, reached] = [fewer, now];
      return now.open.length === 0;
    });
    const spared = (orbits.length - needed.length) / Math.max(1, shown.length);
    return { clues: cluesShown(planter.sites, planting, showing), reached, spared };
  }

  /** How far hints get. Past what a person can follow, a search for a second solution says whether the rest would. */
  private judge(planter: Planter, planting: Planting, showing: Showing): Reach {
    const { most } = this.order;
    const clues = cluesShown(planter.sites, planting, showing);
    const reached = this.reachOf(clues, planting, Math.min(most, EFFORTS.followable));
    if (most <= EFFORTS.followable || reached.open.length === 0) return reached;
    const isUnique = planter.doubts(planting, showing).length === 0;
    return isUnique ? { open: [], rating: EFFORTS.search, level: "extreme" } : reached;
  }

  private reachOf(clues: Clues, planting?: Planting, most?: number): Reach {
    this.runs++;
    addStat(this.engine.stats, "drafts", 1);
    const model = this.order.compile(clues);
    const { graph, board } = model;
    const slots = board.layers.flatMap((layer) => layer.slots);
    const values = new Map(slots.map(({ name, term }) => [term, planting?.values.get(name) ?? 0]));
    const solution = (term: number) => (graph.isBool(term) ? values.get(term) === 1 : (values.get(term) ?? 0));
    return reach(model, this.engine, { most, shapes: this.shapes, solution: planting && solution });
  }
}
