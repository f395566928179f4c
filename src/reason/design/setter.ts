// Makes a puzzle of any genre from its rules alone.
import type { Random } from "../../base/random.ts";
import { addStat } from "../../base/stats.ts";
import { Lattice } from "../../board/lattice.ts";
import { indexOf, type Place, type Position, parseCell, parsePlace, type Size } from "../../board/place.ts";
import type { BoardPuzzle } from "../../board/puzzle.ts";
import type { Symmetry } from "../../board/symmetry.ts";
import type { Model, ModelBoard } from "../../model/model.ts";
import type { Engine } from "../../search/engine.ts";
import type { Shapes } from "../hints/checks.ts";
import { EFFORTS } from "../hints/efforts.ts";
import type { Reasoning } from "../hints/reasoner.ts";
import { type Reach, reach } from "../model-path.ts";
import { LEVELS, type Level } from "../step.ts";
import { cluesShown } from "./clues.ts";
import { type Layout, Layouts } from "./layout.ts";
import type { Manner } from "./manner.ts";
import { Planter, type Planting, type Rival, type Showing } from "./planter.ts";
import { thin } from "./thinning.ts";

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

/** How far hints get. If the puzzle has rivals, they were not tried. */
type Standing = Reach & { rivals: readonly Rival[] };

interface Draft {
  layout: Layout;
  planter: Planter;
  planting: Planting;
  reached: Standing;
}

/** Changes in a row that may bring nothing, before a draft is given up. Where they are cheap, it gets more. */
const PATIENCE = 100;
/** With more of its clues to spare than this, a puzzle is sooner made harder by taking them away than by changing it. */
const SPARE_SHARE = 0.5;
/** A draft whose chains take more work than this to find counts as unfinished. */
const WORK_FOR_A_CELL = { rough: 20_000, exact: 80_000 };
const LAYOUTS_FOR_AN_ATTEMPT = 20;
/** A new layout needs the rules run again, which costs several times what other changes do. */
const CHANGES_FOR_A_LAYOUT = 8;
/** Large changes are given up once this many of them have been wasted for each that left one solution. */
const BOLD_FAILURES = 8;

/** What a search, and working through the hints, each cost, where running the rules costs 1. */
const [SEARCH_RUNS, HINT_RUNS] = [0.3, 3];

const everything: Showing = () => "told";
const AMBIGUITY = 1e6;
/** Above 0 if hints finish it, and then more for a harder one. */
const meritOf = ({ open, rating, rivals }: Standing) =>
  rivals.length > 0 ? -rivals.length * AMBIGUITY : open.length > 0 ? -open.length : rating;

export class Setter {
  /** The work done, counted in runs of the rules. */
  runs = 0;
  hasPlanted = false;
  private readonly layouts: Layouts;
  private readonly lattice: Lattice;
  private readonly shapes: Shapes = new Map();
  /** How far hints got, by the clues. A change often comes to nothing, or is undone. */
  private readonly judged = new Map<string, Reach>();
  /** It serves every attempt where nothing is laid out, and every layout that is laid around a solution. */
  private unlaid: Planter | undefined;
  private boldCredit = 2 * BOLD_FAILURES;

  constructor(
    private readonly order: Commission,
    private readonly engine: Engine,
    private readonly random: Random,
    private readonly mostRuns: number,
  ) {
    this.layouts = new Layouts(order.manners, order.size, order.symmetry, random);
    this.lattice = new Lattice(order.size);
  }

  get puzzlesMet(): number {
    return this.judged.size;
  }

  /** Plants a solution, changes it until hints finish the puzzle, and takes away the clues that they can do without. */
  attempt(): { clues: Clues; level: Level } | undefined {
    let draft = this.firstDraft();
    draft &&= this.climbed(draft, ({ open }) => open.length === 0);
    if (!draft || draft.reached.open.length > 0) return undefined;
    let made = this.thinned(draft);
    if (this.isTooEasy(made.reached) && made.spared < SPARE_SHARE) {
      const harder = this.climbed(draft, (reached) => !this.isTooEasy(reached));
      if (harder !== draft) made = this.thinned(harder);
    }
    const isGraded = this.order.most <= EFFORTS.followable;
    if (made.reached.open.length > 0) return undefined;
    return { clues: made.clues, level: (isGraded ? made.reached : this.reachOf(made.clues)).level };
  }

