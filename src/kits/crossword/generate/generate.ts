import { PuzzleError } from "../../../base/errors.ts";
import type { Random } from "../../../base/random.ts";
import { retryForLevel } from "../../../reason/retry.ts";
import { LEVELS, type Level } from "../../../reason/step.ts";
import type { Generated } from "../../kit.ts";
import type { Fill, Square } from "../crossword.ts";
import { Filler, type Restriction } from "../fill/filler.ts";
import { Improver, onlyWord } from "../fill/improve.ts";
import { allRules, Network } from "../fill/network.ts";
import type { CrosswordContext, Puzzle, Terms } from "../puzzle.ts";
import { scoresOf } from "../remarks.ts";
import { fillOf, polish } from "../search.ts";
import { poseProblem } from "../slots.ts";
import { loadLexicon } from "../words/load.ts";
import { tableOf } from "../words/table.ts";
import { Pattern, type Plan } from "./pattern.ts";
import { planOf, themeOf } from "./request.ts";
import { placeTheme } from "./theme.ts";

/** A fill's level is that of its rarest word: these are the least scores of easy, medium, hard and expert. */
const LEAST_SCORES = [55, 50, 40, 30];
const MOST_ATTEMPTS = 200;
/** Shaping and filling may take this much work in all, for each square of a 15x15 or larger frame. */
const WORK_FOR_A_SQUARE = 10_000_000;
/** What annealing one square costs, in the same units. */
const ANNEALING_WORK = 60_000;
const NODES_FOR_A_SQUARE = 8;
/** A frame that will not fill is reshaped where it failed this many times, before a new one is begun. */
const RESHAPINGS = 6;
/** A frame with no more slots than this is tried with this many opening words. */
const SMALL_FRAME = 24;
const OPENINGS = 10;

const levelOf = (weakest = Infinity): Level => LEVELS[LEAST_SCORES.filter((least) => weakest < least).length];

async function termsOf(context: CrosswordContext): Promise<Terms> {
  const { difficulty, minScore = -Infinity, maxShared } = context.options;
  const least = Math.max(minScore, (difficulty && LEAST_SCORES[LEVELS.indexOf(difficulty)]) ?? -Infinity);
  return { lexicon: await loadLexicon({ ...context, options: { ...context.options, minScore: least } }), maxShared };
}

/** A symmetric, connected frame with its theme entries typed in, and a fill of it. */
export async function generateCrossword(random: Random, context: CrosswordContext): Promise<Generated<Puzzle, Fill>> {
  const { options, budget, stats } = context;
  const terms = await termsOf(context);
  const plan = planOf(options, (length) => tableOf(terms.lexicon, length).count > 0);
  const theme = themeOf(options, plan);
  const size = plan.width * plan.height;
  const met = { frames: 0, fills: 0 };
  let workLeft = WORK_FOR_A_SQUARE * Math.max(225, size);
  const attempt = () => {
    // Frames with more entries are easier to fill.
    const easier = plan.exact
      ? plan
      : { ...plan, entries: Math.round(plan.entries * (1 + Math.min(met.frames, 40) / 200)) };
    const pattern = new Pattern(easier);
    const letters = placeTheme(theme, plan, pattern, random);
    for (let round = 0; letters && round <= RESHAPINGS; round++) {
      const sound = pattern.anneal(random, budget, round === 0 ? 1 : 0.5);
      workLeft -= size * ANNEALING_WORK;
      if (!sound) break;
      context.progress(`trying frame ${++met.frames}`);
      const squares = Array.from(
        pattern.blocks,
        (block, at): Square => (block ? { text: "", block: "solid" } : { text: letters.get(at) ?? "" }),
      );
      const puzzle: Puzzle = { width: plan.width, height: plan.height, squares, terms };
      const filler = fillerOf(puzzle, terms, random, context);
      if (!filler) break;
      const opening = fillFromOpening(filler, size * NODES_FOR_A_SQUARE);
      workLeft -= filler.domains.work;
      if (!opening) {
        warmFailures(pattern, filler);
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
    isSpent: () => workLeft <= 0 || (met.fills > 0 && met.frames > 40),
    madeNothing: () => outOfReach(plan, theme, met.frames),
  });
}

/** Undefined if the theme forces a slot that no word is long enough for. */
function fillerOf(puzzle: Puzzle, terms: Terms, random: Random, { budget, stats }: CrosswordContext) {
  try {
    const problem = poseProblem(puzzle, terms);
    return problem.typedTwice.length > 0
      ? undefined
      : new Filler(new Network(problem, allRules(problem)), random, budget, stats);
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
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

function warmFailures({ heat }: Pattern, { network, brancher }: Filler): void {
  const most = Math.max(1, ...brancher.failures);
  network.slots.forEach(({ entry }, slot) => {
    for (const square of entry.squares) heat[square] += (0.4 * brancher.failures[slot]) / most;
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
  const polished = resultOf(improver.words);
  return rough.level === wanted && polished.level !== wanted ? rough : polished;
}

function outOfReach(plan: Plan, theme: string[], frames: number) {
  const wishes = [...(plan.exact ? [`${plan.entries} entries`] : []), ...(theme.length > 0 ? ["this theme"] : [])];
  const frame = `${plan.width}x${plan.height} frame${wishes.length > 0 ? ` with ${wishes.join(" and ")}` : ""}`;
  if (frames === 0) {
    return new PuzzleError(`no symmetric, connected ${frame} was found for the lengths in this list`, {
      fix: "change --size, --word-count or --theme",
    });
  }
  return new PuzzleError(`no ${frame} could be filled from this list, in ${frames} tries`, {
    fix: "raise --word-count, shorten the theme, lower --min-score or give more --words",
  });
}
