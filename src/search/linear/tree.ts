// Branch and bound. A box is dropped only by a proof in integers, or once it holds one point, which has been judged.
import type { Bounder } from "./bounder.ts";
import { Branching, type Split } from "./branching.ts";
import { Frontier, type Node } from "./frontier.ts";
import type { Column, Program } from "./program.ts";

const WIDEST_HELPER = 1000;
const MOST_WAITING = 100_000;
/** Rounding cuts slow every node down, so they are tried only once the tree has proved large. */
const STRENGTHENING = { nodes: 150, growth: 8, fewestNodes: 3, wideGap: 0.15 };
const DIVES = { betweenHopeful: 20, beforeTrying: 1 };
const CUT_ROUNDS = { root: 100, below: 2 };

/** Whoever the search is for. */
export interface Judge {
  /** The columns whose values settle all the unknowns. */
  readonly deciding: readonly Column[];
  /** Whether it wants all that cost no more than `most`, rather than ever better points. */
  readonly isListing: boolean;
  /** Points that cost more are not wanted. It never rises. */
  most(): number;
  /** Whether `most` comes from a solution, and a wide gap to it is worth cuts at once. */
  mayCutEarly(): boolean;
  /** Is told the bound on the whole program, while the prover still holds its proof. */
  noteRoot(bound: number): void;
  /** Is shown a point that may or may not be a solution. False to pause the search. */
  consider(point: Float64Array): boolean;
}

export class Tree {
  nodes = 0;
  /** How often it has started afresh, with better rows. */
  restarts = 0;
  private frontier: Frontier;
  private readonly branching: Branching;
  private current: Node | undefined;
  /** The other half of the current node's parent, not yet in the frontier. */
  private sibling: Node | undefined;
  private strengthenAt = STRENGTHENING.nodes;
  private dives = 0;
  private hasTriedCuts = false;
  private isPaused = false;

  constructor(
    program: Program,
    private readonly bounder: Bounder,
    private readonly judge: Judge,
  ) {
    this.frontier = new Frontier(judge.isListing ? 0 : MOST_WAITING);
    // Splitting a wide column that only follows from the unknowns could go on far longer than trying them all.
    const maySplit = program.lows.map((low, column) => program.highs[column] - low <= WIDEST_HELPER);
    for (const column of judge.deciding) maySplit[column] = true;
    this.branching = new Branching(bounder.basis, maySplit);
    if (!program.isContradicted) this.frontier.add({ narrowings: [], bound: Number.NEGATIVE_INFINITY });
  }

  /** No point that is still wanted costs less. */
  get bound(): number {
    return Math.min(this.frontier.leastBound, ...[this.current, this.sibling].flatMap((node) => node?.bound ?? []));
  }

  /** True once no box is left. */
  search(untilWork: number): boolean {
    for (this.isPaused = false; !this.isPaused; ) {
      if (this.isDueForCuts) this.strengthen();
      const node = this.current ?? this.resume();
      if (!node) return true;
      const bound = this.bounder.bound(this.judge.most(), untilWork);
      if (bound === undefined) break;
      this.current = undefined;
      this.nodes++;
      if (!node.parent && Number.isFinite(bound)) this.judge.noteRoot(bound);
      if (node.origin) this.branching.record(node.origin.split, node.origin.isUp, bound - node.bound);
      node.bound = Math.max(node.bound, bound);
      const { sibling } = this;
      this.sibling = undefined;
      // A dive that fails goes on in the other half, since solutions are found at the bottom of dives.
      const isDeadEnd = bound === Number.POSITIVE_INFINITY;
      if (sibling && isDeadEnd) this.load(sibling);
      else if (sibling) this.frontier.add(sibling);
      if (this.isWanted(node)) this.divide(node);
    }
    return false;
  }

  private isWanted(node: Node): boolean {
    return node.bound <= this.judge.most();
  }

