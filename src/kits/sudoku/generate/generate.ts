import { PuzzleError } from "../../../base/errors.ts";
import type { Random } from "../../../base/random.ts";
import { addStat } from "../../../base/stats.ts";
import { LEVELS, type Level } from "../../../reason/step.ts";
import type { Context, Generated } from "../../kit.ts";
import { writeSudoku } from "../formats/write.ts";
import type { SudokuOptions } from "../options.ts";
import { BOX_HEIGHTS, cellsToText, type Sudoku } from "../puzzle.ts";
import { levelOf, rate } from "../techniques/rate.ts";
import { climb } from "./climb.ts";
import { distanceFromNeeding } from "./distance.ts";
import { Draft } from "./draft.ts";
import { type Request, requestOf } from "./request.ts";

/** Puzzles to try, by size, before a request is declared out of reach. */
const ATTEMPTS: Record<number, number> = { 4: 1000, 6: 20_000, 8: 30_000, 9: 50_000, 12: 3000, 16: 600, 25: 80 };
/** Up to this size every needless given goes. Beyond it, that would take long and leave a puzzle nobody can solve. */
const LARGEST_MINIMAL = 9;
const MOST_GIVENS_AT_25 = 320;
/** In a large grid, a given stays if this many guesses do not show it to be needless. */
const GUESSES_FOR_A_GIVEN = 30;
/** A common technique turns up sooner by chance than by climbing towards it. */
const TRIED_BEFORE_CLIMBING = 300;
/** Techniques up to this rating fill a cell, and a climb, which fills singles in bulk, would not see them. */
const HARDEST_PLACING = 2.5;

const TRIES_BETWEEN_REPORTS = 50;

const rank = (level: Level) => LEVELS.indexOf(level);

class Generator {
  /** The puzzles looked at so far. A climb looks at many with one solution. */
  tried = 0;
  /** The hardest level that is of any use. */
  private readonly ceiling: Level | undefined;

  constructor(
    private readonly request: Request,
    private readonly random: Random,
    private readonly context: Context,
  ) {
    this.ceiling = request.difficulty ?? request.needs?.level;
  }

  /** One random solution, and its level if it gave what was asked for. */
  attempt(): { draft: Draft; level: Level | undefined } {
    const { request, random, context } = this;
    this.countTry();
    const draft = new Draft(request, random, context.budget);
    const groups = random.shuffle(request.groups);
    return {
      draft,
      level: request.size <= LARGEST_MINIMAL ? this.minimal(draft, groups) : this.gradual(draft, groups),
    };
  }

  private countTry(): void {
    const { size } = this.request;
    const most = ATTEMPTS[size];
    if (this.tried > 0 && this.tried < most && (size > LARGEST_MINIMAL || this.tried % TRIES_BETWEEN_REPORTS === 0))
      this.context.progress(`tried ${this.tried} of at most ${most} puzzles`, this.tried / most);
    this.tried++;
  }

  private minimal(draft: Draft, groups: readonly number[][]): Level | undefined {
    draft.takeNeedless(groups);
    const { needs, difficulty } = this.request;
    if (needs && needs.rating > HARDEST_PLACING && this.tried > TRIED_BEFORE_CLIMBING) {
      const distance = () => {
        this.countTry();
        return distanceFromNeeding(draft, needs, difficulty ?? needs.level, this.context.budget);
      };
      if (!climb(draft, groups, distance, this.random)) return undefined;
    }
    const level = this.levelOf(draft);
    return this.suits(draft, level) ? level : undefined;
  }

  /** Takes all that leaves the puzzle simple, then one group at a time until it is hard enough. */
  private gradual(draft: Draft, groups: readonly number[][]): Level | undefined {
    const isSimple = this.ceiling === "easy" ? () => this.levelOf(draft) === "easy" : () => draft.isDeducible();
    for (const group of groups) draft.takeIf(group, isSimple);
    let level = this.levelOf(draft);
    if (this.suits(draft, level)) return level;
    if (this.ceiling === "easy") return undefined;
    for (const group of groups) {
      const isTaken = draft.takeIf(group, () => {
        if (!draft.isStillUnique(group, GUESSES_FOR_A_GIVEN)) return false;
        level = this.levelOf(draft);
        return rank(level) <= rank(this.ceiling ?? "extreme");
      });
      if (isTaken && this.suits(draft, level)) return level;
    }
    return undefined;
  }

  private levelOf(draft: Draft): Level {
    return levelOf(draft, this.context.budget, { ceiling: this.ceiling });
  }

  private suits(draft: Draft, level: Level): boolean {
    const { needs } = this.request;
    if (draft.givenCount > MOST_GIVENS_AT_25 || level !== (this.ceiling ?? level)) return false;
    return !needs || rate(draft, draft.solution, this.context.budget).techniques.has(needs.name);
  }
}

export function generateSudoku(random: Random, context: Context<SudokuOptions>): Generated<Sudoku, string> {
  const request = requestOf(context.options);
  const { size, boxHeight, symbols, difficulty, needs } = request;
  const generator = new Generator(request, random, context);
  while (generator.tried < ATTEMPTS[size]) {
    const { draft, level } = generator.attempt();
    addStat(context.stats, "attempts", 1);
    if (level) {
      const puzzle = { size, boxHeight, symbols, givens: draft.givens };
      // One line has no room for the shape of its boxes.
      const text =
        boxHeight === BOX_HEIGHTS[size] ? cellsToText(draft.givens, symbols) : writeSudoku(puzzle, "grid").data;
      return { puzzle, solution: cellsToText(draft.solution, symbols), level, extra: { puzzle: text } };
    }
  }
  const wanted = [difficulty && `was ${difficulty}`, needs && `needed ${needs.name}`].filter(Boolean).join(" and ");
  throw new PuzzleError(
    `none of ${generator.tried} random ${size}x${size} puzzles ${wanted || "had few enough givens"}`,
    {
      fix: "try another --seed, --size or --symmetry, or ask for less",
    },
  );
}
