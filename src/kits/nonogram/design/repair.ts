import type { Random } from "../../../base/random.ts";
import type { Context } from "../../kit.ts";
import { BLANK, type Picture, puzzleOf } from "../puzzle.ts";
import { Board } from "../solver/board.ts";
import { probe } from "../solver/probe.ts";
import { findPictures } from "../solver/search.ts";
import type { Design } from "./reduce.ts";

/** What must be enough to solve the repaired puzzle. */
export type Standard = "line logic" | "probing" | "search";

/** Cells times changes tried, in one round and in the last pass. It bounds the work without the clock. */
const TRIAL_WORK = { "line logic": 300_000, probing: 20_000, search: 8000 };
const PRUNING_ROUNDS = 10;
const PROBING_WORK = 100_000;
/** With more cells open than this, a search could take long, so the picture is repaired further first. */
const MOST_CELLS_SEARCHED = 450;
/** Cells in doubt that are this far apart are mended independently when the picture is large. */
const PATCH_SIDE = 12;

export interface Brief extends Design {
  /** False for a random picture, which is not worth the work of keeping it as it is. */
  faithful: boolean;
  /** The cells that a symmetry keeps the same as this one, and the cell itself. */
  twins(cell: number): number[];
}

interface Change {
  cell: number;
  colour: number;
}

/**
 * Changes few cells of a design until it has one solution, found by the given standard. Each round takes the change
 * that leaves the fewest cells in doubt; at the end, every change that can be taken back is.
 */
export class Repair {
  private readonly picture: Picture;
  private readonly trials: number;

  constructor(
    private readonly design: Brief,
    private readonly standard: Standard,
    private readonly random: Random,
    private readonly context: Context,
  ) {
    this.picture = design.picture.slice();
    this.trials = Math.min(design.faithful ? 1000 : 2, Math.ceil(TRIAL_WORK[standard] / this.picture.length));
  }

  async run(): Promise<Picture> {
    const { picture, design } = this;
    for (let doubts = await this.doubts(); doubts.length > 0; doubts = await this.doubts()) {
      const patches = this.onePerPatch(doubts);
      if (patches.length > 2 * this.trials) for (const cell of patches) this.make(this.changeAt(cell));
      else await this.makeBestChange(doubts);
    }
    const changed = this.random.shuffle([...picture.keys()].filter((cell) => picture[cell] !== design.picture[cell]));
    for (const cell of design.faithful ? changed.slice(0, PRUNING_ROUNDS * this.trials) : []) {
      const undone = { cell, colour: design.picture[cell] };
      if ((await this.doubtsAfter(undone)) === 0) this.make(undone);
    }
    return picture;
  }

  private async makeBestChange(doubts: readonly number[]): Promise<void> {
    const near = this.random.shuffle([...new Set(doubts.flatMap((cell) => this.neighbours(cell)))]);
    const cells = [...new Set([...this.random.shuffle([...doubts]), ...near])];
    // A cell is changed once, unless no other is left. That, and adding ink when nothing helps, is why this ends.
    const untouched = cells.filter((cell) => this.picture[cell] === this.design.picture[cell]);
    const blank = doubts.filter((cell) => this.picture[cell] === BLANK);
    let best = { change: this.changeAt(this.random.pick(blank.length > 0 ? blank : doubts)), doubts: doubts.length };
    for (const cell of untouched.slice(0, this.trials)) {
      const change = this.changeAt(cell);
      const left = await this.doubtsAfter(change);
      if (left < best.doubts) best = { change, doubts: left };
      if (left === 0) break;
    }
    this.make(best.change);
  }

  private make({ cell, colour }: Change): void {
    for (const twin of this.design.twins(cell)) this.picture[twin] = colour;
  }

  /** Takes a neighbour's colour where one differs, so that the change extends a shape and adds no speck. */
  private changeAt(cell: number): Change {
    const own = this.picture[cell];
    const others = this.neighbours(cell)
      .map((next) => this.picture[next])
      .filter((colour) => colour !== own);
    return { cell, colour: others.length > 0 ? this.random.pick(others) : own === BLANK ? 1 : BLANK };
  }

  private neighbours(cell: number): number[] {
    const { width } = this.design;
    const beside = [
      cell % width > 0 ? cell - 1 : -1,
      cell % width < width - 1 ? cell + 1 : -1,
      cell - width,
      cell + width,
    ];
    return beside.filter((next) => next >= 0 && next < this.picture.length);
  }

  private onePerPatch(doubts: readonly number[]): number[] {
    const { width } = this.design;
    const patchOf = (cell: number) =>
      Math.floor(cell / width / PATCH_SIDE) * width + Math.floor((cell % width) / PATCH_SIDE);
    const fillable = doubts.filter(
      (cell) => this.picture[cell] === BLANK && this.neighbours(cell).some((next) => this.picture[next] !== BLANK),
    );
    return [...new Map(this.random.shuffle(fillable).map((cell) => [patchOf(cell), cell])).values()];
  }

  private async doubtsAfter({ cell, colour }: Change): Promise<number> {
    const before = this.picture[cell];
    this.make({ cell, colour });
    const { length } = await this.doubts();
    this.make({ cell, colour: before });
    return length;
  }

  private async doubts(): Promise<number[]> {
    const { design, picture, standard, context } = this;
    const puzzle = puzzleOf(design, design.colours, picture);
    const board = new Board(puzzle, context.budget);
    board.propagate();
    if (standard !== "line logic") probe(board, PROBING_WORK);
    const open = board.openCells();
    if (standard !== "search" || open.length === 0 || open.length > MOST_CELLS_SEARCHED) return open;
    const found: Picture[] = [];
    await findPictures(puzzle, 2, (build) => found.push(build()), context);
    return open.filter((cell) => found.some((other) => other[cell] !== picture[cell]));
  }
}
