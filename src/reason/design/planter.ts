import type { Random } from "../../base/random.ts";
import { Lattice } from "../../board/lattice.ts";
import { type Place, placeName } from "../../board/place.ts";
import { type Symmetry, twinsOf } from "../../board/symmetry.ts";
import { Evaluator } from "../../model/evaluate.ts";
import type { BoardSlot, Model, ModelBoard, OpenClue, Term } from "../../model/model.ts";
import { makeRule } from "../../model/rule.ts";
import { hasValue } from "../../model/values.ts";
import { Learner } from "../../sat/learner/learner.ts";
import type { Literal } from "../../sat/solver.ts";
import type { Engine } from "../../search/engine.ts";
import { Search } from "../../search/search.ts";
import type { Manner } from "./manner.ts";
import { grantedAmong, solveWishing } from "./wishes.ts";

/** A place, or a group, where a clue may stand. */
export interface Site extends OpenClue {
  manner: Manner;
  /** The same in every model that has this site. */
  key: string;
  /** Shared by the sites that a symmetry keeps alike. */
  orbit: string;
}

/** A solution, and every clue that can be had for it. */
export interface Planting {
  /** By the name of an answer's or a note's slot. */
  values: ReadonlyMap<string, number>;
  /** By the key of a site: its fields' values. */
  clues: ReadonlyMap<string, readonly (number | null)[]>;
}

/** What is left of a planting's clue: all of it, only that it is there, or nothing. */
export type Showing = (site: Site) => "told" | "untold" | "absent";

/** Another solution, as the names of the places where it differs. */
export type Rival = readonly string[];

/** A planting to stay close to, but around some places. */
export interface Change {
  from: Planting;
  isNear(place: Place): boolean;
  /** How many of the near slots, and of the near clues, to push towards another value. Past 1, all the near slots are drawn anew. */
  nudges: number;
}

/** A field with more values than this is left to the solver. */
const MOST_VALUES_TO_PICK_FROM = 100;
/** A puzzle that takes more than this to prove is beyond a person too. */
const CONFLICTS_FOR_A_RIVAL = 150;

/** The rules with their clues unknown, in a live solver. It finds solutions with their clues, and rivals to them. */
export class Planter {
  readonly sites: Site[];
  private readonly search: Search;
  private readonly literals = new Map<string, Literal>();
  private readonly answers: BoardSlot[];
  private readonly notes: BoardSlot[];
  /** How clues must stand, and the preferences that can be met. They choose a planting, and never rule out a rival. */
  private readonly taste: Literal[];
  private hasPreferred = false;

  constructor(
    private readonly model: Model & { board: ModelBoard },
    manners: readonly Manner[],
    symmetry: Symmetry,
    engine: Engine,
    private readonly random: Random,
  ) {
    const { board, graph } = model;
    const slotsOf = (role: string) => board.layers.flatMap(({ layer, slots }) => (layer.role === role ? slots : []));
    [this.answers, this.notes] = [slotsOf("answer"), slotsOf("note")];
    this.sites = manners.flatMap((manner) => sitesOf(board, manner, symmetry));
    const ceilings = this.sites.flatMap(({ values, manner: { ceiling } }) =>
      values.flatMap((term) => (term === null || !ceiling ? [] : graph.lessOrEqual(term, graph.int(ceiling)))),
    );
    const label = "the clues' values are within their layout";
    const rules = [...model.rules, makeRule({ id: label, label, role: "background" }, ceilings)];
    // It is quicker than CaDiCaL to load and to ask, it takes wishes, and it watches loops and regions as it goes.
    this.search = new Search({ ...model, rules }, { ...engine, newSolver: (settings) => new Learner(settings) });
    this.taste = this.standing().map((term) => this.search.literal(term));
  }