  private isTooEasy({ level }: Reach): boolean {
    return LEVELS.indexOf(level) < LEVELS.indexOf(this.order.level ?? level);
  }

  private planterFor(layout: Layout): Planter {
    if (layout.size === 0 && this.unlaid) return this.unlaid;
    const { compile, manners, symmetry } = this.order;
    this.runs++;
    const model = compile(
      this.layouts.clues(layout),
      manners.map(({ layer }) => layer.name),
    );
    const planter = new Planter(model, manners, symmetry, this.engine, this.random);
    if (layout.size === 0) this.unlaid = planter;
    return planter;
  }

  private firstDraft(): Draft | undefined {
    for (let tries = 0; tries < LAYOUTS_FOR_AN_ATTEMPT; tries++) {
      const { manners, size } = this.order;
      const from = manners.some(({ says }) => says("around the solution"))
        ? this.planterFor(new Map()).plant()
        : undefined;
      const marked = [...(from?.values ?? [])].flatMap(([name, value]) =>
        value === 0 ? [] : (parseCell(name, size) ?? []),
      );
      const layout = this.layouts.fresh(marked);
      const planter = this.planterFor(layout);
      const planting = planter.plant(from && { from, isNear: () => false, nudges: 0 });
      this.hasPlanted ||= planting !== undefined;
      const appears = (manner: Manner) =>
        planter.sites.some((site) => site.manner === manner && planting?.clues.has(site.key));
      if (planting && manners.every((manner) => !manner.isWanted || appears(manner))) {
        return { layout, planter, planting, reached: this.judge(planter, planting, [], Infinity) };
      }
      if (layout.size === 0) break;
    }
    return undefined;
  }

  private climbed(start: Draft, isDone: (reached: Reach) => boolean): Draft {
    let draft = start;
    let [idle, gainedAt] = [0, this.runs];
    const isStuck = () => idle >= PATIENCE && (this.runs - gainedAt >= PATIENCE || idle >= 3 * PATIENCE);
    for (; !isStuck() && this.runs < this.mostRuns && !isDone(draft.reached); idle++) {
      const next = this.changed(draft);
      if (next && meritOf(next.reached) > meritOf(draft.reached)) [idle, gainedAt] = [0, this.runs];
      if (next && meritOf(next.reached) >= meritOf(draft.reached)) draft = next;
    }
    return draft;
  }

  /** The draft with another layout, solution or clues around a place that hints do not settle. */
  private changed(draft: Draft): Draft | undefined {
    const { random, lattice, order } = this;
    const { rivals } = draft.reached;
    const open = rivals.length > 0 ? random.pick(rivals) : draft.reached.open;
    const hasOwnClues = draft.planter.sites.some(({ values, manner }) => values.length > 0 || !manner.isLaid);
    const movesLayout = draft.layout.size > 0 && (!hasOwnClues || random.below(CHANGES_FOR_A_LAYOUT) === 0);
    // Moving a cell that the solution leaves empty keeps that solution, and spoils the other.
    const empty = open.filter((name) => draft.planting.values.get(name) === 0);
    const doubts = movesLayout && empty.length > 0 && random.below(4) > 0 ? empty : open;
    let [layout, focus]: [Layout | undefined, number] = [undefined, 0];
    for (let tries = 0; !layout && tries < PATIENCE; tries++) {
      const doubt = open.length > 0 && tries < PATIENCE / 2 ? parsePlace(random.pick(doubts), order.size) : undefined;
      focus = random.pick(doubt ? lattice.touching(lattice.idOf(doubt), "cells") : lattice.all.cells);
      const cell = indexOf(lattice.placeOf(focus) as Position, order.size.width);
      layout = movesLayout ? this.layouts.changed(draft.layout, cell) : draft.layout;
    }
    if (!layout) return undefined;
    // With nothing to mend, only a large change is likely to bring a harder step.
    const isBold = open.length === 0 && this.boldCredit > 0 && random.below(3) > 0;
    const radius = (isBold ? 4 : 2) + random.below(3);
    const isNear = (place: Place) => this.distance(focus, place) <= radius;
    const nudges = movesLayout ? 0 : isBold ? 2 : random.below(3);
    const planter = movesLayout ? this.planterFor(layout) : draft.planter;
    const planting = planter.plant({ from: draft.planting, isNear, nudges });
    const others = rivals.filter((rival) => rival !== open);
    const reached = planting && this.judge(planter, planting, others, rivals.length);
    if (isBold && !movesLayout) this.boldCredit += reached?.rivals.length === 0 ? BOLD_FAILURES : -1;
    return planting && reached && { layout, planter, planting, reached };
  }

