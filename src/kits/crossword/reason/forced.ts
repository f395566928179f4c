import { Stopped } from "../../../base/budget.ts";
import type { Claim } from "../../../board/layer.ts";
import type { Fact } from "../../../model/model.ts";
import { factOf } from "../facts.ts";
import type { Filler, Outcome } from "../fill/filler.ts";
import type { CrosswordContext } from "../puzzle.ts";
import { fillerFor } from "../search.ts";
import type { Problem } from "../slots.ts";
import { restrictionsOf } from "./trial.ts";

/** Without a timeout, the letters that are neither found in a fill nor ruled out by now are left undecided. */
const EXCLUDING_WORK = 200_000_000;
const FIRST_NODES = 100;

/** Asks whether fills exist, and remembers the letters of those that it meets. */
export class Witnesses {
  /** By square: the letters that some fill has there. */
  readonly letters = new Map<number, Set<string>>();

  constructor(
    private readonly filler: Filler,
    private readonly known: readonly Claim<string>[] = [],
  ) {}

  find(claims: readonly Claim<string>[], nodes = Infinity): Outcome {
    const { filler } = this;
    const outcome = filler.find(restrictionsOf(filler, [...this.known, ...claims]), nodes);
    if (outcome !== "filled") return outcome;
    const words = filler.words();
    // Another fill is most easily found near the last.
    filler.brancher.follow(words);
    filler.network.lettersOf(words).forEach((letter, square) => {
      this.letters.set(square, (this.letters.get(square) ?? new Set<string>()).add(letter));
    });
    return outcome;
  }

  /** After one fill: each square that has the same letter in all, as it is proved. */
  *settled(squares: Iterable<number> = this.letters.keys()): Generator<Claim<string>> {
    for (const cell of [...squares]) {
      const [value, second] = this.letters.get(cell) ?? [];
      if (second === undefined && this.find([{ cell, value, holds: false }]) === "none")
        yield { cell, value, holds: true };
    }
  }
}

/** By square, then letter: the fewest words, across or down, that the crossings leave it. */
function supportOf(filler: Filler): Map<number, Map<string, number>> {
  const { network, domains } = filler;
  const support = new Map<number, Map<string, number>>();
  filler.begin();
  network.slots.forEach(({ squares, table }, slot) => {
    const words = domains.wordsOf(slot);
    squares.forEach((square, at) => {
      const counts = new Map<string, number>();
      for (const word of words) counts.set(table.letterAt(word, at), (counts.get(table.letterAt(word, at)) ?? 0) + 1);
      const other = support.get(square);
      if (other) for (const [letter, count] of counts) counts.set(letter, Math.min(count, other.get(letter) ?? 0));
      support.set(square, counts);
    });
  });
  return support;
}

/** Undefined if there is no fill. The settled squares are exact; the exclusions are as many as the work allows. */
export function forcedIn(problem: Problem, context: CrosswordContext): Fact[] | undefined {
  const filler = fillerFor(problem, context);
  const witnesses = new Witnesses(filler);
  if (problem.typedTwice.length > 0 || witnesses.find([]) === "none") return undefined;
  const { puzzle, alphabet } = problem;
  const proved = puzzle.squares.flatMap(({ text }, cell) => (text ? { cell, value: [...text][0], holds: true } : []));
  try {
    for (const claim of witnesses.settled()) proved.push(claim);
    const settled = new Set(proved.map(({ cell }) => cell));
    const support = supportOf(filler);
    const wordsFor = ({ cell, value }: Claim<string>) => support.get(cell)?.get(value) ?? 0;
    const isOpen = ({ cell, value }: Claim<string>) => !witnesses.letters.get(cell)?.has(value);
    let open = [...witnesses.letters.keys()]
      .filter((cell) => !settled.has(cell))
      .flatMap((cell) => alphabet.letters.map((value) => ({ cell, value, holds: true })))
      .sort((a, b) => wordsFor(a) - wordsFor(b));
    const lastWork = context.options.timeout === undefined ? filler.domains.work + EXCLUDING_WORK : Infinity;
    for (let nodes = FIRST_NODES; open.length > 0 && filler.domains.work < lastWork; nodes *= 4) {
      const decide = (claim: Claim<string>) => {
        if (wordsFor(claim) > 0 && (!isOpen(claim) || filler.domains.work > lastWork)) return false;
        if (wordsFor(claim) > 0 && witnesses.find([claim], nodes + filler.network.cellCount) !== "none") return false;
        proved.push({ ...claim, holds: false });
        return true;
      };
      open = open.filter((claim) => !decide(claim)).filter(isOpen);
    }
    if (open.length > 0) {
      const note = `Every settled square is listed. For ${open.length} letters in the other squares it is still open whether some fill has them; to go on, give --timeout.`;
      context.remark({ undecided: open.length }, note);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    context.remark({ status: error.reason });
  }
  return proved.sort((a, b) => a.cell - b.cell || (a.value < b.value ? -1 : 1)).map((claim) => factOf(puzzle, claim));
}
