import { orError, PuzzleError } from "../../../base/errors.ts";
import type { Random } from "../../../base/random.ts";
import { retryForLevel } from "../../../reason/retry.ts";
import { LEVELS, type Level } from "../../../reason/step.ts";
import type { Generated } from "../../kit.ts";
import type { Fill, Square } from "../crossword.ts";
import { Filler, type Restriction } from "../fill/filler.ts";
import { Improver, onlyWord } from "../fill/improve.ts";
import { allRules, Network } from "../fill/network.ts";
import { FAMILIAR_SCORE } from "../flaws.ts";
import type { CrosswordContext, Puzzle, Terms } from "../puzzle.ts";
import { scoresOf } from "../remarks.ts";
import { fillOf, improve, polish } from "../search.ts";
import { poseProblem } from "../slots.ts";
import { loadLexicon } from "../words/load.ts";
import { Blame } from "./blame.ts";
import { strictEditor } from "./editor.ts";
import { type Layout, layoutsOf } from "./layout.ts";
import { Pattern } from "./pattern.ts";
import { type Plan, planOf } from "./plan.ts";
import { themeOf } from "./theme.ts";

/** A fill's level is that of its rarest word: these are the least scores of easy, medium, hard and expert. */
const LEAST_SCORES = [55, 50, 40, 30];
/** The least scores to try before the whole list, and the share of the work that each gets. */
const FIRST_LEAST_SCORES = [FAMILIAR_SCORE, 40];
const SHARE_OF_A_FIRST_LIST = 0.2;
const MOST_ATTEMPTS = 200;
/** Shaping and filling may take this much work in all, for each square of a 15x15 or larger frame. */
const WORK_FOR_A_SQUARE = 10_000_000;
/** What annealing one square costs, in the same units. */
const ANNEALING_WORK = 60_000;
/** For each square: the work spent on a fill's obscure words, if it has any. */
const WEEDING_WORK = 500_000;
const NODES_FOR_A_SQUARE = 8;
/** A frame that will not fill is reshaped where it failed this many times, before a new one is begun. */
const RESHAPINGS = 6;
/** A frame with no more slots than this is tried with this many opening words. */
const SMALL_FRAME = 24;
const OPENINGS = 10;

const levelOf = (weakest = Infinity): Level => LEVELS[LEAST_SCORES.filter((least) => weakest < least).length];

/**
 * The lists to try in turn. Unless a level is asked for, familiar words come first, and rarer ones are let in only
 * when those have failed.
 */
function leastScores({ difficulty, minScore = -Infinity }: CrosswordContext["options"]): number[] {
  if (difficulty) return [Math.max(minScore, LEAST_SCORES[LEVELS.indexOf(difficulty)] ?? -Infinity)];
  return [...FIRST_LEAST_SCORES.filter((least) => least > minScore), minScore];
}

const lexiconFrom = (minScore: number, context: CrosswordContext) =>
  loadLexicon({ ...context, options: { ...context.options, minScore } });

/** The search with one of those lists. */
interface Stage {
  floor: number;
  terms: Terms;
  plan: Plan;
  layouts: Layout[];
  attempts: number;
}

