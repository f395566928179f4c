import { listed } from "../../base/english.ts";
import { PuzzleError } from "../../base/errors.ts";
import type { Random } from "../../base/random.ts";
import { holdsGroups } from "../../board/clues.ts";
import type { Genre } from "../../board/genre.ts";
import type { Engine } from "../../search/engine.ts";
import { levelStartsOf } from "../hints/efforts.ts";
import { retryForLevel } from "../retry.ts";
import { LEVELS, type Level } from "../step.ts";
import { type Manner, mannerOf } from "./manner.ts";
import { type Commission, Setter } from "./setter.ts";

export interface Request extends Pick<Commission, "size" | "symmetry" | "level" | "compile"> {
  genre: Genre;
  /** The clue layers to use. With none named, all but those whose layout is "none". */
  layers: readonly string[];
  progress(message: string): void;
}

const MOST_RUNS = 4000;
const MOST_ATTEMPTS = 400;
/** Attempts in a row that meet no new puzzle, before a tiny board is taken to have no more. */
const MOST_STALE_ATTEMPTS = 5;
/** Attempts at finding any solution, before the request is called impossible. */
const ATTEMPTS_TO_PLANT = 15;
/** With no level asked for, a puzzle is at most this hard. */
const USUAL_CEILING: Level = "medium";

function costliestStep(genre: Genre, level: Level | undefined): number {
  const levels = levelStartsOf(genre);
  const rank = LEVELS.indexOf(level ?? USUAL_CEILING);
  const isEmpty = (at: number) => at > levels.length || levels[at] <= (levels[at - 1] ?? 1);
  if (level && isEmpty(rank)) {
    const others = LEVELS.filter((_, at) => !isEmpty(at));
    throw new PuzzleError(`no ${genre.title} puzzle is ${level}`, { fix: `ask for ${listed(others, "or")}` });
  }
  // Efforts come in halves.
  return (levels[rank] ?? Number.POSITIVE_INFINITY) - 0.5;
}

/** Small cages tell so much that few of their puzzles are for experts. */
function sizedFor(level: Level | undefined, side: number, manner: Manner): Manner {
  const isExpert = LEVELS.indexOf(level ?? USUAL_CEILING) >= LEVELS.indexOf("expert");
  if (!isExpert || !manner.says("larger if expert")) return manner;
  const [fewest, most] = manner.sizes;
  const more = Math.max(0, Math.min(2, side - most - 2));
  return { ...manner, sizes: [fewest + more, most + more] };
}

/** The clues of a new puzzle with one solution. */
export function designPuzzle(request: Request, engine: Engine, random: Random) {
  const { genre, layers, size, symmetry, level } = request;
  const all = genre.layers
    .filter(({ role }) => role === "clue")
    .map((layer) => sizedFor(level, size.width, mannerOf(layer)));
  const used = all.filter(({ layer, says }) => (layers.length > 0 ? layers.includes(layer.name) : !says("none")));
  const isNamed = ({ layer }: (typeof all)[number]) => layers.includes(layer.name) && layer.gives === undefined;
  const isMix = used.filter(isNamed).length > 1;
  const manners = used.map((manner) => ({ ...manner, isWanted: isNamed(manner) && (isMix || manner.isLaid) }));
  if (manners.length === 0) {
    throw new PuzzleError(`${genre.title} has no clue layer to make a puzzle of`, { fix: "declare one with `clue`" });
  }
  const isFixed = ({ layer, says }: (typeof all)[number]) =>
    (holdsGroups(layer.on) && !says("rectangles")) || layer.on === "outside" || says("everywhere");
  if (symmetry !== "none" && manners.every(isFixed)) {
    throw new PuzzleError(`${genre.title} has no pattern of clues to make symmetric`, { fix: "leave out --symmetry" });
  }
  const setter = new Setter({ ...request, manners, most: costliestStep(genre, level) }, engine, random, MOST_RUNS);
  const board = `${size.width}x${size.height} ${genre.title}`;
  const params = Object.keys(genre.options).map((name) => `, or --param ${name}=...`);
  const advice = `try another --size, --symmetry or --seed${params.join("")}`;
  let [attempts, stale] = [0, 0];
  return retryForLevel(level, {
    makes: `${board} puzzles`,
    advice,
    attempts: MOST_ATTEMPTS,
    attempt() {
      request.progress(`drafting puzzle ${++attempts}`);
      const met = setter.puzzlesMet;
      const made = setter.attempt();
      stale = made && setter.puzzlesMet === met ? stale + 1 : 0;
      return made;
    },
    isSpent: () =>
      setter.runs >= MOST_RUNS || stale >= MOST_STALE_ATTEMPTS || (attempts >= ATTEMPTS_TO_PLANT && !setter.hasPlanted),
    madeNothing() {
      const cause = setter.hasPlanted ? `had only one solution${level ? ` and was ${level}` : ""}` : "has a solution";
      return new PuzzleError(`no ${board} that was tried ${cause}`, { fix: advice });
    },
  });
}
