import { PuzzleError } from "../../../base/errors.ts";
import type { Random } from "../../../base/random.ts";
import { addStat } from "../../../base/stats.ts";
import { gradePath } from "../../../reason/path.ts";
import { retryForLevel } from "../../../reason/retry.ts";
import { LEVELS, type Level } from "../../../reason/step.ts";
import type { Context, Generated } from "../../kit.ts";
import { writeSudoku } from "../formats/write.ts";
import type { SudokuOptions } from "../options.ts";
import { BOX_HEIGHTS, cellsToText, type Sudoku } from "../puzzle.ts";
import { levelOf, ratingPath } from "../techniques/rate.ts";
import { climb } from "./climb.ts";
import { distanceFromNeeding } from "./distance.ts";
import { Draft } from "./draft.ts";
import { type Request, requestOf } from "./request.ts";

/** Puzzles to try, by size, before a request is declared out of reach. */
const ATTEMPTS: Record<number, number> = { 4: 1000, 6: 20_000, 8: 30_000, 9: 50_000, 12: 3000, 16: 600, 25: 80 };
/** By size: taking givens away at random all but never gets near a number under this. */
const FEWEST_GIVENS: Record<number, number> = { 4: 4, 6: 8, 8: 14, 9: 17, 12: 44, 16: 88, 25: 260 };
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

  /** One random solution, if it gave what was asked for. */
  async attempt(): Promise<{ draft: Draft; level: Level } | undefined> {
    const { request, random, context } = this;
    this.countTry();
    addStat(context.stats, "attempts", 1);
    const draft = new Draft(request, random, context.budget);
    const groups = random.shuffle(request.groups);
    const level = await (request.size <= LARGEST_MINIMAL ? this.minimal(draft, groups) : this.gradual(draft, groups));
    return level && { draft, level };
  }

  private countTry(): void {
    const { size } = this.request;
    const most = ATTEMPTS[size];
    if (this.tried > 0 && this.tried < most && (size > LARGEST_MINIMAL || this.tried % TRIES_BETWEEN_REPORTS === 0))
      this.context.progress(`tried ${this.tried} of at most ${most} puzzles`, this.tried / most);
    this.tried++;
  }

  private async minimal(draft: Draft, groups: readonly number[][]): Promise<Level | undefined> {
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
    return (await this.suits(draft, level)) ? level : undefined;
  }

  /** Takes all that leaves the puzzle simple, then one group at a time until it is hard enough. */
  private async gradual(draft: Draft, groups: readonly number[][]): Promise<Level | undefined> {
    const isSimple = this.ceiling === "easy" ? () => this.levelOf(draft) === "easy" : () => draft.isDeducible();
    for (const group of groups) draft.takeIf(group, isSimple);
    let level = this.levelOf(draft);
    if (await this.suits(draft, level)) return level;
    if (this.ceiling === "easy") return undefined;
    for (const group of groups) {
      const isTaken = draft.takeIf(group, () => {
        if (!draft.isStillUnique(group, GUESSES_FOR_A_GIVEN)) return false;
        level = this.levelOf(draft);
        return rank(level) <= rank(this.ceiling ?? "extreme");
      });
      if (isTaken && (await this.suits(draft, level))) return level;
    }
    return undefined;
  }

  private levelOf(draft: Draft): Level {
    return levelOf(draft, this.context.budget, { ceiling: this.ceiling });
  }

  private async suits(draft: Draft, level: Level): Promise<boolean> {
    const { needs, mostGivens = MOST_GIVENS_AT_25 } = this.request;
    if (draft.givenCount > mostGivens || level !== (this.ceiling ?? level)) return false;
    return !needs || needs.name in (await gradePath(ratingPath(draft, draft.solution, this.context.budget))).techniques;
  }
}

export async function generateSudoku(
  random: Random,
  context: Context<SudokuOptions>,
): Promise<Generated<Sudoku, string>> {
  const request = requestOf(context.options);
  const { size, boxHeight, symbols, difficulty, needs } = request;
  const { givens } = context.options;
  if (givens !== undefined && givens < (FEWEST_GIVENS[size] ?? 0)) {
    throw new PuzzleError(`no ${size}x${size} Sudoku with ${givens} givens is within reach`, {
      fix: `ask for ${FEWEST_GIVENS[size]} or more`,
    });
  }
  const generator = new Generator(request, random, context);
  const makes = `random ${size}x${size} puzzles`;
  const advice = "try another --seed, --size, --givens or --symmetry, or ask for less";
  const wanted = [
    difficulty && `was ${difficulty}`,
    needs && `needed ${needs.name}`,
    givens !== undefined && `had about ${givens} givens`,
  ]
    .filter(Boolean)
    .join(" and ");
  const { draft, level } = await retryForLevel(difficulty, {
    makes,
    advice,
    attempts: ATTEMPTS[size],
    attempt: () => generator.attempt(),
    isSpent: () => generator.tried >= ATTEMPTS[size],
    madeNothing: () =>
      new PuzzleError(`none of ${generator.tried} ${makes} ${wanted || "had few enough givens"}`, { fix: advice }),
  });
  const puzzle = { size, boxHeight, symbols, givens: draft.givens };
  // One line has no room for the shape of its boxes.
  const text = boxHeight === BOX_HEIGHTS[size] ? cellsToText(draft.givens, symbols) : writeSudoku(puzzle, "grid").data;
  return { puzzle, solution: cellsToText(draft.solution, symbols), level, extra: { puzzle: text } };
}
