import type { Budget } from "../../base/budget.ts";
import { type LockPuzzle, within } from "./puzzle.ts";

/** Past this many, states are worked out again in place of being remembered. */
const MOST_REMEMBERED = 3_000_000;

/**
 * Fills the code from the left. What is left to decide depends only on how often each symbol has been used, up to the
 * most that any guess holds, and on each clue's tally of well-placed symbols; so equal states are counted once.
 * Whether the totals can still be met does not depend on order at all, and is settled first.
 */
export class CodeSearch {
  /** Solutions so far. */
  total = 0;
  private readonly code: number[] = [];
  private readonly used: number[];
  private readonly placed: number[];
  private readonly correct: number[];
  /** For each symbol: the most copies that make a difference, and the worth of one in `usedKey`. */
  private readonly caps: number[];
  private readonly weights: number[];
  /** The clues that gain from the nth copy of a symbol, and from a symbol at a place. */
  private readonly matching: number[][][];
  private readonly placing: number[][][];
  private readonly placedWeights: number[];
  private readonly meetable = new Map<number, boolean>();
  private readonly counts = new Map<number | string, number>();
  private readonly placedStates: number;
  /** How many ways there are to have used the symbols. */
  readonly usedStates: number;

  constructor(
    private readonly puzzle: LockPuzzle,
    private readonly budget: Budget,
  ) {
    const { clues, length, repeats } = puzzle;
    const symbols = [...puzzle.symbols];
    const cluesWhere = (test: (guess: string) => boolean) =>
      clues.flatMap(({ guess }, index) => (test(guess) ? [index] : []));
    const copies = (guess: string, symbol: string) => guess.split(symbol).length - 1;
    this.caps = symbols.map((symbol) =>
      repeats ? Math.max(0, ...clues.map(({ guess }) => copies(guess, symbol))) : 1,
    );
    this.matching = symbols.map((symbol) =>
      Array.from({ length }, (_, copy) => cluesWhere((guess) => copies(guess, symbol) > copy)),
    );
    this.placing = symbols.map((symbol) =>
      Array.from({ length }, (_, place) => cluesWhere((guess) => guess[place] === symbol)),
    );
    [this.weights, this.usedStates] = mixedRadix(this.caps);
    [this.placedWeights, this.placedStates] = mixedRadix(clues.map(({ placed }) => placed.max));
    this.used = symbols.map(() => 0);
    this.placed = clues.map(() => 0);
    this.correct = clues.map(() => 0);
  }

  /** Finds solutions until there are `limit`; true if it ran out first. Without `found`, it may count past the limit. */
  run(limit: number, found?: (code: string) => void): boolean {
    if (this.canMeetTotals(0, 0)) this.fill(0, 0, 0, limit, found);
    return this.total < limit;
  }

  private fill(place: number, usedKey: number, placedKey: number, limit: number, found?: (code: string) => void): void {
    const { puzzle, placed, correct } = this;
    const { clues, length } = puzzle;
    this.budget.tick();
    for (let index = 0; index < clues.length; index++) {
      const wanted = clues[index].placed;
      if (placed[index] > wanted.max || placed[index] + length - place < wanted.min) return;
    }
    if (place === length) {
      if (!clues.every(({ misplaced }, index) => within(correct[index] - placed[index], misplaced))) return;
      this.total++;
      found?.(this.code.map((symbol) => puzzle.symbols[symbol]).join(""));
      return;
    }
    const key = this.keyOf(place, usedKey, placedKey);
    const known = this.counts.get(key);
    if (known === 0 || (known !== undefined && !found)) {
      this.total += known;
      return;
    }
    const before = this.total;
    for (let symbol = 0; symbol < this.used.length && this.total < limit; symbol++) {
      if (!puzzle.repeats && this.used[symbol] > 0) continue;
      const nextKey = usedKey + this.use(symbol);
      if (this.canMeetTotals(place + 1, nextKey)) {
        let gained = 0;
        for (const clue of this.placing[symbol][place]) {
          placed[clue]++;
          gained += this.placedWeights[clue];
        }
        this.code[place] = symbol;
        this.fill(place + 1, nextKey, placedKey + gained, limit, found);
        for (const clue of this.placing[symbol][place]) placed[clue]--;
      }
      this.release(symbol);
    }
    if (this.counts.size < MOST_REMEMBERED) this.counts.set(key, this.total - before);
  }

  private keyOf(place: number, usedKey: number, placedKey: number): number | string {
    const places = this.puzzle.length;
    if (this.usedStates * this.placedStates * places > Number.MAX_SAFE_INTEGER)
      return `${place} ${this.usedState(usedKey)} ${this.placed}`;
    return (placedKey * this.usedStates + usedKey) * places + place;
  }

  private usedState(usedKey: number): number | string {
    return this.usedStates > Number.MAX_SAFE_INTEGER ? this.used.join() : usedKey;
  }

  private canMeetTotals(place: number, usedKey: number): boolean {
    const { clues, length, repeats } = this.puzzle;
    const key = usedKey * (length + 1) + place;
    const known = this.meetable.get(key);
    if (known !== undefined) return known;
    this.budget.tick();
    const inReach = clues.every(
      ({ correct }, index) => this.correct[index] <= correct.max && this.correct[index] + length - place >= correct.min,
    );
    let meetable = inReach && place === length;
    for (let symbol = 0; inReach && !meetable && symbol < this.used.length; symbol++) {
      if (!repeats && this.used[symbol] > 0) continue;
      meetable = this.canMeetTotals(place + 1, usedKey + this.use(symbol));
      this.release(symbol);
    }
    if (this.meetable.size < MOST_REMEMBERED && this.usedStates * (length + 1) <= Number.MAX_SAFE_INTEGER)
      this.meetable.set(key, meetable);
    return meetable;
  }

  /** Gives what one more copy adds to the key of the symbols used. */
  private use(symbol: number): number {
    const copy = this.used[symbol]++;
    for (const clue of this.matching[symbol][copy]) this.correct[clue]++;
    return copy < this.caps[symbol] ? this.weights[symbol] : 0;
  }

  private release(symbol: number): void {
    for (const clue of this.matching[symbol][--this.used[symbol]]) this.correct[clue]--;
  }
}

/** The worth of each digit of a number whose digits go up to these, and how many such numbers there are. */
function mixedRadix(largest: readonly number[]): [weights: number[], states: number] {
  let states = 1;
  const weights = largest.map((most) => {
    const weight = states;
    states *= most + 1;
    return weight;
  });
  return [weights, states];
}
