import { capitalised } from "../../base/english.ts";
import { PuzzleError } from "../../base/errors.ts";
import { intake } from "../../base/intake.ts";
import type { Random } from "../../base/random.ts";
import { parseSize } from "../../board/size.ts";
import { reach } from "../../reason/model-path.ts";
import { retryForLevel } from "../../reason/retry.ts";
import { neededClues } from "../../reason/shrink.ts";
import { LEVELS, type Level } from "../../reason/step.ts";
import type { Engine } from "../../search/engine.ts";
import { Search } from "../../search/search.ts";
import type { Context, Generated } from "../kit.ts";
import { type ClueStyle, ClueWriter } from "./clue-writer.ts";
import { logicModel } from "./model.ts";
import { type LogicPuzzle, type LogicSolution, MOST_POSITIONS } from "./puzzle.ts";
import { readText } from "./reader/text.ts";
import { numberWord } from "./reader/words.ts";
import { solutionOf } from "./solutions.ts";
import { LEVEL_STARTS, logicCourse } from "./teach.ts";
import { THEMES, type Theme } from "./themes.ts";

/** A small grid seldom needs two clues at once. */
const USUAL_SIZES: Record<Level, string> = { easy: "4x3", medium: "4x3", hard: "5x4", expert: "5x5", extreme: "5x5" };
const MOST_CATEGORIES = Math.min(...THEMES.map(({ categories }) => categories.length));
/** Tries for a puzzle of up to 20 items. Larger ones cost more to try, and get fewer. */
const MOST_ATTEMPTS = 120;

/** The styles of clue that tend to make each level. One listed twice is drawn twice as often. */
const STYLES: Record<Level, ClueStyle[]> = {
  easy: ["same", "same", "same", "different", "offset", "before", "neither", "end"],
  medium: ["same", "same", "different", "offset", "before", "near", "either", "neither", "pairs", "between"],
  hard: ["same", "different", "offset", "before", "near", "either", "neither", "pairs", "several", "between", "end"],
  expert: ["different", "offset", "before", "before", "before", "near", "either", "neither", "pairs", "between"],
  extreme: ["different", "before", "before", "before", "near", "near", "either", "between", "between"],
};

const HARD = LEVELS.indexOf("hard");
/** New clues offered in exchange for some of a puzzle's own. */
const CLUES_TRADED = 3;
const TRADES_FOR_A_DRAFT = 6;

/** One solution, and the clues of a proper puzzle for it if there is one yet. */
interface Draft {
  heading: string[];
  writer: ClueWriter;
  clues: string[];
}

function sizeOf(size: number | string): { positions: number; categories: number } {
  const parsed = parseSize(size, (side) => ({ width: side, height: Math.min(side, MOST_CATEGORIES) }));
  const { width: positions = 0, height: categories = 0 } = parsed ?? {};
  if (positions >= 2 && positions <= MOST_POSITIONS && categories >= 2 && categories <= MOST_CATEGORIES)
    return { positions, categories };
  throw new PuzzleError(
    `a generated logic grid has 2 to ${MOST_POSITIONS} positions and 2 to ${MOST_CATEGORIES} categories, not ${size}`,
    {
      fix: "use --size 5, or --size 5x3 for five positions and three categories",
    },
  );
}