  /** Branching alone will not close a wide gap, so then they are tried at once. */
  private get isDueForCuts(): boolean {
    const { judge, nodes } = this;
    if (judge.isListing) return false;
    if (nodes >= this.strengthenAt) return !this.current;
    if (this.hasTriedCuts || nodes < STRENGTHENING.fewestNodes || !judge.mayCutEarly()) return false;
    return judge.most() - this.bound > STRENGTHENING.wideGap * Math.abs(judge.most());
  }

  private resume(): Node | undefined {
    this.dives++;
    let node = this.frontier.take();
    while (node && !this.isWanted(node)) node = this.frontier.take();
    return node && this.load(node);
  }

  private load(node: Node): Node {
    this.bounder.reset();
    for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) this.apply(ancestor.narrowings);
    return this.enter(node);
  }

  /** With better rows, a new tree is smaller than what is left of the old one. */
  private strengthen(): void {
    const { bound } = this;
    if (this.nodes >= this.strengthenAt) this.strengthenAt *= STRENGTHENING.growth;
    this.hasTriedCuts = true;
    for (const node of [this.sibling, this.current]) if (node) this.frontier.add(node);
    this.sibling = this.current = undefined;
    if (bound > this.judge.most() || !this.bounder.strengthen(this.judge.most(), bound)) return;
    this.restarts++;
    this.frontier = new Frontier(MOST_WAITING);
    this.frontier.add({ narrowings: [], bound: Number.NEGATIVE_INFINITY });
  }

  private enter(node: Node): Node {
    this.apply(node.narrowings);
    this.bounder.begin(node.parent ? CUT_ROUNDS.below : CUT_ROUNDS.root);
    this.current = node;
    return node;
  }

  private apply(narrowings: readonly number[]): void {
    const { lows, highs } = this.bounder.basis;
    for (let at = 0; at < narrowings.length; at += 3) {
      const column = narrowings[at];
      lows[column] = Math.max(lows[column], narrowings[at + 1]);
      highs[column] = Math.min(highs[column], narrowings[at + 2]);
    }
  }

  /** Goes on into one half, whose basis is nearly the one at hand, and leaves the other for later. */
  private divide(node: Node): void {
    const { lows, highs } = this.bounder.basis;
    this.bounder.prover.narrow(this.judge.most(), (...narrowing) => node.narrowings.push(...narrowing));
    this.apply(node.narrowings);
    const split = this.splitAtFraction(node) ?? this.judgeWholePoint(node);
    if (!split) return;
    const { column, last, value } = split;
    const [down, up] = [false, true].map((isUp) => ({
      parent: node,
      narrowings: isUp ? [column, last + 1, highs[column]] : [column, lows[column], last],
      bound: node.bound,
      origin: { split, isUp },
    }));
    const isUpFirst = value > last + 0.3;
    this.sibling = isUpFirst ? down : up;
    this.enter(isUpFirst ? up : down);
  }

  private splitAtFraction(node: Node): Split | undefined {
    const { branching, bounder } = this;
    const { lows, highs } = bounder.basis;
    if (this.dives % DIVES.betweenHopeful === 1) return branching.mostHopeful();
    const tryOut = ({ column, last }: Split, isUp: boolean) =>
      bounder.estimate(column, isUp ? last + 1 : lows[column], isUp ? highs[column] : last) - node.bound;
    return branching.mostTelling(this.dives > DIVES.beforeTrying ? tryOut : undefined);
  }

  /** It gives the split to go on with, if the box may hold something else that is wanted. */
  private judgeWholePoint(node: Node): Split | undefined {
    const { judge } = this;
    const { lows, highs, values, columnCount } = this.bounder.basis;
    const split = this.branching.amongOpen(judge.deciding);
    if (split && judge.isListing) return split;
    const nearest = (value: number, column: Column) =>
      Math.min(Math.max(Math.round(value) || 0, lows[column]), highs[column]);
    this.isPaused = !judge.consider(values.slice(0, columnCount).map(nearest));
    return this.isWanted(node) ? split : undefined;
  }
}