/** A symmetric, connected frame with its theme entries typed in, and a fill of it. */
export async function generateCrossword(random: Random, context: CrosswordContext): Promise<Generated<Puzzle, Fill>> {
  const { options, budget, stats } = context;
  const floors = leastScores(options);
  const shape = planOf(options, await lexiconFrom(floors[0], context));
  const theme = themeOf(options, shape);
  const editor = strictEditor(theme);
  const blame = new Blame(shape);
  const size = shape.width * shape.height;
  const allWork = WORK_FOR_A_SQUARE * Math.max(225, size);
  const met = { frames: 0, fills: 0, work: 0 };
  let stage: Stage | undefined;
  const stageFrom = async (floor: number): Promise<Stage> => {
    const lexicon = await lexiconFrom(floors[floor], context);
    const plan = planOf(options, lexicon);
    const layouts = layoutsOf(
      theme.map(({ letters }) => letters),
      plan,
      random,
      blame,
    );
    return { floor, terms: { lexicon, maxShared: options.maxShared }, plan, layouts, attempts: 0 };
  };
  const attempt = async (index: number) => {
    const spent = Math.max(met.work / allWork, index / MOST_ATTEMPTS);
    const floor = Math.min(floors.length - 1, Math.floor(spent / SHARE_OF_A_FIRST_LIST));
    if (stage?.floor !== floor) stage = await stageFrom(floor);
    const { terms, plan, layouts } = stage;
    if (layouts.length === 0) return undefined;
    // The best layouts get the most tries.
    const layout = layouts[random.below(Math.min(layouts.length, ++stage.attempts))];
    // Frames with more entries are easier to fill.
    const entries = Math.min(plan.mostEntries, Math.round(plan.entries * (1 + Math.min(met.frames, 40) / 200)));
    const pattern = new Pattern({ ...plan, entries }, layout);
    for (let round = 0; round <= RESHAPINGS; round++) {
      met.work += size * ANNEALING_WORK;
      if (!pattern.anneal(random, budget, round === 0 ? 1 : 0.5)) break;
      context.progress(`trying frame ${++met.frames}`);
      const squares = Array.from(
        pattern.blocks,
        (block, at): Square => (block ? { text: "", block: "solid" } : { text: layout.letters.get(at) ?? "" }),
      );
      const puzzle: Puzzle = { width: plan.width, height: plan.height, squares, terms };
      const problem = orError(() => poseProblem(puzzle, terms));
      // The theme may force a slot that no word is long enough for.
      if (problem instanceof PuzzleError || problem.typedTwice.length > 0) break;
      const filler = new Filler(new Network(problem, { ...allRules(problem), editor }), random, budget, stats);
      const opening = fillFromOpening(filler, size * NODES_FOR_A_SQUARE);
      met.work += filler.domains.work;
      if (!opening) {
        warmFailures(pattern, filler);
        blame.failedToFill(filler, layout);
        continue;
      }
      stats.frames = met.frames;
      met.fills++;
      return finish(puzzle, filler, opening, options.difficulty);
    }
    return undefined;
  };
  return retryForLevel(options.difficulty, {
    makes: "fills from this list",
    advice: "give --words with lower scores, since rare words make a fill harder",
    attempts: MOST_ATTEMPTS,
    attempt,
    isSpent: () => met.work >= allWork || (met.fills > 0 && met.frames > 40),
    madeNothing: () => blame.error(met.frames, theme.length > 0),
  });
}

/**
 * Fills the frame, and returns what the fill was built around; undefined if it found none. Left alone, the search leads
 * to the same few fills of a small frame, so that starts from a good word taken at random.
 */
function fillFromOpening(filler: Filler, nodes: number): Restriction[] | undefined {
  const { network, domains, random } = filler;
  const slots = network.slots.length;
  for (let tries = 0; tries < OPENINGS && slots > 0 && slots <= SMALL_FRAME && filler.begin(); tries++) {
    const slot = random.below(slots);
    const { scores } = network.tables[slot];
    const words = domains.wordsOf(slot);
    const opening = [onlyWord(slot, random.pick(words.filter((word) => scores[word] === scores[words[0]])))];
    if (filler.find(opening, nodes / 4) === "filled") return opening;
  }
  return filler.find([], nodes) === "filled" ? [] : undefined;
}

function warmFailures({ heat }: Pattern, { network, brancher, nodes }: Filler): void {
  const most = Math.max(1, ...brancher.failures);
  // A slot that fails before any guess will fail again, unless it changes.
  const warming = nodes === 0 ? 2 : 0.4;
  network.slots.forEach(({ entry }, slot) => {
    for (const square of entry.squares) heat[square] += (warming * brancher.failures[slot]) / most;
  });
}

/** The fill is bettered, unless that would take away the rare words that were asked for. */
function finish(
  puzzle: Puzzle,
  filler: Filler,
  opening: Restriction[],
  wanted: Level | undefined,
): Generated<Puzzle, Fill> {
  const resultOf = (words: Int32Array) => {
    const solution = fillOf(filler, words);
    // A person is shown the frame and the notes.
    const extra = { ...scoresOf(puzzle, solution), notes: ["Filled as:", ...solution] };
    return { puzzle, solution, level: levelOf(extra.weakestScore), extra };
  };
  const improver = new Improver(filler, filler.words(), opening);
  const rough = resultOf(improver.words);
  polish(improver, filler);
  if (!wanted) improve(improver, filler, WEEDING_WORK * puzzle.squares.length, FAMILIAR_SCORE);
  const polished = resultOf(improver.words);
  return rough.level === wanted && polished.level !== wanted ? rough : polished;
}
