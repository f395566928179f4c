import type { Random } from "../../../base/random.ts";
import { oddSides, type Plan } from "./plan.ts";
import { scarcityOf } from "./scarcity.ts";

/** Where the theme lies, and what that settles of the frame. */
export interface Layout {
  letters: Map<number, string>;
  /** By square: whether it is a block. */
  fixed: Map<number, boolean>;
  /** Each theme entry's first square. */
  starts: Map<string, number>;
}

/** Hears why a layout was given up. */
export interface Setbacks {
  foundNoRoom(word: string): void;
  failedAt(squares: readonly number[], amount: number, layout: Layout): void;
}

const DRAWS = 240;
/** Costs, in the annealer's units. An entry costs `OPENNESS` times its length squared. */
const BLOCK = 5;
const OPENNESS = 0.3;
/** For a theme letter with another straight below it, since every entry through one must take both. */
const STACKING = 8;
/** For an entry in the first or second row from the edge, where solvers do not look for a theme. */
const AT_THE_EDGE = 30;

/** Words of equal length go in twos, so that each can face the other. */
function inPairs(words: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const word of words) {
    const single = groups.find((group) => group.length === 1 && group[0].length === word.length);
    if (single) single.push(word);
    else groups.push([word]);
  }
  return groups;
}

class Draft implements Layout {
  readonly letters = new Map<number, string>();
  readonly fixed = new Map<number, boolean>();
  readonly starts = new Map<string, number>();

  constructor(private readonly plan: Plan) {
    // A British frame is a lattice: entries run along every other row and column.
    if (plan.style === "british")
      for (let at = 0; at < plan.width * plan.height; at++) if (oddSides(at, plan) === 2) this.fix(at, true);
  }

  /** Lays a word across, with a block at each end and every block that those force. False if it does not fit. */
  lay(word: string, first: number): boolean {
    const { width } = this.plan;
    const squares = Array.from(word, (_, at) => first + at);
    const ends = [first % width > 0 ? first - 1 : -1, (first % width) + word.length < width ? first + word.length : -1];
    if (squares.some((square) => this.letters.has(square))) return false;
    for (const [at, square] of squares.entries()) this.letters.set(square, word[at]);
    this.starts.set(word, first);
    return squares.every((at) => this.fix(at, false)) && ends.every((at) => at < 0 || this.block(at));
  }

  /** How hard it looks to build a frame around this. Infinite if some column has no words that cross the theme. */
  cost(setbacks: Setbacks): number {
    const { width, height, style } = this.plan;
    let cost = STACKING * [...this.letters.keys()].filter((square) => this.letters.has(square + width)).length;
    for (const first of this.starts.values())
      if (Math.min(Math.floor(first / width), height - 1 - Math.floor(first / width)) < 2) cost += AT_THE_EDGE;
    for (let column = 0; column < width && cost < Infinity; column += style === "british" ? 2 : 1) {
      const squares = Array.from({ length: height }, (_, row) => row * width + column);
      cost += this.cheapestCut(squares);
      if (cost === Infinity) setbacks.failedAt(squares, 1, this);
    }
    return cost;
  }

  /** The cost of the best way to cut a column into entries, with its partner cut alike. */
  private cheapestCut(squares: readonly number[]): number {
    const { fixed, letters, plan } = this;
    const costOf = (run: number[]) => {
      if (run.length < 3) return run.length === 0 ? 0 : Infinity;
      const facing = run.map(plan.partner).sort((a, b) => a - b);
      return (
        OPENNESS * run.length * run.length + (scarcityOf(run, letters, plan) + scarcityOf(facing, letters, plan)) / 2
      );
    };
    // By square: the least cost of all before it, if it starts the column or follows a block.
    const least = [0];
    for (let end = 0; end <= squares.length; end++) {
      least[end + 1] = Infinity;
      if (fixed.get(squares[end]) === false) continue;
      for (let start = end; start >= 0 && (start === end || !fixed.get(squares[start])); start--) {
        if (least[start] < Infinity)
          least[end + 1] = Math.min(least[end + 1], least[start] + costOf(squares.slice(start, end)) + BLOCK);
      }
    }
    return least[squares.length + 1];
  }

  /** Fixes a square and its partner. False if either is already fixed the other way. */
  private fix(square: number, isBlock: boolean): boolean {
    return [square, this.plan.partner(square)].every(
      (at) => this.fixed.get(at) !== !isBlock && this.fixed.set(at, isBlock),
    );
  }

  /** In an American frame, a gap too short for an entry, between a block and the edge, is blocks too. */
  private block(square: number): boolean {
    if (this.fixed.get(square) === true) return true;
    if (!this.fix(square, true)) return false;
    const { width, height, style } = this.plan;
    const [row, column] = [Math.floor(square / width), square % width];
    const toEdges = [
      [-1, column],
      [1, width - 1 - column],
      [-width, row],
      [width, height - 1 - row],
    ];
    return style === "british" || toEdges.every(([step, gap]) => gap === 0 || gap > 2 || this.block(square + step));
  }
}

/** A layout, or else the word that found no room. */
function draw(words: readonly string[], plan: Plan, random: Random): Draft | string {
  const { width, height, style, partner } = plan;
  const draft = new Draft(plan);
  const halfTurn = partner(0) === width * height - 1;
  const mirrored = partner(0) === width - 1;
  const shuffled = random.shuffle([...words]);
  const groups = halfTurn ? inPairs(shuffled) : shuffled.map((word) => [word]);
  const step = style === "british" ? 2 : 1;
  const canCentre = (word: string) => (width - word.length) % (2 * step) === 0;
  const middle = (height - 1) / 2;
  const central = groups.find(([word, other]) => halfTurn && !other && canCentre(word) && middle % step === 0);
  if (central && !draft.lay(central[0], middle * width + (width - central[0].length) / 2)) return central[0];
  const spread = groups.filter((group) => group !== central);
  const span = halfTurn ? Math.floor(height / 2) : height;
  for (const [index, [word, other]] of spread.entries()) {
    const row = Math.floor((((index + random.fraction()) / spread.length) * (span + 0.99)) / step) * step;
    const slack = width - word.length;
    const column = mirrored && canCentre(word) ? slack / 2 : random.pick([0, 0, slack, slack, random.below(slack + 1)]);
    const first = Math.min(row, height - 1) * width + column;
    if (!draft.lay(word, first)) return word;
    if (other !== undefined && !draft.lay(other, partner(first + word.length - 1))) return other;
  }
  return draft;
}

/** Ways to lay the theme across and spread down the frame, the most promising first. */
export function layoutsOf(words: readonly string[], plan: Plan, random: Random, setbacks: Setbacks): Layout[] {
  if (words.length === 0) return [new Draft(plan)];
  const drafts = new Map<string, Draft>();
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const draft = draw(words, plan, random);
    if (typeof draft === "string") setbacks.foundNoRoom(draft);
    else drafts.set(words.map((word) => draft.starts.get(word)).join(), draft);
  }
  const costed = [...drafts.values()].map((draft) => ({ draft, cost: draft.cost(setbacks) }));
  return costed
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ draft }) => draft);
}