export async function generateLogic(random: Random, context: Context): Promise<Generated<LogicPuzzle, LogicSolution>> {
  const { difficulty, size } = context.options;
  const { positions, categories } = sizeOf(size ?? USUAL_SIZES[difficulty ?? "medium"]);
  const engine = await context.engine();
  const theme = random.pick(THEMES);
  let styles = LEVELS.indexOf(difficulty ?? "medium");
  let near: Draft | undefined;
  return retryForLevel(difficulty, {
    makes: `logic grids of ${positions}x${categories}`,
    advice: "try another --size",
    attempts: Math.max(4, Math.round(MOST_ATTEMPTS * Math.min(1, (20 / (positions * categories)) ** 2))),
    attempt(index) {
      const draft = near ?? blankDraft(theme, positions, categories, random);
      const made = properPuzzle(draft, LEVELS[styles], random, engine);
      const level = levelUpTo(difficulty ?? "extreme", made.puzzle, engine);
      const [reached, wanted] = [LEVELS.indexOf(level), LEVELS.indexOf(difficulty ?? level)];
      // The upper levels are narrow, and are sooner reached by trading clues of a neighbour than by chance.
      if (Math.min(reached, wanted) >= HARD) near = { ...draft, clues: made.puzzle.clues.map(({ text }) => text) };
      else if (index % TRADES_FOR_A_DRAFT === 0) near = undefined;
      // Size bears on the level too, so lean towards the styles that make up for it.
      styles = Math.max(0, Math.min(LEVELS.length - 1, styles + Math.sign(wanted - reached)));
      return { ...made, level };
    },
  });
}

/** Steps beyond the wanted level are not sought, so any harder puzzle counts as one level up. */
function levelUpTo(wanted: Level, puzzle: LogicPuzzle, engine: Engine): Level {
  const above = Math.min(LEVELS.indexOf(wanted) + 1, LEVELS.length - 1);
  const course = logicCourse(puzzle);
  const { level, open } = reach(course.model, engine, { ...course, most: LEVEL_STARTS[above - 1] - 0.5 });
  return open.length > 0 ? LEVELS[above] : level;
}

function blankDraft(theme: Theme, positions: number, categories: number, random: Random): Draft {
  const lists = theme.categories
    .slice(0, categories)
    .map(({ values }) => random.shuffle(values.split(" ")).slice(0, positions));
  return { heading: headingOf(theme, lists), writer: new ClueWriter(theme, lists, random), clues: [] };
}

function headingOf({ title, introduction, order, categories }: Theme, lists: readonly string[][]): string[] {
  const count = numberWord(lists[0].length);
  return [
    title,
    introduction.replace("%", capitalised(count)),
    ...("row" in order ? [] : [`${order.name}: ${lists[0].map((_, index) => order.value(index)).join(", ")}`]),
    ...lists.map((values, index) => `${categories[index].name}: ${values.toSorted().join(", ")}`),
  ];
}

/** The clues go through the reader, so the puzzle is just what its English says. */
function read(heading: readonly string[], clues: readonly string[]): LogicPuzzle {
  const [puzzle] = readText(intake([...heading, ...clues.map((text, index) => `${index + 1}. ${text}`)].join("\n")));
  if (puzzle instanceof PuzzleError) throw puzzle;
  return puzzle;
}

/** Writes true clues until they leave one solution, then drops each one that the others make needless. */
function properPuzzle({ heading, writer, clues }: Draft, level: Level, random: Random, engine: Engine) {
  const texts = new Set<string>();
  const { size, categories } = read(heading, []);
  const draws = clues.length > 0 ? CLUES_TRADED : 2 * size * categories.length;
  for (;;) {
    for (let drawn = 0; drawn < draws; drawn++) {
      const text = writer.write(random.pick(STYLES[level]));
      if (text) texts.add(text);
    }
    // The last are the first to be dropped, so the new ones stay if they can.
    const offered = read(heading, [...new Set([...texts, ...clues])]);
    const made = Search.using(logicModel(offered), engine, { selectors: true }, (search) => {
      const selectors = search.encoding.selectors.filter((selector) => selector !== 0);
      for (const selector of selectors) search.solver.freeze(selector);
      const found = search.find({ assumptions: selectors });
      if (!found) throw new Error("true clues contradict each other");
      const ignoreCores = LEVELS.indexOf(level) >= HARD;
      const needed = neededClues(search, found, offered.clues, (_, index) => selectors[index], { ignoreCores });
      if (!needed) return undefined;
      const puzzle = read(heading, random.shuffle(needed.map(({ text }) => text)));
      return { puzzle, solution: solutionOf(offered, found.values) };
    });
    if (made) return made;
  }
}