  plant(change?: Change): Planting | undefined {
    const { solver } = this.search;
    if (!this.hasPreferred) {
      // A line that was laid at random may be one that no solution fits.
      const lines = this.sites.filter(({ manner }) => manner.layer.on === "lines").map(({ present }) => present);
      const wanted = [...(this.model.preferences ?? []), ...this.random.shuffle(lines)].map((term) =>
        this.search.literal(term),
      );
      const preferred = grantedAmong(solver, this.taste, wanted);
      if (!preferred) return undefined;
      this.taste.push(...preferred);
      this.hasPreferred = true;
    }
    if (!solveWishing(solver, this.taste, this.answerWishes(change))) return undefined;
    const first = this.read();
    const assumptions = [...this.taste, ...this.answerIs(first)];
    return solveWishing(solver, assumptions, this.clueWishes(this.random.shuffle([...this.sites]), change))
      ? this.read()
      : first;
  }

  /** Whether it is the only solution when just these of its clues are shown. Undefined if a short search cannot tell. */
  isProper(planting: Planting, showing: Showing): boolean | undefined {
    const constraint = this.answerIs(planting).map((literal) => -literal);
    const assumptions = this.cluesAre(planting, showing);
    const verdict = this.search.solver.solve({ assumptions, constraint, conflicts: CONFLICTS_FOR_A_RIVAL });
    if (verdict === "satisfiable" || !this.holds(planting, showing)) return false;
    return verdict === "unsatisfiable" || undefined;
  }

  /** Whether the solution still keeps the rules when just these of its clues are shown. */
  holds(planting: Planting, showing: Showing): boolean {
    const assumptions = [...this.cluesAre(planting, showing), ...this.answerIs(planting)];
    return this.search.solver.solve({ assumptions, conflicts: CONFLICTS_FOR_A_RIVAL }) === "satisfiable";
  }

  /**
   * The `known` rivals and others, until giving away the first place of each would leave none, or there are just over
   * `most`. So their number says how far the puzzle is from having one solution.
   */
  rivals(planting: Planting, showing: Showing, known: readonly Rival[], most: number): Rival[] {
    const { solver } = this.search;
    const clues = this.cluesAre(planting, showing);
    const answer = new Map(this.answerIs(planting).map((literal, at) => [this.answers[at].name, literal]));
    const constraint = Array.from(answer.values(), (literal) => -literal);
    const rivals = known.filter(([given]) => answer.has(given));
    while (rivals.length <= most) {
      const assumptions = [...clues, ...rivals.map(([given]) => answer.get(given) as Literal)];
      const verdict = solver.solve({ assumptions, constraint, conflicts: CONFLICTS_FOR_A_RIVAL });
      if (verdict === "unsatisfiable") break;
      const differing = [...answer].filter(([, literal]) => verdict === "unknown" || !solver.value(literal));
      rivals.push(this.random.shuffle(differing.map(([name]) => name)));
    }
    return rivals;
  }

  private standing(): Term[] {
    const { graph } = this.model;
    const firsts = new Map(this.sites.toReversed().map(({ orbit, present }) => [orbit, present]));
    return this.sites.flatMap(({ manner, places: [place], present, values: [value], orbit }) => {
      const { says, layer, isLaid } = manner;
      if (isLaid) return [];
      const isFirstEnd = place.on === "outside" && (place.side === "top" || place.side === "left");
      if (says("everywhere")) return present;
      if (says("top and left")) return isFirstEnd ? present : graph.not(present);
      if (says("bottom and right")) return isFirstEnd ? graph.not(present) : present;
      const alike = graph.equal(present, firsts.get(orbit) as Term);
      // Nobody prints that a side has no line.
      const showsLine = layer.gives !== undefined && layer.on === "sides" && value !== null;
      return showsLine ? [alike, graph.implies(present, graph.not(hasValue(graph, value, 0)))] : alike;
    });
  }

  private is(term: Term, value: number): Literal {
    const { graph } = this.model;
    if (graph.isBool(term)) return value === 0 ? -this.search.literal(term) : this.search.literal(term);
    const key = `${term} ${value}`;
    if (!this.literals.has(key)) this.literals.set(key, this.search.literal(hasValue(graph, term, value)));
    return this.literals.get(key) as Literal;
  }

  private answerIs({ values }: Planting): Literal[] {
    return this.answers.map(({ name, term }) => this.is(term, values.get(name) ?? 0));
  }

  private valuesAre({ values }: Site, told: readonly (number | null)[]): Literal[] {
    return values.flatMap((term, field) => (term === null || told[field] === null ? [] : this.is(term, told[field])));
  }

