// The grid of ticks and crosses that a player draws where several lists fill the same positions, each in its own order.
import { type Graph, Op } from "../../model/graph.ts";
import type { Rule } from "../../model/model.ts";
import { Count, isAlone, wasAlone } from "./count.ts";
import { EFFORTS } from "./efforts.ts";
import { isAllDifferent } from "./find-counts.ts";
import { type Check, type Finding, NOTHING, type Past } from "./finding.ts";
import { earlierExclusions } from "./sheet.ts";
import { type Claim, fails, holds, isValue, type Option, optionOf, type Spot, type Spots } from "./spots.ts";

const NONE = -1;

/** Things are numbered list by list, `size` to each. The first list is the positions. */
interface Grid {
  rule: Rule;
  spots: Spots;
  size: number;
  /** For two things of different lists, the option that says that they go together. */
  boxes: Int32Array[];
}

/** Whether it only says, of each of some lists, that its things differ. */
export const isOrdering = (graph: Graph, { role, terms }: Rule): boolean =>
  role === "background" && terms.every((term) => isAllDifferent(graph, term));

/** The grid's checks, and the notes that they tie to the positions. None unless every pair of things has its note. */
export function tickGridOf(graph: Graph, rules: readonly Rule[], spots: Spots): { checks: Check[]; notes: Set<Spot> } {
  const nothing = { checks: [], notes: new Set<Spot>() };
  const rule = rules.find((one) => isOrdering(graph, one));
  if (!rule) return nothing;
  const lists = rule.terms.map((list) => graph.operands(list).map((term) => spots.byTerm.get(term)));
  const size = lists[0]?.length;
  const fillsPositions = (spot?: Spot) => spot?.raws.length === size && spot.raws[0] === lists[0][0]?.raws[0];
  if (lists.length < 2 || !lists.every((list) => list.length === size && list.every(fillsPositions))) return nothing;
  const items = lists.flat() as Spot[];
  const things = new Map(items.map(({ term }, at) => [term, size + at]));
  const boxes = Array.from({ length: size + items.length }, () => new Int32Array(size + items.length).fill(NONE));
  const enter = (a: number, b: number, option: Option) => {
    boxes[a][b] = boxes[b][a] = option;
  };
  for (const [at, { first }] of items.entries()) for (let to = 0; to < size; to++) enter(size + at, to, first + to);
  const notes = new Set<Spot>();
  for (const note of spots.all.filter(({ role, term }) => role === "note" && graph.op(term) === Op.Equal)) {
    const [a, b] = graph.operands(note.term).map((term) => things.get(term));
    if (!a || !b || Math.floor(a / size) === Math.floor(b / size)) continue;
    enter(a, b, note.first + 1);
    notes.add(note);
  }
  if (notes.size < (items.length * (items.length - size)) / 2) return nothing;
  const grid = { rule, spots, size, boxes };
  const checks: Check[] = [];
  for (const [thing, own] of boxes.entries()) {
    for (let start = 0; start < own.length; start += size) {
      if (own[start] === NONE) continue;
      const line = new GridLine(grid, thing, start);
      // A position's own lines are counted already, as values that differ.
      if (thing >= size && start >= size) checks.push(new Count(spots, grid.rule, line.members, 1, 1));
      checks.push(line);
    }
  }
  return { checks, notes };
}

/**
 * One thing's boxes against one list. Another thing goes with it if both have their tick at the same place there, and
 * does not if they have no open place in common. Where a tick shows that, it takes no thought.
 */
export class GridLine implements Check {
  readonly rule: Rule;
  readonly members: Option[];
  readonly scope: Spot[];
  readonly isWide = false;
  /** Things of the other lists. */
  private readonly others: number[];

  constructor(
    private readonly grid: Grid,
    private readonly thing: number,
    /** The list's first thing. */
    private readonly start: number,
  ) {
    const { boxes, size, spots } = grid;
    this.rule = grid.rule;
    this.members = [...boxes[thing].subarray(start, start + size)];
    this.scope = [...new Set(this.members.map((member) => spots.owners[member]))];
    this.others = [...boxes.keys()].filter((other) => boxes[thing][other] !== NONE && boxes[start][other] !== NONE);
  }

