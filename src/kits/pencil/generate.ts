import { PuzzleError } from "../../base/errors.ts";
import type { Random } from "../../base/random.ts";
import type { Size } from "../../board/place.ts";
import { type BoardPuzzle, type BoardSolution, checkBoardSize } from "../../board/puzzle.ts";
import { parseSize } from "../../board/size.ts";
import { parseSymmetry } from "../../board/symmetry.ts";
import { designPuzzle } from "../../reason/design/commission.ts";
import { Search } from "../../search/search.ts";
import type { Context, Generated } from "../kit.ts";
import { type Choice, choiceOf, chosenBy } from "./choice.ts";
import type { PencilOptions } from "./options.ts";
import { blankPuzzle, optionsIn } from "./read.ts";
import { genreOf, modelOf, type Rules } from "./rules.ts";
import { solutionOf } from "./solution.ts";
import { withVariants } from "./variants.ts";

type Setting = Context<PencilOptions>;

function chosen({ options, resources }: Setting, like: Rules | undefined): Choice {
  if (like) return choiceOf(like);
  if (options.genre !== undefined) return chosenBy(options.genre, resources);
  throw new PuzzleError("say which genre to generate", {
    fix: "name one that `cluewright genres` lists, or a rules file",
  });
}

function sizeOf(choice: Choice, given: number | string | undefined): Size | undefined {
  if (given === undefined) return choice.size;
  const size = parseSize(given);
  if (!size) throw new PuzzleError(`"${given}" is not a size`, { fix: "write it like 8 or 10x8" });
  const { isSquare, title } = genreOf(choice);
  checkBoardSize(size, isSquare ? title : undefined);
  return size;
}

/** Of the genre that is asked for, or else under these rules. */
export async function generatePencil(
  random: Random,
  context: Setting,
  like?: Rules,
): Promise<Generated<BoardPuzzle, BoardSolution>> {
  const { options, progress } = context;
  const choice = withVariants(chosen(context, like), options.variant);
  const params = { ...choice.options, ...optionsIn(choice, options) };
  const blank = blankPuzzle({ ...choice, options: params, size: sizeOf(choice, options.size) });
  const genre = genreOf(blank);
  context.remark({ genre: blank.genre });
  const engine = await context.engine();
  // Drafts are not the user's to be warned of.
  const quiet = { ...context, warn() {} };
  const request = {
    genre,
    layers: choice.layers,
    size: blank,
    symmetry: parseSymmetry(options.symmetry ?? "none", blank, genre.title),
    level: options.difficulty,
    compile: (clues: BoardPuzzle["clues"], open?: string[]) =>
      modelOf({ ...blank, clues }, quiet, open ? { open } : { withHints: true }),
    progress,
  };
  const { clues, level } = await designPuzzle(request, engine, random);
  const puzzle = { ...blank, clues };
  return { puzzle, level, solution: onlySolution(puzzle, context, engine) };
}

/** Hints lean on the rules written for them, which a user's file may have wrong. So the real rules are asked again. */
function onlySolution(
  puzzle: BoardPuzzle,
  context: Setting,
  engine: Awaited<ReturnType<Setting["engine"]>>,
): BoardSolution {
  return Search.using(modelOf(puzzle, context), engine, {}, (search) => {
    const found = search.find();
    if (found) search.exclude(found);
    if (found && !search.next()) return solutionOf(puzzle, found.values);
    throw new PuzzleError(`hints finished a puzzle that has ${found ? "several solutions" : "no solution"}`, {
      fix: "check that each rule in a `hint` block follows from the others",
    });
  });
}