  private thinned({ planter, planting }: Draft) {
    const { lattice, order } = this;
    const { showing, ...outcome } = thin(
      {
        planter,
        planting,
        isEasy: order.level === "easy",
        reachWith: (fewer, isRough) => this.reachWith(planter, planting, fewer, isRough),
        distance: (from, to) => this.distance(lattice.idOf(parsePlace(from, order.size) as Place), to),
      },
      this.random,
    );
    return { ...outcome, clues: cluesShown(planter.sites, planting, showing) };
  }

  /** In half cells. A place outside is near all of its row or column. */
  private distance(from: number, to: Place): number {
    const { lattice } = this;
    const id = lattice.idOf(to);
    const gaps = [Math.abs(lattice.x(id) - lattice.x(from)), Math.abs(lattice.y(id) - lattice.y(from))];
    if (to.on !== "outside") return Math.max(...gaps);
    return gaps[to.side === "top" || to.side === "bottom" ? 0 : 1];
  }

  /** With every clue shown. A search for other solutions is much quicker than hints, so it goes first. */
  private judge(planter: Planter, planting: Planting, known: readonly Rival[], most: number): Standing {
    this.runs += SEARCH_RUNS;
    const rivals = planter.rivals(planting, everything, known, most);
    if (rivals.length > 0) return { open: rivals.flat(), rating: 0, level: "easy", rivals };
    return { ...this.reachWith(planter, planting, everything), rivals };
  }

  /** For a puzzle with one solution, which steps of any cost would finish. */
  private reachWith(planter: Planter, planting: Planting, showing: Showing, isRough = false): Reach {
    const { most } = this.order;
    const clues = cluesShown(planter.sites, planting, showing);
    const key = JSON.stringify([clues, isRough]);
    const limits = { most: Math.min(most, EFFORTS.followable), isRough };
    const reached = this.judged.get(key) ?? this.reachOf(clues, planting, limits);
    this.judged.set(key, reached);
    const isBeyondHints = most > EFFORTS.followable && reached.open.length > 0;
    return isBeyondHints ? { open: [], rating: EFFORTS.search, level: "extreme" } : reached;
  }

  private reachOf(clues: Clues, planting?: Planting, limits: Pick<Reasoning, "most" | "isRough"> = {}): Reach {
    this.runs += HINT_RUNS;
    addStat(this.engine.stats, "drafts", 1);
    const model = this.order.compile(clues);
    const { graph, board } = model;
    const slots = board.layers.flatMap((layer) => layer.slots);
    const values = new Map(slots.map(({ name, term }) => [term, planting?.values.get(name) ?? 0]));
    const solution = (term: number) => (graph.isBool(term) ? values.get(term) === 1 : (values.get(term) ?? 0));
    const mostWork = planting && WORK_FOR_A_CELL[limits.isRough ? "rough" : "exact"] * board.width * board.height;
    return reach(model, this.engine, { ...limits, mostWork, shapes: this.shapes, solution: planting && solution });
  }
}