  look(open: Uint8Array): readonly Finding[] {
    const partner = this.partnerOf(this.thing, open);
    if (partner === NONE) return this.crossing(this.apart(open, true), "full", open);
    const { boxes, spots } = this.grid;
    const [own, theirs] = [boxes[this.thing], boxes[partner]];
    const [crosses, ticks]: Option[][] = [[], []];
    for (const other of this.others) {
      const box = own[other];
      if (open[box] === 0) continue;
      if (open[theirs[other]] === 0) crosses.push(box);
      else if (isAlone(open, spots.owners[theirs[other]], theirs[other]) && !isAlone(open, spots.owners[box], box))
        ticks.push(box);
    }
    const crossing = this.crossing(crosses, "full", open);
    if (ticks.length === 0 || crossing[0]?.isBroken) return crossing;
    const drops = ticks.flatMap((tick) => optionsOf(spots.owners[tick]).filter((option) => option !== tick));
    return [{ method: "sight", drops, effort: 1, check: this }, ...crossing];
  }

  follow(open: Uint8Array): readonly Finding[] {
    const seen = this.look(open);
    return seen.length > 0 ? seen : this.crossing(this.apart(open, false), "weighed", open);
  }

  weigh(open: Uint8Array): Finding | undefined {
    return this.crossing(this.apart(open, false), "weighed", open)[0];
  }

  isMet(): boolean {
    return false;
  }

  grounds({ method, drops, isBroken, about }: Finding, claims: readonly Claim[], past: Past): Claim[] {
    const { spots } = this.grid;
    if (isBroken) {
      const options = optionsOf(about?.[0] as Spot);
      return options.flatMap((option) => (past.isOpen(option) ? this.whyNot(option, past) : past.claimAgainst(option)));
    }
    return claims.flatMap((claim) => {
      const spot = spots.owners[optionOf(claim)];
      if (method === "sight")
        return this.why(optionsOf(spot).find((option) => !drops.includes(option)) as Option, past);
      const lost = isValue(claim) ? drops.filter((option) => spots.owners[option] === spot) : [optionOf(claim)];
      const reasons = lost.filter(past.isOpen).flatMap((option) => this.whyNot(option, past));
      return [...reasons, ...earlierExclusions(spots, claim, past)];
    });
  }

  /** The thing of the list that has this one's tick. */
  private partnerOf(thing: number, open: Uint8Array): number {
    const { boxes, size, spots } = this.grid;
    for (let at = this.start; at < this.start + size; at++) {
      const box = boxes[thing][at];
      if (open[box] === 1 && isAlone(open, spots.owners[box], box)) return at;
    }
    return NONE;
  }

  /** The open boxes of things that have no open place in common with this one. */
  private apart(open: Uint8Array, mustBeTicked: boolean): Option[] {
    const { boxes, size } = this.grid;
    const own = boxes[this.thing];
    const end = this.start + size;
    let first = this.start;
    while (first < end && open[own[first]] === 0) first++;
    const found: Option[] = [];
    for (const other of first < end ? this.others : []) {
      if (open[own[other]] === 0) continue;
      const theirs = boxes[other];
      let at = first;
      while (at < end && (open[own[at]] & open[theirs[at]]) === 0) at++;
      if (at === end && (!mustBeTicked || this.partnerOf(other, open) !== NONE)) found.push(own[other]);
    }
    return found;
  }

  private crossing(drops: Option[], method: "full" | "weighed", open: Uint8Array): readonly Finding[] {
    if (drops.length === 0) return NOTHING;
    const effort = method === "full" ? 1 : EFFORTS.pencilling;
    for (const box of drops) {
      const spot = this.grid.spots.owners[box];
      let option = spot.first;
      while (option < spot.end && (open[option] === 0 || drops.includes(option))) option++;
      if (option === spot.end) return [{ method, drops: [], isBroken: true, effort, check: this, about: [spot] }];
    }
    return [{ method, drops, effort, check: this }];
  }

  private placesOf(box: Option): [own: Option, theirs: Option][] {
    const theirs = this.grid.boxes[this.grid.boxes[this.thing].indexOf(box)];
    return this.members.map((own, at) => [own, theirs[this.start + at]]);
  }

  private why(tick: Option, past: Past): Claim[] {
    const wasTicked = (box: Option) => wasAlone(past, this.grid.spots.owners[box], box);
    return (this.placesOf(tick).find((pair) => pair.every(wasTicked)) as Option[]).map(holds);
  }

  private whyNot(cross: Option, past: Past): Claim[] {
    const places = this.placesOf(cross);
    for (const [tick, beside] of [...places, ...places.map((pair) => pair.toReversed())]) {
      const isCarried = !past.isOpen(beside) && wasAlone(past, this.grid.spots.owners[tick], tick);
      if (isCarried) return [holds(tick), past.claimAgainst(beside)];
    }
    const earlier = (a: Option, b: Option) => past.sourceOf(fails(a)) - past.sourceOf(fails(b));
    return places.map((pair) => past.claimAgainst(pair.sort(earlier)[0]));
  }
}

const optionsOf = ({ first, end }: Spot): Option[] => Array.from({ length: end - first }, (_, at) => first + at);
