import { PuzzleError } from "../../../base/errors.ts";
import type { Filler } from "../fill/filler.ts";
import type { Layout, Setbacks } from "./layout.ts";
import type { Plan } from "./plan.ts";

const PARTS = [
  ["the top left corner", "the top", "the top right corner"],
  ["the left side", "the centre", "the right side"],
  ["the bottom left corner", "the bottom", "the bottom right corner"],
];

type Tally = Map<string, number>;

const add = (tally: Tally, name: string, amount: number) => tally.set(name, (tally.get(name) ?? 0) + amount);
const worst = (tally: Tally): string | undefined => [...tally].sort(([, a], [, b]) => b - a)[0]?.[0];

/** Keeps count of where attempts went wrong, so that a failure can say what to change. */
export class Blame implements Setbacks {
  private readonly homeless: Tally = new Map();
  private readonly crossed: Tally = new Map();
  private readonly parts: Tally = new Map();

  constructor(private readonly plan: Plan) {}

  foundNoRoom(word: string): void {
    add(this.homeless, word, 1);
  }

  /** Squares of a frame that no entry could be put through. */
  failedAt(squares: readonly number[], amount: number, { starts }: Layout): void {
    const { width, height } = this.plan;
    const middle = squares[squares.length >> 1];
    add(
      this.parts,
      PARTS[Math.floor((3 * middle) / (width * height))][Math.floor((3 * (middle % width)) / width)],
      amount,
    );
    for (const [word, first] of starts) {
      const square = squares.find((at) => at >= first && at < first + word.length);
      if (square !== undefined) add(this.crossed, `the ${word[square - first]} of ${word}`, amount);
    }
  }

  failedToFill({ network, brancher }: Filler, layout: Layout): void {
    const total = Math.max(
      1,
      brancher.failures.reduce((a, b) => a + b, 0),
    );
    for (const [slot, { entry }] of network.slots.entries())
      this.failedAt(entry.squares, brancher.failures[slot] / total, layout);
  }

  error(frames: number, isThemed: boolean): PuzzleError {
    const { width, height, exact, entries } = this.plan;
    const wishes = [...(exact ? [`${entries} entries`] : []), ...(isThemed ? ["this theme"] : [])];
    const frame = `${width}x${height} frame${wishes.length > 0 ? ` with ${wishes.join(" and ")}` : ""}`;
    const [homeless, crossed, part] = [worst(this.homeless), worst(this.crossed), worst(this.parts)];
    if (homeless && !part) {
      return new PuzzleError(`the theme entry ${homeless} found no room in a symmetric ${width}x${height} frame`, {
        fix: "leave out an entry, pair it with one of its length, or change --size or --symmetry",
      });
    }
    const where = crossed ? `: most often, no entry could cross ${crossed}` : part ? `: ${part} failed most often` : "";
    if (frames === 0) {
      return new PuzzleError(`no symmetric, connected ${frame} was found for the words in this list${where}`, {
        fix: "change --size, --word-count or --theme",
      });
    }
    return new PuzzleError(`no ${frame} could be filled from this list, in ${frames} tries${where}`, {
      fix: `${crossed ? "change that entry, " : ""}raise --word-count, lower --min-score or give more --words`,
    });
  }
}