  private cluesAre({ clues }: Planting, showing: Showing): Literal[] {
    return this.sites.flatMap((site) => {
      const told = clues.get(site.key);
      if (!told || showing(site) === "absent") return this.is(site.present, 0);
      return [this.is(site.present, 1), ...(showing(site) === "told" ? this.valuesAre(site, told) : [])];
    });
  }

  private anyValue(term: Term, [least, most]: readonly number[]): Literal[] {
    return most - least > MOST_VALUES_TO_PICK_FROM ? [] : [this.is(term, least + this.random.below(most - least + 1))];
  }

  private answerWishes(change: Change | undefined): Literal[] {
    const { graph } = this.model;
    const slots = this.random.shuffle([...this.answers]);
    const anew = ({ term }: BoardSlot) =>
      this.anyValue(term, graph.isBool(term) ? [0, 1] : graph.range(term).map(Number));
    if (!change) return slots.slice(0, Math.ceil(slots.length / 2)).flatMap(anew);
    const { from, isNear, nudges } = change;
    const asBefore = ({ name, term }: BoardSlot) =>
      from.values.has(name) ? [this.is(term, from.values.get(name) as number)] : [];
    const near = slots.filter(({ place }) => isNear(place));
    const pushed = near
      .slice(0, nudges)
      .flatMap((slot) => [...asBefore(slot).map((literal) => -literal), ...anew(slot)]);
    const far = slots.filter(({ place }) => !isNear(place));
    return [...pushed, ...far.flatMap(asBefore), ...near.flatMap(nudges > 1 ? anew : asBefore)];
  }

  private clueWishes(sites: readonly Site[], change: Change | undefined): Literal[] {
    const { graph } = this.model;
    const anew = ({ values, manner: { layer, ceiling = Infinity } }: Site) =>
      layer.gives !== undefined || layer.list
        ? []
        : values.flatMap((term) =>
            term === null
              ? []
              : this.anyValue(
                  term,
                  graph.range(term).map((end) => Math.min(Number(end), ceiling)),
                ),
          );
    const asBefore = (site: Site) => {
      const told = change?.from.clues.get(site.key);
      return told ? [this.is(site.present, 1), ...this.valuesAre(site, told)] : [];
    };
    const near = sites.filter(({ places }) => !change || places.some(change.isNear));
    const pushed = near
      .slice(0, change ? 1 + change.nudges : 0)
      .flatMap((site) => [this.is(site.present, 1), ...anew(site)]);
    const far = sites.filter((site) => !near.includes(site));
    return [
      ...pushed,
      ...far.flatMap(asBefore),
      ...near.map(({ present }) => this.is(present, 1)),
      ...near.flatMap(anew),
    ];
  }

  private read(): Planting {
    const { encoding, solver } = this.search;
    // The rules are not checked here, as the finished puzzle is.
    const evaluator = new Evaluator(this.model.graph, (unknown) => encoding.valueOfUnknown(unknown, solver.value));
    const numberOf = (term: Term) => Number(evaluator.value(term));
    const shown = this.sites.filter(({ present }) => evaluator.value(present));
    return {
      values: new Map([...this.answers, ...this.notes].map(({ name, term }) => [name, numberOf(term)])),
      clues: new Map(
        shown.map(({ key, values }) => [key, values.map((term) => (term === null ? null : numberOf(term)))]),
      ),
    };
  }
}

function sitesOf(board: ModelBoard, manner: Manner, symmetry: Symmetry): Site[] {
  const { name, on } = manner.layer;
  const lattice = new Lattice(board);
  // A lattice numbers its places row by row, in half cells and with a margin, so they have twins as cells do.
  const halves = { width: 2 * board.width + 3, height: 2 * board.height + 3 };
  return (board.openClues[name] ?? []).map((clue) => {
    const key = `${name} ${clue.places.map(placeName).join(" ")}`;
    const isAlone = manner.isLaid || on === "outside";
    const orbit = isAlone ? key : `${name} ${Math.min(...twinsOf(lattice.idOf(clue.places[0]), halves, symmetry))}`;
    return { ...clue, manner, key, orbit };
  });
}
